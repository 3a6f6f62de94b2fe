import { BadgePercent, CalendarDays, Eye, Pencil, Tags, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Link } from "~/ui/link";
import { RowAction } from "~/ui/panel/row-action";
import { Image } from "~/ui/picture";
import { campaignPath, statusOf, type AdminCampaign } from "./campaign";
import { formatPeriod } from "./period";

const TONES = {
  running: "success",
  scheduled: "accent",
  empty: "accent",
  ended: "neutral",
  inactive: "neutral",
} as const;

export function AdminCampaignCard({ campaign, now }: { campaign: AdminCampaign; now: number }): ReactNode {
  const { id, title, picture, percent } = campaign;
  const canEdit = useCanEdit();
  const status = statusOf(campaign, now);
  return (
    <li className="card flex min-w-0 flex-col">
      <div className="flex-1 p-4">
        <div className="flex gap-4">
          <div className="flex size-20 shrink-0 items-center justify-center overflow-hidden rounded-lg bg-tile">
            {picture ? (
              <Image picture={picture} alt="" sizes="144px" className="size-full object-cover" />
            ) : (
              <BadgePercent size={32} className="text-on-tile/30" />
            )}
          </div>
          <div className="min-w-0">
            <h2 className="font-semibold">{title}</h2>
            <p className="mt-1.5 flex flex-wrap gap-1.5">
              <Badge tone={TONES[status]}>{t(`admin:campaigns.status.${status}`)}</Badge>
              {campaign.featured && <Badge tone="neutral">{t("admin:campaigns.featured")}</Badge>}
            </p>
          </div>
        </div>
        {campaign.description && (
          <p className="mt-3 line-clamp-2 text-sm text-muted">{campaign.description}</p>
        )}
        <p className="mt-3 flex items-center gap-2 text-sm">
          <CalendarDays size={16} className="text-muted" />
          {formatPeriod(campaign)}
        </p>
        <p className="mt-1.5 flex gap-2 text-sm">
          <Tags size={16} className="mt-0.5 text-muted" />
          <span className="line-clamp-2">{describeTarget(campaign)}</span>
        </p>
        {status === "empty" && (
          <p className="mt-3 text-caption text-accent">{t("admin:campaigns.emptyHint")}</p>
        )}
      </div>
      <div className="flex min-h-13 items-center border-t pr-2 pl-4">
        <p className="mr-auto font-semibold">{t("site:price.percentOff", { percent })}</p>
        {status === "running" && (
          <Link
            to={campaignPath(campaign)}
            title={t("admin:campaigns.view")}
            aria-label={`${t("admin:campaigns.view")}: ${title}`}
            className="icon-button"
          >
            <Eye size={18} />
          </Link>
        )}
        {canEdit && (
          <>
            <RowAction
              to={href("/admin/campaigns/:id/edit", { id })}
              label={t("admin:edit")}
              subject={title}
              icon={Pencil}
            />
            <RowAction
              to={href("/admin/campaigns/:id/delete", { id })}
              label={t("admin:delete")}
              subject={title}
              icon={Trash2}
            />
          </>
        )}
      </div>
    </li>
  );
}

function describeTarget({ target, categoryIds, categoryNames, chosenCount }: AdminCampaign): string {
  if (target === "all") return t("admin:campaigns.targets.all");
  if (chosenCount > 0) return t("admin:campaigns.chosenCount", { total: formatNumber(chosenCount) });
  const names = categoryNames.join(", ") || t("admin:campaigns.noTarget");
  const more = categoryIds.length - categoryNames.length;
  return more > 0 ? t("admin:choices.andMore", { names, more: formatNumber(more) }) : names;
}

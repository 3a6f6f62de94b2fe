import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import type { PublicCampaign } from "./campaign";

const MAX_TAGS = 5;

export function CampaignTags({
  campaign,
  className,
}: {
  campaign: PublicCampaign;
  className: string;
}): ReactNode {
  const names = campaign.target === "all" ? [t("site:list.all")] : campaign.tags;
  if (names.length === 0) return null;
  const tags = names.length > MAX_TAGS ? [...names.slice(0, MAX_TAGS), `+${names.length - MAX_TAGS}`] : names;
  return (
    <p className={clsx("flex flex-wrap gap-1.5", className)}>
      {tags.map((tag) => (
        <span key={tag} className="min-w-0 rounded-full border px-3 py-1 text-xs font-medium">
          {tag}
        </span>
      ))}
    </p>
  );
}

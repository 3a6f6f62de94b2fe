import type { ReactNode } from "react";
import { Link } from "react-router";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { PostButton } from "~/ui/panel/post-button";
import { TechnicalDetail } from "~/ui/panel/technical-detail";
import { DialogLink } from "~/ui/route-dialog";
import type { OffsiteStatus } from "./queries.server";

export function OffsiteCard({
  status,
  hasRestic,
}: {
  status: OffsiteStatus | null;
  hasRestic: boolean;
}): ReactNode {
  return (
    <SettingCard
      title={t("admin:offsite.title")}
      text={t("admin:offsite.text")}
      editPath={status && href("/admin/backups/offsite")}
      className="col-span-full"
    >
      {status ? (
        <Connected {...status} />
      ) : (
        <div className="space-y-4 text-sm">
          <p className="max-w-3xl">{t("admin:offsite.pitch")}</p>
          {hasRestic ? (
            <DialogLink
              to={href("/admin/backups/offsite")}
              className={buttonClass("primary", "max-sm:w-full")}
            >
              {t("admin:offsite.connect")}
            </DialogLink>
          ) : (
            <Callout tone="info" title={t("admin:offsite.causes.noRestic")} />
          )}
        </div>
      )}
    </SettingCard>
  );
}

function Connected({ place, isRequested, sentAt, provenAt, failure, sheet }: OffsiteStatus): ReactNode {
  const when = (at: number | null): string => (at === null ? t("admin:backups.never") : formatDateTime(at));
  return (
    <div className="space-y-4">
      {failure && (
        <Callout tone="error" title={t("admin:offsite.failed")}>
          <p>{t(`admin:offsite.causes.${failure.cause}`)}</p>
          {failure.detail && <TechnicalDetail text={failure.detail} />}
        </Callout>
      )}
      {sheet && (
        <Callout tone="attention" title={t("admin:offsite.sheet.pending")}>
          {sheet === "own" ? (
            <Link to={href("/admin/backups/recovery-sheet")} className="link">
              {t("admin:offsite.sheet.open")}
            </Link>
          ) : (
            <p>{t("admin:offsite.sheet.again")}</p>
          )}
        </Callout>
      )}
      <SettingValues
        values={[
          [
            t("admin:offsite.place"),
            <span key="place" className="wrap-anywhere">
              {place}
            </span>,
          ],
          [t("admin:offsite.sent"), when(sentAt)],
          [t("admin:offsite.proven"), when(provenAt)],
        ]}
      />
      <div className="flex flex-wrap items-center gap-x-6 gap-y-1 text-sm">
        {isRequested && <output className="py-3 font-medium">{t("admin:offsite.running")}</output>}
        {!isRequested && failure?.cause !== "moved" && (
          <PostButton action={href("/admin/backups/offsite/run")} className={buttonClass("secondary")}>
            {t("admin:offsite.run")}
          </PostButton>
        )}
        <DialogLink to={href("/admin/backups/offsite/delete")} className="link py-3">
          {t("admin:offsite.remove")}
        </DialogLink>
      </div>
    </div>
  );
}

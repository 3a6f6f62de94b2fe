import type { ReactNode } from "react";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";
import type { MailStatus } from "./queries.server";

export function StatusCard({ status }: { status: MailStatus | null }): ReactNode {
  return (
    <SettingCard
      title={t("admin:mail.status.title")}
      text={t("admin:mail.status.text")}
      editPath={status && !status.isFixed ? href("/admin/mail/account") : null}
    >
      <div className="mb-4">
        <Badge tone={status ? "success" : "accent"}>
          {t(status ? "admin:mail.status.on" : "admin:mail.status.off")}
        </Badge>
      </div>
      {status ? <Connection {...status} /> : <HowToTurnOn />}
      {status?.isFixed && <p className="mt-4 text-caption text-muted">{t("admin:mail.status.fixed")}</p>}
      {status?.isFixed === false && (
        <DialogLink to={href("/admin/mail/disconnect")} className="link mt-2 block w-fit py-3 text-sm">
          {t("admin:mail.account.remove")}
        </DialogLink>
      )}
    </SettingCard>
  );
}

function Connection({ server, from, origin, lastSentAt }: MailStatus): ReactNode {
  return (
    <SettingValues
      values={[
        [t("admin:mail.status.server"), server],
        [t("admin:mail.status.from"), from],
        [t("admin:mail.status.origin"), origin ?? t("admin:mail.causes.noOrigin")],
        [
          t("admin:mail.status.lastSent"),
          lastSentAt ? formatDateTime(lastSentAt) : t("admin:mail.status.noneSent"),
        ],
      ]}
    />
  );
}

function HowToTurnOn(): ReactNode {
  return (
    <div className="space-y-3 text-sm">
      <p>{t("admin:mail.status.offText")}</p>
      <DialogLink to={href("/admin/mail/account")} className={buttonClass("primary", "max-sm:w-full")}>
        {t("admin:mail.account.connect")}
      </DialogLink>
    </div>
  );
}

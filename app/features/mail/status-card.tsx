import type { ReactNode } from "react";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { MailStatus } from "./queries.server";

export function StatusCard({ status }: { status: MailStatus | null }): ReactNode {
  return (
    <SettingCard title={t("admin:mail.status.title")} text={t("admin:mail.status.text")} editPath={null}>
      <div className="mb-4">
        <Badge tone={status ? "success" : "accent"}>
          {t(status ? "admin:mail.status.on" : "admin:mail.status.off")}
        </Badge>
      </div>
      {status ? <Connection {...status} /> : <HowToTurnOn />}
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
      <p>{t("admin:mail.status.howTo")}</p>
      <div className="space-y-2 rounded-lg bg-wash p-3 text-caption *:block *:break-all">
        <code>{t("admin:mail.status.exampleServer")}</code>
        <code>{t("admin:mail.status.exampleFrom")}</code>
      </div>
      <p className="text-muted">{t("admin:mail.status.provider")}</p>
    </div>
  );
}

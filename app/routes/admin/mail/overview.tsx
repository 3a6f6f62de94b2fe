import { MailCheck, RotateCw, Send } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import {
  countStuckMail,
  findAlertRecipients,
  findMailStatus,
  listUnsentMail,
  type AlertRecipients,
  type MailStatus,
  type UnsentMail,
} from "~/features/mail/queries.server";
import { StatusCard } from "~/features/mail/status-card";
import { UnsentList } from "~/features/mail/unsent-list";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { SettingCard } from "~/features/settings/setting-card";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { requestedPage, type Paging } from "~/lib/paging";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { PostButton } from "~/ui/panel/post-button";
import type { Route } from "./+types/overview";

interface Overview {
  status: MailStatus | null;
  recipients: AlertRecipients;
  mails: UnsentMail[];
  paging: Paging;
  stuckCount: number;
}

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<Overview> {
  const { app } = panel(args);
  return {
    status: await findMailStatus(app),
    recipients: await findAlertRecipients(app.db.read),
    stuckCount: await countStuckMail(app),
    ...(await listUnsentMail(app, requestedPage(args.url.searchParams))),
  };
}

export default function MailOverview({ loaderData }: Route.ComponentProps): ReactNode {
  const { status, recipients, mails } = loaderData;
  return (
    <>
      <ScreenHeader title={t("admin:mail.nav")} text={t("admin:mail.text")}>
        {status && (
          <MainAction to={href("/admin/mail/test")} label={t("admin:mail.test.title")} icon={Send} />
        )}
      </ScreenHeader>
      <div className="grid gap-4 xl:grid-cols-2">
        <StatusCard status={status} />
        <SettingCard
          title={t("admin:mail.recipients.title")}
          text={t("admin:mail.recipients.text")}
          editPath={href("/admin/mail/recipients")}
        >
          <ul className="space-y-2 text-sm">
            {recipients.addresses.map((address) => (
              <li key={address}>{address}</li>
            ))}
          </ul>
          {recipients.isDefault && (
            <p className="mt-3 text-caption text-muted">{t("admin:mail.recipients.byDefault")}</p>
          )}
        </SettingCard>
      </div>
      {mails.length > 0 && <Unsent {...loaderData} />}
      {mails.length === 0 && status && (
        <EmptyState
          icon={MailCheck}
          title={t("admin:mail.unsent.none")}
          text={t("admin:mail.unsent.noneText")}
        />
      )}
      <Outlet />
    </>
  );
}

function Unsent({ status, mails, paging, stuckCount }: Overview): ReactNode {
  return (
    <section className="mt-8">
      <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="font-semibold">
            {t("admin:mail.unsent.title", { total: formatNumber(paging.total) })}
          </h2>
          <p className="mt-0.5 text-caption text-muted">{t("admin:mail.unsent.text")}</p>
        </div>
        {status && stuckCount > 1 && (
          <PostButton
            action={href("/admin/mail/retry")}
            name="id"
            value="all"
            className={buttonClass("secondary")}
          >
            <RotateCw size={16} />
            {t("admin:mail.unsent.retryAll")}
          </PostButton>
        )}
      </div>
      <UnsentList mails={mails} isOn={status !== null} />
      <Pagination paging={paging} />
    </section>
  );
}

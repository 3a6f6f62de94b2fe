import { LogOut } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { Form, Link, useLocation } from "react-router";
import { useChime } from "~/features/panel/notifications/chime";
import { NotificationsPopover } from "~/features/panel/notifications/notifications-popover";
import { usePresence } from "~/features/panel/presence/use-presence";
import { reportSubscription } from "~/features/panel/push/browser";
import type { User } from "~/features/users/user";
import { href } from "~/lib/href";
import type { Stamped } from "~/lib/live";
import { t } from "~/locales/translate";
import { Breadcrumb } from "~/ui/breadcrumb";
import { hasUnsavedEdits } from "~/ui/forms/has-unsaved-edits";
import { useLiveUpdates } from "~/ui/live/use-live-updates";
import { useUnsavedEditsGuard } from "~/ui/panel/unsaved-edits";
import { MAIN_ID, SkipLink } from "~/ui/skip-link";
import { ThemeMenu } from "~/ui/theme-menu";
import { ConnectionBadge } from "./connection-badge";
import { PhoneMenu, Sidebar } from "./navigation";
import { OnlinePopover } from "./online-popover";
import { screenLabel, type InUse } from "./sections";
import { UnseenContext, type PanelStatus } from "./status";
import { useSessionExpiry } from "./use-session-expiry";

export interface FrameData {
  user: User;
  revision: number;
  inUse: InUse;
  status: Stamped<PanelStatus>;
}

export function PanelFrame({
  user,
  revision,
  inUse,
  status,
  children,
}: FrameData & { children: ReactNode }): ReactNode {
  const live = useLiveUpdates<PanelStatus>(href("/admin/events"), revision, { inBackground: true });
  const { waiting, notifications, online } = (
    live.status && live.status.at >= status.at ? live.status : status
  ).value;
  useChime(notifications, revision);
  usePresence(live.link === "connected");
  const onSignOut = useSessionExpiry(live.link === "refused");
  useUnsavedEditsGuard();
  useEffect(() => void reportSubscription(), []);
  const { pathname } = useLocation();

  return (
    <div className="lg:grid lg:grid-cols-[14.5rem_minmax(0,1fr)] print:block print:[&>aside]:hidden">
      <SkipLink />
      <Sidebar user={user} waiting={waiting} inUse={inUse} />

      <div>
        <header className="sticky top-0 z-30 flex h-14.5 items-center border-b bg-page px-1 sm:gap-0.5 sm:px-5 lg:pl-8 print:hidden">
          <PhoneMenu user={user} waiting={waiting} inUse={inUse} />
          <Breadcrumb
            trail={[{ label: t("admin:title"), to: href("/admin") }]}
            current={t(screenLabel(pathname) ?? "notFound.title")}
            className="flex-1 pr-2 sm:text-sm max-sm:[&_li:first-child]:hidden"
          />
          <ConnectionBadge link={live.link} />
          <OnlinePopover online={online} ownId={user.id} />
          <NotificationsPopover {...notifications} />
          <ThemeMenu className="max-sm:hidden" />
          <Link
            to={href("/admin/guide")}
            className="rounded-lg px-2.5 py-3 text-sm hover:bg-wash max-lg:hidden"
          >
            {t("admin:guide.nav")}
          </Link>
          <Link
            to={href("/admin/account")}
            title={t("admin:users.account.title")}
            className="max-w-64 truncate rounded-lg px-2.5 py-3 text-sm hover:bg-wash max-lg:hidden"
          >
            {user.email}
          </Link>
          <Form method="post" action={href("/admin/logout")} reloadDocument onSubmit={onSignOut}>
            <button className="icon-button" aria-label={t("admin:signOut")} title={t("admin:signOut")}>
              <LogOut size={20} />
            </button>
          </Form>
          {live.link === "refused" && hasUnsavedEdits() && (
            <p
              role="alert"
              className="absolute inset-x-0 top-full bg-accent px-4 py-2 text-center text-sm text-on-accent"
            >
              {t("admin:live.signedOut")}
            </p>
          )}
        </header>
        <main id={MAIN_ID} tabIndex={-1} className="mx-auto max-w-[90rem] px-4 pt-5 pb-24 sm:px-8 sm:pt-7">
          <UnseenContext value={notifications.unseen}>{children}</UnseenContext>
        </main>
      </div>
    </div>
  );
}

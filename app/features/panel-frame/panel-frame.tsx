import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Form, Link, useLocation } from "react-router";
import type { User } from "~/features/users/user";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Breadcrumb } from "~/ui/breadcrumb";
import { MAIN_ID, SkipLink } from "~/ui/skip-link";
import { ThemeMenu } from "~/ui/theme-menu";
import { useUnsavedEditsGuard } from "~/ui/panel/unsaved-edits";
import { useLiveUpdates } from "~/ui/live/use-live-updates";
import { PhoneMenu, Sidebar } from "./navigation";
import { screenLabel } from "./sections";

export function PanelFrame({
  user,
  revision,
  children,
}: {
  user: User;
  revision: number;
  children: ReactNode;
}): ReactNode {
  const connected = useLiveUpdates("/admin/events", revision);
  useUnsavedEditsGuard();
  const { pathname } = useLocation();

  return (
    <div className="lg:grid lg:grid-cols-[14.5rem_minmax(0,1fr)]">
      <SkipLink />
      <Sidebar user={user} />

      <div>
        <header className="sticky top-0 z-30 flex h-14.5 items-center gap-1 border-b bg-page px-1 sm:px-5 lg:pl-8">
          <PhoneMenu user={user} />
          <Breadcrumb
            trail={[{ label: t("admin:title"), to: "/admin" }]}
            current={t(screenLabel(pathname) ?? "notFound.title")}
            className="flex-1 sm:text-sm"
          />
          <span aria-live="polite">
            {connected !== undefined && (
              <Badge tone={connected ? "success" : "accent"}>
                {t(connected ? "admin:live.connected" : "admin:live.disconnected")}
              </Badge>
            )}
          </span>
          <ThemeMenu />
          <Link
            to="/admin/account"
            title={t("admin:nav.account")}
            className="max-w-64 truncate rounded-lg px-2.5 py-3 text-sm hover:bg-wash max-lg:hidden"
          >
            {user.email}
          </Link>
          <Form method="post" action="/admin/logout" reloadDocument>
            <button className="icon-button" aria-label={t("admin:signOut")} title={t("admin:signOut")}>
              <LogOut size={20} />
            </button>
          </Form>
        </header>
        <main id={MAIN_ID} tabIndex={-1} className="mx-auto max-w-[90rem] px-4 pt-5 pb-24 sm:px-8 sm:pt-7">
          {children}
        </main>
      </div>
    </div>
  );
}

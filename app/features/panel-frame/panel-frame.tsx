import { ExternalLink, LogOut, Menu as MenuIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Form, NavLink, useLocation } from "react-router";
import { useBrandName } from "~/features/seo/page-meta";
import type { User } from "~/features/users/user";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Breadcrumb } from "~/ui/breadcrumb";
import { Menu } from "~/ui/menu";
import { MAIN_ID, SkipLink } from "~/ui/skip-link";
import { ThemeMenu } from "~/ui/theme-menu";
import { useUnsavedEditsGuard } from "~/ui/panel/unsaved-edits";
import { useLiveUpdates } from "~/ui/live/use-live-updates";
import { PANEL_GROUPS } from "./sections";

const ITEM =
  "flex min-h-11 items-center gap-3 rounded-lg px-2.5 text-sm hover:bg-wash aria-[current]:bg-wash aria-[current]:font-semibold lg:min-h-9";

export function PanelFrame({
  user,
  revision,
  children,
}: {
  user: User;
  revision: number;
  children: ReactNode;
}): ReactNode {
  const brandName = useBrandName();
  const connected = useLiveUpdates("/admin/events", revision);
  useUnsavedEditsGuard();
  const { pathname } = useLocation();
  const section = PANEL_GROUPS.flatMap((group) => group.sections).find(({ to }) => pathname.startsWith(to));

  return (
    <div className="lg:grid lg:grid-cols-[14.5rem_minmax(0,1fr)]">
      <SkipLink />
      <aside className="sticky top-0 h-dvh overflow-y-auto border-r bg-surface px-3.5 pb-4 max-lg:hidden">
        <p className="heading px-2.5 pt-4 text-[1.4rem]">{brandName}</p>
        <Navigation user={user} />
      </aside>

      <div>
        <header className="sticky top-0 z-30 flex h-14.5 items-center gap-1 border-b bg-page px-1 sm:px-5 lg:pl-8">
          <Menu
            label={t("menu")}
            icon={<MenuIcon size={22} />}
            className="lg:hidden"
            panelClassName="absolute inset-x-0 top-full max-h-[calc(100dvh-3.625rem)] overflow-y-auto border-y bg-surface px-3 pb-3 shadow-lg"
          >
            <Navigation user={user} />
            <p className="mt-2 truncate border-t px-2.5 pt-3 text-sm text-muted">{user.email}</p>
          </Menu>
          <Breadcrumb
            trail={[{ label: t("admin:title"), to: "/admin" }]}
            current={t(
              section?.label ?? (pathname === "/admin/sample" ? "admin:sample.title" : "notFound.title"),
            )}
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
          <p className="max-w-64 truncate px-2 text-sm max-md:hidden">{user.email}</p>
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

function Navigation({ user }: { user: User }): ReactNode {
  return (
    <nav aria-label={t("admin:nav.label")}>
      {PANEL_GROUPS.map(({ title, sections }) => (
        <div key={title} className="mt-4">
          <p className="mb-1 px-2.5 text-xs font-medium text-muted">{t(title)}</p>
          {sections
            .filter(({ adminOnly }) => !adminOnly || user.role === "admin")
            .map(({ to, label, icon: Icon }) => (
              <NavLink key={to} to={to} className={ITEM}>
                <Icon size={17} />
                {t(label)}
              </NavLink>
            ))}
        </div>
      ))}
      <div className="mt-3 border-t pt-3">
        <a href="/" target="_blank" className={ITEM}>
          <ExternalLink size={17} />
          {t("admin:viewSite")}
        </a>
      </div>
    </nav>
  );
}

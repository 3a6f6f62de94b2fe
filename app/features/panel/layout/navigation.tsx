import { clsx } from "clsx";
import {
  ChevronDown,
  CircleUserRound,
  ExternalLink,
  LifeBuoy,
  Menu as MenuIcon,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { NavLink, useLocation } from "react-router";
import { useBrandName } from "~/features/content/seo/page-meta";
import { mayRead } from "~/features/users/access";
import type { User } from "~/features/users/user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { CountBadge } from "~/ui/badge";
import { Menu } from "~/ui/menu";
import { ThemeChoices } from "~/ui/theme-menu";
import { MENU, screenLabel, type Group, type InUse, type Screen, type Waiting } from "./sections";

interface Props {
  user: User;
  waiting: Waiting;
  inUse: InUse;
}

const ITEM =
  "flex min-h-11 items-center gap-3 rounded-lg px-2.5 text-sm hover:bg-wash aria-[current]:bg-wash aria-[current]:font-semibold lg:pointer-fine:min-h-9";

export function Sidebar(props: Props): ReactNode {
  return (
    <aside className="sticky top-0 flex h-dvh flex-col border-r bg-surface max-lg:hidden">
      <div className="shrink-0 px-6 pt-4 pb-3">
        <p className="heading line-clamp-3 text-[1.35rem] leading-tight wrap-anywhere">{useBrandName()}</p>
      </div>
      <nav
        aria-label={t("admin:nav.label")}
        className="flex-1 [scrollbar-width:thin] overflow-y-auto px-3.5 py-1"
      >
        <Entries {...props} />
      </nav>
      <div className="border-t px-3.5 py-2">
        <SiteLink />
      </div>
    </aside>
  );
}

export function PhoneMenu(props: Props): ReactNode {
  const { waitingQuotes, unreadMessages, pendingReviews } = props.waiting;
  return (
    <Menu
      label={t("menu")}
      icon={
        <span className="relative">
          <MenuIcon size={22} />
          <CountBadge
            count={waitingQuotes + unreadMessages + pendingReviews}
            className="absolute -top-2 -right-2"
          />
        </span>
      }
      className="lg:hidden"
      panelClassName="absolute inset-x-0 top-full max-h-[calc(100dvh-3.625rem)] overflow-y-auto overscroll-contain border-y bg-surface p-2 shadow-lg"
    >
      <nav aria-label={t("admin:nav.label")}>
        <Entries {...props} />
        <hr className="my-2" />
        <SiteLink />
        <NavLink to={href("/admin/guide")} className={ITEM}>
          <LifeBuoy size={17} />
          {t("admin:guide.nav")}
        </NavLink>
        <NavLink to={href("/admin/account")} className={clsx(ITEM, "leading-tight")}>
          <CircleUserRound size={17} />
          <span className="min-w-0">
            {t("admin:users.account.title")}
            <span className="block truncate text-xs font-normal text-muted">{props.user.email}</span>
          </span>
        </NavLink>
      </nav>
      <ThemeChoices className="mt-1 sm:hidden" />
    </Menu>
  );
}

function SiteLink(): ReactNode {
  return (
    <a href={href("/")} target="_blank" className={ITEM}>
      <ExternalLink size={17} />
      {t("admin:viewSite")}
    </a>
  );
}

function Entries({ user, waiting, inUse }: Props): ReactNode {
  const isAllowed = ({ to, needs }: Screen): boolean => (!needs || inUse[needs]) && mayRead(user, to);
  return MENU.map((entry) =>
    "screens" in entry ? (
      <MenuGroup key={entry.label} {...entry} screens={entry.screens.filter(isAllowed)} waiting={waiting} />
    ) : (
      isAllowed(entry) && <ScreenLink key={entry.label} {...entry} waiting={waiting} />
    ),
  );
}

function MenuGroup({ label, icon: Icon, screens, waiting }: Group & { waiting: Waiting }): ReactNode {
  const current = screenLabel(useLocation().pathname);
  if (screens.length === 0) return null;
  const isCurrent = screens.some((screen) => screen.label === current);
  const count = screens.reduce((sum, { badge }) => sum + (badge ? waiting[badge] : 0), 0);
  return (
    // The user may open it before hydration.
    <details open={isCurrent} className="group/entry" suppressHydrationWarning>
      <summary className={clsx(ITEM, isCurrent && "font-semibold")}>
        <Icon size={17} />
        <span className="flex-1">{t(label)}</span>
        <CountBadge count={count} className="group-open/entry:hidden" />
        <ChevronDown size={16} className="mx-0.5 text-muted group-open/entry:rotate-180" />
      </summary>
      <div className="mb-1 ml-4.5 border-l pl-2.5 max-lg:grid max-lg:grid-cols-2 lg:pl-1.5 lg:whitespace-nowrap">
        {screens.map((screen) => (
          <ScreenLink key={screen.to} {...screen} waiting={waiting} />
        ))}
      </div>
    </details>
  );
}

function ScreenLink({
  to,
  label,
  badge,
  icon: Icon,
  waiting,
}: Screen & { icon?: LucideIcon; waiting: Waiting }): ReactNode {
  return (
    <NavLink to={href(to)} className={ITEM}>
      {Icon && <Icon size={17} />}
      {t(label)}
      {badge && <CountBadge count={waiting[badge]} className="ml-auto" />}
    </NavLink>
  );
}

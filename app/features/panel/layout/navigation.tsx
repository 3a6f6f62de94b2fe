import { clsx } from "clsx";
import { CircleUserRound, ExternalLink, LifeBuoy, Menu as MenuIcon } from "lucide-react";
import { Fragment, useEffect, useRef, type ReactNode } from "react";
import { NavLink, useLocation } from "react-router";
import { useBrandName } from "~/features/content/seo/page-meta";
import type { User } from "~/features/users/user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { CountBadge } from "~/ui/badge";
import { Menu } from "~/ui/menu";
import { ThemeChoices } from "~/ui/theme-menu";
import { PANEL_GROUPS, type Waiting } from "./sections";

interface Props {
  user: User;
  waiting: Waiting;
}

// In the sidebar the rows shrink before it has to scroll.
const ITEM =
  "flex min-h-11 items-center gap-2.5 rounded-lg px-2.5 text-sm hover:bg-wash aria-[current]:bg-wash aria-[current]:font-semibold lg:min-h-6 lg:basis-9 lg:gap-3 lg:pointer-coarse:min-h-11";

// A shadow at the foot says that more links follow. The first layer scrolls with them and covers it at the end.
const MORE_BELOW = [
  "linear-gradient(var(--color-surface) 0 0) bottom / 100% 2rem no-repeat local",
  "linear-gradient(transparent, color-mix(in srgb, currentColor 28%, transparent)) bottom / 100% 2rem no-repeat",
].join();

export function Sidebar(props: Props): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    const sidebar = ref.current;
    const current = sidebar?.querySelector<HTMLElement>("[aria-current]");
    // scrollIntoView would also move the point that Tab starts from, past the skip link.
    if (
      sidebar &&
      current &&
      current.offsetTop + current.offsetHeight > sidebar.scrollTop + sidebar.clientHeight
    )
      sidebar.scrollTop = current.offsetTop;
  }, [pathname]);

  return (
    <aside className="sticky top-0 flex h-dvh flex-col border-r bg-surface max-lg:hidden">
      <div className="flex h-14.5 shrink-0 items-center justify-between pr-2 pl-6">
        <p className="heading line-clamp-2 text-[1.35rem] leading-tight wrap-anywhere">{useBrandName()}</p>
        <a
          href={href("/")}
          target="_blank"
          className="icon-button text-muted"
          aria-label={t("admin:viewSite")}
          title={t("admin:viewSite")}
        >
          <ExternalLink size={17} />
        </a>
      </div>
      <nav
        ref={ref}
        style={{ background: MORE_BELOW }}
        aria-label={t("admin:nav.label")}
        className="relative flex min-h-0 flex-1 [scrollbar-width:thin] flex-col overflow-y-auto px-3.5 py-1"
      >
        <Sections {...props} />
      </nav>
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
      <nav aria-label={t("admin:nav.label")} className="grid grid-cols-2 gap-x-1 sm:grid-cols-3">
        <a href={href("/")} target="_blank" className={ITEM}>
          <ExternalLink size={17} />
          {t("admin:viewSite")}
        </a>
        <Sections {...props} />
        <hr className="col-span-full my-2" />
        <NavLink to={href("/admin/guide")} className={ITEM}>
          <LifeBuoy size={17} />
          {t("admin:guide.nav")}
        </NavLink>
        <NavLink to={href("/admin/account")} className={clsx(ITEM, "col-span-full leading-tight")}>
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

function Sections({ user, waiting }: Props): ReactNode {
  return PANEL_GROUPS.map(({ title, sections }) => {
    const open = sections.filter(({ adminOnly }) => !adminOnly || user.role === "admin");
    return (
      <Fragment key={title ?? ""}>
        {title && open.length > 0 && (
          <p className="col-span-full flex min-h-6.5 items-end px-2.5 pb-0.5 text-xs font-medium text-muted lg:basis-10">
            {t(title)}
          </p>
        )}
        {open.map(({ to, label, icon: Icon, badge }) => (
          <NavLink key={to} to={to} className={ITEM}>
            <Icon size={17} />
            {t(label)}
            {badge && <CountBadge count={waiting[badge]} className="ml-auto" />}
          </NavLink>
        ))}
      </Fragment>
    );
  });
}

import { clsx } from "clsx";
import { ClipboardList, Heart, Menu as MenuIcon, Search } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { useFavorites } from "~/features/catalogue/favorites/favorites";
import { SearchBox } from "~/features/catalogue/listing/search-box";
import { BrandMark } from "~/features/settings/brand-mark";
import { ContactLinks } from "~/features/settings/contact-links";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { barePath } from "~/lib/language";
import { shortCount } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { Menu } from "~/ui/menu";
import { own } from "~/ui/own";
import { ThemeChoices, ThemeMenu } from "~/ui/theme-menu";
import { CategoryMenu } from "./category-menu";
import { LanguageSwitch } from "./language-switch";
import { useNavigationLinks } from "./navigation";
import { OwnPageLinks } from "./own-page-links";

const DROP_PANEL = "absolute inset-x-0 top-full border-y bg-page px-4 py-3 shadow-lg sm:px-8";
/** A longer name takes two smaller lines, so that it fits beside the navigation. */
const ONE_LINE_NAME_LENGTH = 16;
const ROOMY_LINKS = 7;

export function TopBar(): ReactNode {
  const { brand, contact, pages } = useSite();
  if (!brand.tagline && !contact.phone && !contact.email && !pages?.some(({ inHeader }) => inHeader))
    return null;
  return (
    <aside
      aria-label={t("site:topBar")}
      className="bg-deep text-caption text-on-deep [--focus-color:currentColor] max-md:hidden print:hidden"
    >
      <div className="page-width flex h-9 items-center gap-6">
        <p className="mr-auto truncate">{own(brand.tagline)}</p>
        <OwnPageLinks inHeader className="max-w-48 truncate py-1 font-medium hover:underline max-lg:hidden" />
        <ContactLinks className="flex h-7 shrink-0 items-center gap-2.5 hover:underline" />
      </div>
    </aside>
  );
}

export function Header({ basketCount }: { basketCount: number }): ReactNode {
  const favoriteCount = useFavorites().size;
  return (
    <header className="sticky top-0 z-30 border-b bg-page print:hidden">
      <div className="page-width flex h-15 items-center lg:h-19">
        <Menu
          label={t("menu")}
          icon={<MenuIcon size={22} />}
          className="-ml-3 lg:hidden"
          panelClassName={`${DROP_PANEL} max-h-[calc(100dvh-3.75rem)] overflow-y-auto`}
        >
          <Navigation
            className="flex flex-col"
            isFolded
            linkClassName="heading border-b py-3.5 text-2xl aria-[current]:text-accent"
          />
          <div className="py-2">
            <LanguageSwitch className="flex min-h-11 items-center font-semibold" />
            <ContactLinks className="flex min-h-11 items-center gap-3" />
          </div>
          <ThemeChoices className="border-t pt-3" />
        </Menu>

        <HomeLink />
        <Navigation
          className="mx-auto flex shrink-0 gap-5 pr-2 pl-6 max-lg:hidden xl:gap-6.5 xl:pr-4 xl:pl-8 xl:has-[>:nth-child(8)]:gap-4.5"
          linkClassName="border-y-2 border-transparent py-1 hover:text-accent aria-[current]:border-b-accent aria-[current]:text-accent"
        />

        <div className="-mr-3 flex shrink-0 items-center pl-2 max-lg:ml-auto">
          <SearchBox
            className="mr-2 w-40 max-xl:hidden"
            listClassName="card absolute top-full right-0 mt-2 w-96 p-1.5 shadow-lg"
          />
          <Menu
            label={t("site:search.open")}
            icon={<Search size={20} />}
            className="xl:hidden"
            panelClassName={DROP_PANEL}
          >
            <SearchBox listClassName="mt-2 max-h-[60dvh] overflow-y-auto" />
          </Menu>
          <LanguageSwitch className="icon-button text-sm font-medium max-lg:hidden" isShort />
          <ThemeMenu className="max-lg:hidden" />
          <Link to={href("/favorites")} title={t("site:favorites.title")} className="icon-button relative">
            <Heart size={20} />
            <span className="sr-only">{t("site:favorites.title")} </span>
            <Count of="favorites" count={favoriteCount} />
          </Link>
          <Link to={href("/quote")} title={t("site:basket.title")} className="icon-button relative">
            <ClipboardList size={20} />
            <span className="sr-only">{t("site:basket.title")} </span>
            <Count of="basket" count={basketCount} />
          </Link>
        </div>
      </div>
    </header>
  );
}

/** Always there, so that the page cache can write a visitor's own number into it. */
function Count({ of, count }: { of: "favorites" | "basket"; count: number }): ReactNode {
  return (
    <span className="count-badge absolute top-0 right-0 empty:hidden" data-count={of}>
      {count > 0 && shortCount(count)}
    </span>
  );
}

function HomeLink(): ReactNode {
  const { brand, logo } = useSite();
  return (
    <Link to={href("/")} className="flex min-h-11 min-w-0 items-center">
      <BrandMark
        name={brand.name}
        logo={logo}
        ground="page"
        nameClassName={clsx(
          "line-clamp-2 py-0.5",
          logo || brand.name.length > ONE_LINE_NAME_LENGTH
            ? "text-base lg:text-lg xl:text-xl"
            : "text-lg min-[22.5rem]:text-[1.4rem] xl:text-[1.75rem]",
        )}
      />
    </Link>
  );
}

function Navigation({
  className,
  linkClassName,
  isFolded,
}: {
  className: string;
  linkClassName: string;
  isFolded?: boolean;
}): ReactNode {
  const pathname = barePath(useLocation().pathname);
  const { categoryMenu } = useSite();
  const links = useNavigationLinks();
  return (
    <nav aria-label={t("site:mainMenu")} className={className}>
      {links.map(({ to, label, under }) => {
        const link = {
          "aria-current": under.test(pathname) ? (to === pathname ? ("page" as const) : true) : undefined,
          // A narrow window has no room for both, and the brand leads home too.
          className: clsx(linkClassName, links.length > ROOMY_LINKS && to === "/" && "lg:max-xl:hidden"),
        };
        return label === "categories" && categoryMenu ? (
          <CategoryMenu key={to} menu={categoryMenu} summary={link} isFolded={isFolded} />
        ) : (
          <Link key={to} to={href(to)} {...link}>
            {t(label)}
          </Link>
        );
      })}{" "}
      {isFolded && <OwnPageLinks inHeader className={linkClassName} />}{" "}
    </nav>
  );
}

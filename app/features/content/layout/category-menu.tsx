import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { CategoryMenuData } from "~/features/settings/site";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { Menu } from "~/ui/menu";

interface Props {
  menu: CategoryMenuData;
  /** Its button looks like the links beside it. */
  summary: ComponentProps<"summary">;
  isFolded?: boolean;
}

/** Drops from the header, or unfolds inside the phone's menu. */
export function CategoryMenu({ menu, summary, isFolded }: Props): ReactNode {
  const button = { ...summary, className: `${summary.className} flex items-center justify-between gap-1` };
  const title = (
    <>
      {t("categories")}
      <ChevronDown size={isFolded ? 22 : 14} />
    </>
  );
  const links = (
    <>
      {/* oxlint-disable-next-line react/no-danger -- React rendered it on the server, so names are escaped */}
      <div dangerouslySetInnerHTML={{ __html: menu.html }} />
      <p className="mt-3 flex gap-6 border-t pt-2 font-semibold *:py-2.5 *:hover:text-accent">
        <Link to={href("/categories")}>{t("site:categories.all")}</Link>
        {menu.hasCollections && <Link to={href("/collections")}>{t("collections")}</Link>}
      </p>
    </>
  );
  return isFolded ? (
    <details suppressHydrationWarning>
      <summary {...button}>{title}</summary>
      <div className="border-b py-2">{links}</div>
    </details>
  ) : (
    <Menu
      icon={title}
      summary={button}
      panelClassName="absolute inset-x-0 top-full max-h-[60dvh] overflow-y-auto border-y bg-page shadow-lg"
    >
      <div className="page-width pt-8 pb-2">{links}</div>
    </Menu>
  );
}

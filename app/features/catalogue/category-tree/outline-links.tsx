import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import type { Outline } from "./outline";

/** The class `category-outline` styles the levels, so that the links carry no classes of their own. */
export function OutlineLinks({
  of: { slug, children = [], more },
  className,
}: {
  of: Omit<Outline, "name">;
  className?: string;
}): ReactNode {
  return (
    <ul className={className}>
      {children.map((child) => (
        <li key={child.slug}>
          <Link to={href("/category/:slug", { slug: child.slug })}>{own(child.name)}</Link>
          {child.children && <OutlineLinks of={child} />}
        </li>
      ))}
      {more && (
        <li>
          <Link to={subcategoriesPath(slug)} className="text-accent">
            {t("site:categories.more", { total: more })}
          </Link>
        </li>
      )}
    </ul>
  );
}

export function subcategoriesPath(slug: string): string {
  return `${href("/categories")}?parent=${slug}`;
}

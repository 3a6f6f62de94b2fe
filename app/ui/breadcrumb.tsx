import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Link } from "./link";
import { own } from "./own";

/** A phone has room for the nearest ones only. */
const PHONE_CRUMBS = 2;

export interface Crumb {
  label: string;
  to: string;
}

export function Breadcrumb({
  trail,
  current,
  className,
}: {
  trail: Crumb[];
  current: string;
  className?: string;
}): ReactNode {
  return (
    <nav
      aria-label={t("breadcrumb")}
      className={clsx("min-w-0 text-caption text-muted print:hidden", className)}
    >
      <ol className="flex items-center whitespace-nowrap">
        {trail.map(({ label, to }, index) => (
          <li
            key={to}
            className={clsx(
              "flex max-w-[45%] min-w-0 items-center after:mx-2 after:content-['/'_/_'']",
              index < trail.length - PHONE_CRUMBS && "max-sm:hidden",
            )}
          >
            <Link to={to} className="truncate py-3 hover:text-ink">
              {own(label)}
            </Link>
          </li>
        ))}
        <li aria-current="page" className="min-w-6 flex-1 truncate">
          {own(current)}
        </li>
      </ol>
    </nav>
  );
}

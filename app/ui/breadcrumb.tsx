import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Link } from "./link";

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
        {trail.map(({ label, to }) => (
          <li key={to} className="flex max-w-[45%] shrink-0 items-center after:mx-2 after:content-['/'_/_'']">
            <Link to={to} className="truncate py-3 hover:text-ink">
              {label}
            </Link>
          </li>
        ))}
        <li aria-current="page" className="truncate">
          {current}
        </li>
      </ol>
    </nav>
  );
}

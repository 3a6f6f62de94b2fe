import { clsx } from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useLocation } from "react-router";
import { changeQuery } from "~/lib/links";
import type { Paging } from "~/lib/paging";
import { t } from "~/locales/translate";
import { Link } from "./link";

export function Pagination({ paging: { page, pageCount } }: { paging: Paging }): ReactNode {
  const { pathname, search } = useLocation();
  if (pageCount === 1) return null;
  const to = (number: number): string =>
    pathname + changeQuery(search, { page: number > 1 ? String(number) : null });
  const shown = [...new Set([1, page - 1, page, page + 1, pageCount])].filter(
    (number) => number >= 1 && number <= pageCount,
  );

  return (
    <nav aria-label={t("paging.label")} className="mt-10 flex flex-wrap items-center justify-center gap-1">
      {page > 1 && (
        <Link to={to(page - 1)} rel="prev" className="icon-button gap-1 sm:w-auto sm:px-3">
          <ChevronLeft size={18} />
          <span className="max-sm:sr-only">{t("paging.previous")}</span>
        </Link>
      )}
      {shown.map((number, index) => (
        <Fragment key={number}>
          {number - (shown[index - 1] ?? 0) > 1 && <span className="text-muted">…</span>}
          <Link
            to={to(number)}
            aria-label={t("paging.page", { number })}
            aria-current={number === page ? "page" : undefined}
            className={clsx("icon-button", number === page && "bg-ink font-semibold text-page hover:bg-ink")}
          >
            {number}
          </Link>
        </Fragment>
      ))}
      {page < pageCount && (
        <Link to={to(page + 1)} rel="next" className="icon-button gap-1 sm:w-auto sm:px-3">
          <span className="max-sm:sr-only">{t("paging.next")}</span>
          <ChevronRight size={18} />
        </Link>
      )}
    </nav>
  );
}

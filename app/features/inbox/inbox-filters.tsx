import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { parseInboxFilter, TABS, type Tab } from "./message";

export function InboxFilters({ counts }: { counts: Record<Tab, number> }): ReactNode {
  const [query] = useSearchParams();
  const { tab: current, search } = parseInboxFilter(query);
  return (
    <div className="mb-3 flex flex-wrap justify-between gap-3">
      <nav aria-label={t("admin:inbox.tabsLabel")} className="flex rounded-lg bg-wash p-0.5 max-sm:w-full">
        {TABS.map((tab) => (
          <Link
            key={tab}
            to={`/admin/messages${changeQuery(query, { tab: tab === "all" ? null : tab, page: null })}`}
            preventScrollReset
            aria-current={tab === current ? "true" : undefined}
            className={clsx(
              "flex min-h-11 grow items-center justify-center gap-x-2 rounded-md border px-1.5 py-1 text-caption max-sm:flex-col sm:px-4 sm:text-sm",
              tab === current
                ? "border-field bg-surface font-semibold"
                : "border-transparent hover:text-accent",
            )}
          >
            {t(`admin:inbox.tabs.${tab}`)}{" "}
            <span className="font-normal text-muted tabular-nums">{formatNumber(counts[tab])}</span>
          </Link>
        ))}
      </nav>
      <QueryForm
        action="/admin/messages"
        query={query}
        searchAsYouType
        className="min-w-0 grow basis-72 self-center xl:max-w-md"
      >
        {current !== "all" && <input type="hidden" name="tab" value={current} />}
        <SearchInput placeholder={t("admin:inbox.search")} defaultValue={search} />
      </QueryForm>
    </div>
  );
}

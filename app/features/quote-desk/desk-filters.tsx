import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { Select, type SelectOption } from "~/ui/select";
import { parseDeskFilter, TABS, type Tab } from "./desk";

interface Props {
  counts: Record<Tab, number>;
  assignees: SelectOption[];
}

export function DeskFilters({ counts, assignees }: Props): ReactNode {
  const [query] = useSearchParams();
  const { status, search, assignee } = parseDeskFilter(query);
  const tabs = TABS.filter((tab) => tab !== "spam" || counts.spam > 0 || status === "spam");
  return (
    <div className="mb-4 space-y-3">
      <nav
        aria-label={t("admin:quoteDesk.list.tabs")}
        className="flex flex-wrap rounded-lg bg-wash p-0.5 xl:w-fit"
      >
        {tabs.map((tab) => (
          <Link
            key={tab}
            to={`/admin/quotes${changeQuery(query, { status: tab === "all" ? null : tab, page: null })}`}
            preventScrollReset
            aria-current={tab === status ? "true" : undefined}
            className={clsx(
              "flex min-h-11 grow items-center justify-center gap-x-2 rounded-md border px-1.5 py-1 text-caption whitespace-nowrap max-sm:basis-1/4 max-sm:flex-col sm:px-4 sm:text-sm",
              tab === status
                ? "border-field bg-surface font-semibold"
                : "border-transparent hover:text-accent",
            )}
          >
            {t(`admin:quoteDesk.statuses.${tab}`)}{" "}
            <span className="font-normal text-muted tabular-nums">{formatNumber(counts[tab])}</span>
          </Link>
        ))}
      </nav>
      <QueryForm action="/admin/quotes" query={query} searchAsYouType className="flex flex-wrap gap-2">
        {status !== "all" && <input type="hidden" name="status" value={status} />}
        <SearchInput
          placeholder={t("admin:quoteDesk.list.search")}
          defaultValue={search}
          className="grow basis-72 sm:max-w-md"
        />
        <Select
          name="assignee"
          aria-label={t("admin:quoteDesk.fields.assignee")}
          defaultValue={assignee ?? ""}
          options={[
            { value: "", label: t("admin:quoteDesk.list.anyAssignee") },
            { value: "none", label: t("admin:quoteDesk.list.unassigned") },
            ...assignees,
          ]}
          className="basis-44 max-sm:grow sm:basis-56"
        />
        <Button variant="secondary" className="not-noscript:hidden">
          {t("apply")}
        </Button>
      </QueryForm>
    </div>
  );
}

import { clsx } from "clsx";
import { X } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { periodLabel } from "~/features/sales/quotes/period";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { Select, type SelectOption } from "~/ui/select";
import { parseQuoteFilter, TABS, type Tab } from "./quote-rules";

/** Shown only while they hold a quote. */
const RARE_TABS: Tab[] = ["amending", "cancelled", "closed", "spam"];

interface Props {
  counts: Record<Tab, number>;
  assignees: SelectOption[];
}

export function QuoteFilters({ counts, assignees }: Props): ReactNode {
  const [query] = useSearchParams();
  const { status, search, assignee, period, lost } = parseQuoteFilter(query);
  const tabs = TABS.filter((tab) => !RARE_TABS.includes(tab) || counts[tab] > 0 || tab === status);
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const open = row.current?.querySelector<HTMLElement>("[aria-current]");
    if (open)
      row.current?.scrollTo({ left: open.offsetLeft - (row.current.clientWidth - open.clientWidth) / 2 });
  }, [status]);
  const chips = [
    period && { name: "sent", label: t("admin:reports.filters.sent", { period: periodLabel(period) }) },
    lost && {
      name: "lost",
      label:
        lost === "any"
          ? t("admin:reports.filters.lost")
          : t("admin:reports.filters.reason", { reason: t(`admin:outcomes.reasons.${lost}`) }),
    },
  ].flatMap((chip) => chip ?? []);
  if (status === "all" && !search && !assignee && chips.length === 0 && counts.all + counts.spam === 0)
    return null;
  return (
    <div className="mb-4 space-y-3">
      <nav
        ref={row}
        aria-label={t("admin:quotes.list.tabs")}
        className="relative flex overflow-x-auto rounded-lg bg-wash p-0.5 xl:w-fit xl:max-w-full"
      >
        {tabs.map((tab) => (
          <Link
            key={tab}
            to={`${href("/admin/quotes")}${changeQuery(query, { status: tab === "all" ? null : tab, page: null })}`}
            preventScrollReset
            aria-current={tab === status ? "true" : undefined}
            className={clsx(
              "flex min-h-11 shrink-0 grow items-center justify-center gap-x-2 rounded-md border px-3 py-1 text-sm whitespace-nowrap -outline-offset-2 sm:px-4",
              tab === status
                ? "border-field bg-surface font-semibold"
                : "border-transparent hover:text-accent",
            )}
          >
            {t(`admin:quotes.statuses.${tab}`)}{" "}
            <span className="font-normal text-muted tabular-nums">{formatNumber(counts[tab])}</span>
          </Link>
        ))}
      </nav>
      <QueryForm
        action={href("/admin/quotes")}
        query={query}
        searchAsYouType
        className="flex gap-2 noscript:flex-wrap"
      >
        {status !== "all" && <input type="hidden" name="status" value={status} />}
        {chips.map(({ name }) => (
          <input key={name} type="hidden" name={name} value={query.get(name) ?? ""} />
        ))}
        <SearchInput
          placeholder={t("admin:quotes.list.search")}
          defaultValue={search}
          className="min-w-0 grow basis-40 sm:max-w-md"
        />
        <Select
          name="assignee"
          aria-label={t("admin:quotes.fields.assignee")}
          defaultValue={assignee ?? ""}
          options={[
            { value: "", label: t("admin:quotes.list.anyAssignee") },
            { value: "none", label: t("admin:quotes.list.unassigned") },
            ...assignees,
          ]}
          className="shrink-0 basis-44 sm:basis-56"
        />
        <Button variant="secondary" className="scripted:hidden">
          {t("apply")}
        </Button>
      </QueryForm>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {chips.map(({ name, label }) => (
          <Link
            key={name}
            to={`${href("/admin/quotes")}${changeQuery(query, { [name]: null, page: null })}`}
            aria-label={t("admin:reports.filters.remove", { label })}
            className="chip"
          >
            {label}
            <X size={16} />
          </Link>
        ))}
      </div>
    </div>
  );
}

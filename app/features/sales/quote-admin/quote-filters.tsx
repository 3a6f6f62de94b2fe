import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { periodLabel } from "~/features/sales/quotes/period";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Tabs } from "~/ui/panel/tabs";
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
      <Tabs
        scrolls
        label={t("admin:quotes.list.tabs")}
        tabs={tabs.map((tab) => ({
          label: t(`admin:quotes.statuses.${tab}`),
          to: `${href("/admin/quotes")}${changeQuery(query, { status: tab === "all" ? null : tab, page: null })}`,
          count: counts[tab],
          isCurrent: tab === status,
        }))}
      />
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

import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { t } from "~/locales/translate";
import { Tabs } from "~/ui/panel/tabs";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { parseInboxFilter, TABS, type Tab } from "./message";

export function InboxFilters({ counts }: { counts: Record<Tab, number> }): ReactNode {
  const [query] = useSearchParams();
  const { tab: current, search } = parseInboxFilter(query);
  return (
    <div className="mb-3 flex flex-wrap justify-between gap-3">
      <Tabs
        label={t("admin:inbox.tabsLabel")}
        tabs={TABS.map((tab) => ({
          label: t(`admin:inbox.tabs.${tab}`),
          to: `${href("/admin/messages")}${changeQuery(query, { tab: tab === "all" ? null : tab, page: null })}`,
          count: counts[tab],
          isCurrent: tab === current,
        }))}
      />
      <QueryForm
        action={href("/admin/messages")}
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

import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { Select } from "~/ui/select";

interface Props {
  action: string;

  searchLabel: string;
  statusLabel: string;
  statuses: { value: string; label: string }[];
}

/** The filters of a list that has only a search and a status. */
export function StatusFilters({ action, searchLabel, statusLabel, statuses }: Props): ReactNode {
  const [query] = useSearchParams();
  return (
    <QueryForm action={action} query={query} searchAsYouType className="mb-4 flex flex-wrap gap-2">
      <SearchInput
        placeholder={searchLabel}
        defaultValue={searchText(query)}
        className="w-full sm:max-w-md sm:flex-1"
      />
      <Select
        name="status"
        aria-label={statusLabel}
        defaultValue={statuses.find(({ value }) => value === query.get("status"))?.value ?? ""}
        options={[{ value: "", label: t("all") }, ...statuses]}
        className="max-sm:flex-1 sm:w-44"
      />
      <Button className="scripted:hidden">{t("apply")}</Button>
    </QueryForm>
  );
}

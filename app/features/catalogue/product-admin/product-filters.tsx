import { SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { CategorySelect } from "~/features/catalogue/category-picker/category-select";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { CountBadge } from "~/ui/badge";
import { Button, buttonClass } from "~/ui/button";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { Select, type SelectOption } from "~/ui/select";
import { activeFilterCount, parseAdminProductFilter } from "./admin-filter";

export function ProductFilters({ categories }: { categories: CategoryChoices }): ReactNode {
  const [query] = useSearchParams();
  const filter = parseAdminProductFilter(query);
  const count = activeFilterCount(filter);
  const [startsOpen] = useState(count > 0);
  const select = (name: "status" | "stock", options: SelectOption[]): ReactNode => (
    <Select
      name={name}
      aria-label={t(`admin:products.columns.${name}`)}
      defaultValue={query.get(name) ?? ""}
      options={options}
      className="max-sm:w-full sm:w-52"
    />
  );

  return (
    <QueryForm action={href("/admin/products")} query={query} searchAsYouType className="group mb-4">
      <div className="flex gap-2">
        <SearchInput
          placeholder={t("admin:products.search")}
          defaultValue={filter.search}
          className="flex-1 sm:max-w-md"
        />
        <details open={startsOpen} suppressHydrationWarning>
          <summary className={buttonClass("secondary", "bg-surface max-sm:px-3")}>
            <SlidersHorizontal size={18} />
            <span className="max-sm:sr-only">{t("filter")}</span>
            <CountBadge count={count} />
          </summary>
        </details>
      </div>
      <div className="mt-3 hidden flex-wrap items-center gap-x-3 gap-y-2 group-has-[details[open]]:flex">
        <CategorySelect
          name="category"
          aria-label={t("admin:products.columns.category")}
          defaultValue={query.get("category") ?? ""}
          categories={categories}
          before={[{ value: "", label: t("site:categories.all") }]}
          after={[{ value: "none", label: t("admin:products.noCategory") }]}
          sought={query.get("category_search") ?? ""}
          className="max-sm:w-full sm:w-52"
        />
        {select("status", [
          { value: "", label: t("admin:products.filters.anyStatus") },
          { value: "active", label: t("admin:active") },
          { value: "inactive", label: t("admin:inactive") },
        ])}
        {select("stock", [
          { value: "", label: t("admin:products.filters.anyStock") },
          { value: "in", label: t("specs.in_stock") },
          { value: "out", label: t("admin:products.filters.outOfStock") },
          { value: "untracked", label: t("admin:products.untracked") },
        ])}
        <label className="flex min-h-11 cursor-pointer items-center gap-2.5 px-1 text-sm">
          <input type="checkbox" name="photo" value="none" defaultChecked={filter.withoutPhoto} />
          {t("admin:products.filters.withoutPhoto")}
        </label>
        <Button className="scripted:hidden">{t("apply")}</Button>
        {count > 0 && (
          <Link to={href("/admin/products")} className="link px-1 py-3 text-sm">
            {t("clearFilters")}
          </Link>
        )}
      </div>
    </QueryForm>
  );
}

import { clsx } from "clsx";
import { Armchair, LayoutGrid, List, SearchX, SlidersHorizontal } from "lucide-react";
import { useState, type MouseEvent, type ReactNode } from "react";
import { useLocation } from "react-router";
import { useSite } from "~/features/settings/site";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { CountBadge } from "~/ui/badge";
import { Button, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Link } from "~/ui/link";
import { Pagination } from "~/ui/pagination";
import { useSlowReload } from "~/ui/pending";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { Select } from "~/ui/select";
import { ChosenFilters } from "./filters/chosen-filters";
import { ListFilters } from "./filters/list-filters";
import {
  defaultSort,
  listQuery,
  parseListState,
  sortsFor,
  valuesOf,
  type Filter,
  type ListState,
} from "./list-state";
import type { Listing } from "./listing.server";
import { ProductGrid, ProductGridSkeleton } from "./product-grid";

interface Props {
  listing: Listing;
  title?: ReactNode;
  /** Shown when there are no products at all, as opposed to none that match. */
  empty: ReactNode;
}

type AddressOf = (changes: Partial<ListState>) => string;

/** Search, filters, sorting, view and pages over a list of products; all of it lives in the address. */
export function ProductList({ listing, title, empty }: Props): ReactNode {
  const { state, products, paging } = listing;
  const { pathname } = useLocation();
  const isSlow = useSlowReload();
  const addressOf: AddressOf = (changes) =>
    pathname + changeQuery(listQuery({ ...state, open: "", page: 1, ...changes }), {});
  const isNarrowed = state.search !== "" || state.filters.length > 0;

  if (paging.total === 0 && !isNarrowed) {
    return (
      <>
        {title}
        {empty}
      </>
    );
  }
  return (
    <QueryForm
      action={pathname}
      query={listQuery(state)}
      tidy={(submitted) => listQuery(parseListState(submitted, state.hasHandOrder))}
      className="group/list"
    >
      {state.view === "list" && <input type="hidden" name="view" value="list" />}
      <div className="mb-3 flex flex-wrap items-center justify-between gap-2 lg:mb-7 lg:items-end">
        <div
          className={clsx(
            "flex items-baseline justify-between gap-x-4 lg:flex-col",
            title ? "max-lg:w-full" : "max-lg:order-1",
          )}
        >
          {title}
          <output className="shrink-0 text-muted max-lg:text-caption">
            {t("productCount", { total: formatNumber(paging.total) })}
          </output>
        </div>
        <Chips listing={listing} withCategories={Boolean(title)} addressOf={addressOf} />
        <Toolbar state={state} addressOf={addressOf} />
      </div>

      <div
        className={clsx(
          "lg:grid-cols-[14.5rem_minmax(0,1fr)] lg:gap-11",
          listing.groups.length > 0 && "lg:grid",
        )}
      >
        <div className="max-lg:mb-6 max-lg:hidden max-lg:group-has-[details[open]]/list:block">
          <ListFilters listing={listing} />
          <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
            <Button className="scripted:hidden">{t("apply")}</Button>
            <Button type="button" className="lg:hidden noscript:hidden" onClick={foldFilters}>
              {t("site:list.showResults", { total: formatNumber(paging.total) })}
            </Button>
            {state.filters.length > 0 && (
              <Link to={addressOf({ filters: [] })} preventScrollReset className="link py-2.5 text-sm">
                {t("clearFilters")}
              </Link>
            )}
          </div>
        </div>
        <div aria-busy={isSlow}>
          <ChosenFilters listing={listing} addressWith={(filters) => addressOf({ filters })} />
          {isSlow ? (
            <ProductGridSkeleton />
          ) : products.length > 0 ? (
            <ProductGrid
              products={products}
              layout={state.view === "list" ? "rows" : "besideFilters"}
              isMain
            />
          ) : (
            <EmptyState icon={SearchX} title={t("site:list.noMatch")} text={t("site:list.noMatchHint")}>
              {listing.fruitfulWords.map(({ word, total }) => (
                <ButtonLink key={word} to={addressOf({ filters: [], search: word })} variant="secondary">
                  {t("site:list.searchWord", { word, total: formatNumber(total) })}
                </ButtonLink>
              ))}
              <ButtonLink to={addressOf({ filters: [], search: "" })}>{t("site:list.showAll")}</ButtonLink>
            </EmptyState>
          )}
          <Pagination paging={paging} />
        </div>
      </div>
    </QueryForm>
  );
}

function foldFilters({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>): void {
  const ranges = form?.querySelectorAll<HTMLInputElement>("[inputmode=decimal]") ?? [];
  if ([...ranges].some(({ value, defaultValue }) => value !== defaultValue)) form?.requestSubmit();
  const filters = form?.querySelector("details");
  filters?.removeAttribute("open");
  filters?.querySelector("summary")?.focus();
}

export function NoProducts({ title, to, label }: { title: string; to: string; label: string }): ReactNode {
  return (
    <EmptyState icon={Armchair} title={title}>
      <ButtonLink to={to} variant="secondary">
        {label}
      </ButtonLink>
    </EmptyState>
  );
}

function Toolbar({ state, addressOf }: { state: ListState; addressOf: AddressOf }): ReactNode {
  // The default order is sent as nothing, so that starting a search switches to the best match.
  const { currency } = useSite();
  const offered = sortsFor(state).filter((sort) => currency !== null || !sort.startsWith("price"));
  const sorts = offered.map((sort) => ({
    value: sort === defaultSort(state) ? "" : sort,
    label: t(`site:sort.${sort}`),
  }));
  return (
    <div className="order-2 flex flex-wrap gap-2 max-lg:w-full lg:flex-nowrap lg:gap-3">
      <SearchInput
        placeholder={t("site:search.placeholder")}
        defaultValue={state.search}
        className={clsx(
          "max-sm:w-full sm:flex-1 lg:w-70 lg:flex-none",
          !state.search && "max-sm:hidden max-sm:group-has-[details[open]]/list:block",
        )}
      />
      <div className="flex gap-2 max-sm:hidden max-sm:w-full max-sm:group-has-[details[open]]/list:flex lg:gap-3">
        <Select
          name="sort"
          aria-label={t("site:sort.label")}
          options={sorts}
          defaultValue={listQuery(state).get("sort") ?? ""}
          className="flex-1 sm:w-56"
        />
        <Button variant="secondary" className="max-sm:hidden scripted:hidden">
          {t("site:sort.label")}
        </Button>
        <div className="flex shrink-0 rounded-lg bg-surface inset-ring inset-ring-field">
          {(["grid", "list"] as const).map((view) => (
            <Link
              key={view}
              to={addressOf({ view, page: state.page })}
              preventScrollReset
              rel="nofollow"
              aria-label={t(`site:list.${view}View`)}
              title={t(`site:list.${view}View`)}
              aria-current={view === state.view}
              className="icon-button text-field hover:bg-transparent hover:text-ink aria-[current=true]:text-accent"
            >
              {view === "grid" ? <LayoutGrid size={18} /> : <List size={18} />}
            </Link>
          ))}
        </div>
      </div>
    </div>
  );
}

/** On phones: the button that unfolds the filters, and the categories one tap away. */
function Chips({
  listing: { state, groups },
  withCategories,
  addressOf,
}: {
  listing: Listing;
  /** A category's page has its own links to those under it. */
  withCategories: boolean;
  addressOf: AddressOf;
}): ReactNode {
  // Without JavaScript, unfolding a group loads the page again.
  const [startsOpen] = useState(state.open !== "");
  const categories =
    groups.find(({ key }) => withCategories && key === "category")?.options.filter(({ depth }) => !depth) ??
    [];
  const current = valuesOf(state.filters, "category");
  const others = state.filters.filter(([name]) => name !== "category");
  const chip = (label: string, chosen: string[], isCurrent: boolean): ReactNode => (
    <Link
      key={chosen.join()}
      to={addressOf({ filters: [...chosen.map((value): Filter => ["category", value]), ...others] })}
      preventScrollReset
      aria-current={isCurrent}
      className="chip aria-[current=true]:border-ink aria-[current=true]:bg-ink aria-[current=true]:text-page"
    >
      {label}
    </Link>
  );
  return (
    <div className="-mx-4 flex flex-1 [scrollbar-width:none] gap-2 overflow-x-auto px-4 py-1 sm:-mx-8 sm:px-8 lg:hidden">
      <details open={startsOpen} className="group/filters shrink-0" suppressHydrationWarning>
        <summary className="chip group-open/filters:border-ink">
          <SlidersHorizontal size={16} />
          {t("filter")}
          <CountBadge count={state.filters.length} />
        </summary>
      </details>
      {categories.length > 0 && chip(t("all"), [], current.length === 0)}
      {categories.map(({ value, label }) => chip(label, [value], current.includes(value)))}
    </div>
  );
}

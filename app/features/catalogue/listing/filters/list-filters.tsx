import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { NONE_OPEN, openValue, valuesOf, type Filter } from "~/features/catalogue/listing/list-state";
import type { Listing } from "~/features/catalogue/listing/listing.server";
import { t } from "~/locales/translate";
import { own } from "~/ui/own";
import { Swatch } from "~/ui/swatch";
import { useHydrated } from "~/ui/use-hydrated";
import type { FilterGroup, FilterOption } from "./facet";
import { RangeFields } from "./range-fields";

const MAX_IN_SIGHT = 16;
const INDENTS = ["", "pl-5", "pl-10"];

/** A group unfolds by submitting the form, so that what was ticked without JavaScript is kept. */
export function ListFilters({ listing }: { listing: Listing }): ReactNode {
  const { pathname } = useLocation();
  return (
    <>
      <OpenGroup open={listing.state.open} />
      {listing.groups.map((group) => (
        <Group key={group.key} group={group} listing={listing} action={`${pathname}#${group.key}`} />
      ))}
    </>
  );
}

/**
 * Without JavaScript the filters fold away once applied, to show the products. It is a component of its own so that
 * hydration does not render every checkbox again.
 */
function OpenGroup({ open }: { open: string }): ReactNode {
  return useHydrated() && open !== NONE_OPEN && <input type="hidden" name="open" value={open} />;
}

function Group({
  group,
  listing,
  action,
}: {
  group: FilterGroup;
  listing: Listing;
  action: string;
}): ReactNode {
  const { key, title, options, ranges, fold, paging } = group;
  const opener = (label: string, value: string, className: string, isExpanded?: boolean): ReactNode => (
    <button name="open" value={value} formAction={action} aria-expanded={isExpanded} className={className}>
      {own(label)}
    </button>
  );
  const link = (label: string, page?: number): ReactNode =>
    opener(label, openValue(key, page), "link min-h-11 text-sm");
  const isOpen = fold === "open";
  const isTree = key === "category" && !isOpen;
  return (
    <div id={key} className="scroll-mt-24 border-t">
      {(isOpen || fold === "closed") && opener(title, isOpen ? NONE_OPEN : key, "filter-fold", isOpen)}
      {(options.length > 0 || ranges) && (
        <fieldset className={clsx("min-w-0 pb-4 lg:pb-5", (!fold || fold === "cut") && "mt-4 lg:mt-5")}>
          <legend className={!fold || fold === "cut" ? "mb-1 max-w-full font-semibold" : "sr-only"}>
            {own(title)}
          </legend>
          {ranges ? (
            <RangeFields ranges={ranges} title={title} listing={listing} />
          ) : (
            <div
              key={paging?.page}
              className={clsx(
                "grid gap-x-6",
                !options.some(({ depth }) => depth) && "min-[23rem]:max-lg:grid-cols-2",
                options.length > MAX_IN_SIGHT &&
                  !isTree &&
                  "-mx-1 max-h-72 overflow-y-auto px-1 lg:max-h-68 lg:pr-3",
              )}
            >
              {options.map((option) => (
                <Option
                  key={`${option.name}=${option.value}`}
                  option={option}
                  filters={listing.state.filters}
                />
              ))}
            </div>
          )}
          {fold === "cut" && link(t("site:list.allOptions"))}
          {paging && (
            <div className="flex items-center gap-4">
              <span className="mr-auto text-caption text-muted">{`${paging.page} / ${paging.pageCount}`}</span>
              {paging.page > 1 && link(t("site:list.earlierOptions"), paging.page - 1)}
              {paging.page < paging.pageCount && link(t("site:list.laterOptions"), paging.page + 1)}
            </div>
          )}
        </fieldset>
      )}
    </div>
  );
}

function Option({ option, filters }: { option: FilterOption; filters: Filter[] }): ReactNode {
  const { name, value, swatch, photo, depth = 0 } = option;
  return (
    <label className={clsx("filter-option", INDENTS[depth])}>
      <input
        type="checkbox"
        name={name}
        value={value}
        defaultChecked={valuesOf(filters, name).includes(value)}
      />
      {swatch && <Swatch color={swatch} photo={photo} className={photo ? "size-6" : "size-3.5"} />}
      {`${option.label} `}
      <small>{option.total}</small>
    </label>
  );
}

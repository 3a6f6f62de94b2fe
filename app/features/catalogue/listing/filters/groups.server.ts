import { NONE_OPEN, openValue } from "~/features/catalogue/listing/list-state";
import { intersection, sizeOf, type ProductSet } from "~/features/catalogue/search/product-set";
import type { Facet, FilterGroup, FilterOption, OptionFacet, RangeFacet } from "./facet";

/** A catalogue with no more finishes and choices than this shows them all. */
const FEW_OPTIONS = 60;
/** A larger one shows the first groups that fit in this many, and folds the others. */
const OPTIONS_IN_SIGHT = 12;
/** Of a group that is never folded. */
const FIRST_OPTIONS = 40;
const OPTIONS_A_PAGE = 100;

interface Open {
  key: string;
  page: number;
}

/**
 * The groups that tell the products of `base` apart, or have something chosen. A folded group holds only what is
 * chosen in it, so the size of a page does not follow the catalogue's.
 */
export function filterGroups(
  facets: Facet[],
  base: ProductSet,
  asked: string,
): { groups: FilterGroup[]; open: string } {
  const [key = "", page] = asked.split("_");
  const open = { key, page: Math.max(1, Math.floor(Number(page)) || 1) };
  const folded = foldedAmong(facets);
  const matching = intersection(base, ...facets.map(({ set }) => set));
  const groups = facets.flatMap((facet) => {
    // Alternatives are counted with only the other facets applied.
    const among =
      facet.set && !("options" in facet && facet.needsAll)
        ? intersection(base, ...facets.map((other) => (other === facet ? null : other.set)))
        : matching;
    const shown =
      "ranges" in facet
        ? rangesShown(facet, among, facet.key === key)
        : optionsShown(facet, among, open, folded.has(facet));
    return shown ? { key: facet.key, title: facet.title, ...shown } : [];
  });
  const opened = groups.find(({ fold }) => fold === "open");
  return { groups, open: opened ? openValue(opened.key, opened.paging?.page) : asked && NONE_OPEN };
}

type Shown = Omit<FilterGroup, "key" | "title"> | null;

/** Goes by the whole catalogue, so that groups do not open and close as a list is narrowed. */
function foldedAmong(facets: Facet[]): Set<Facet> {
  const sizeIn = (facet: Facet): number => ("options" in facet && facet.size) || 0;
  const folded = new Set<Facet>();
  if (facets.reduce((sum, facet) => sum + sizeIn(facet), 0) <= FEW_OPTIONS) return folded;
  let room = OPTIONS_IN_SIGHT;
  for (const facet of facets) {
    if (sizeIn(facet) > room) folded.add(facet);
    else room -= sizeIn(facet);
  }
  return folded;
}

function rangesShown(facet: RangeFacet, among: ProductSet, isOpen: boolean): Shown {
  if (facet.filters.length === 0) {
    if (!facet.isTelling(among)) return null;
    if (!isOpen) return { options: [], fold: "closed" };
  }
  const ranges = facet.ranges(among, isOpen);
  const chosen = ranges.filter(({ name }) => facet.filters.some(([each]) => each.startsWith(`${name}.`)));
  if (isOpen) return { options: [], ranges, fold: "open" };
  return { options: [], ranges: chosen, ...(chosen.length < ranges.length && { fold: "closed" }) };
}

function optionsShown(facet: OptionFacet, among: ProductSet, open: Open, isFolded: boolean): Shown {
  const listed = sizeOf(among);
  const tells = ({ total }: FilterOption): boolean => total > 0 && total < listed;
  const chosen = facet.chosenOptions(among);
  const isOpen = facet.key === open.key;
  if (isFolded && !isOpen) {
    if (chosen.length > 0) return { options: chosen, fold: "closed" };
    for (const option of facet.options(among)) if (tells(option)) return { options: [], fold: "closed" };
    return null;
  }

  const offered: FilterOption[] = [];
  for (const option of facet.options(among))
    if ((facet.needsAll ? tells(option) : option.total > 0) || isAmong(chosen, option)) offered.push(option);
  if (chosen.length === 0 && !offered.some(tells)) return null;
  // The form must hold every chosen option, or the next change would drop it.
  const withChosen = (part: FilterOption[]): FilterOption[] => [
    ...chosen.filter((option) => !isAmong(part, option)),
    ...part,
  ];
  if (!isFolded && (facet.size !== undefined || offered.length <= FIRST_OPTIONS))
    return { options: withChosen(offered) };
  if (!isOpen) return { options: withChosen(offered.slice(0, FIRST_OPTIONS)), fold: "cut" };

  const pageCount = Math.max(1, Math.ceil(offered.length / OPTIONS_A_PAGE));
  const page = Math.min(open.page, pageCount);
  const options = withChosen(offered.slice((page - 1) * OPTIONS_A_PAGE, page * OPTIONS_A_PAGE));
  return { options, fold: "open", ...(pageCount > 1 && { paging: { page, pageCount } }) };
}

function isAmong(options: FilterOption[], { name, value }: FilterOption): boolean {
  return options.some((option) => option.value === value && option.name === name);
}

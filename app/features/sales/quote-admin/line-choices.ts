import { finishesIn, finishGroups, finishLabel } from "~/features/catalogue/finishes/finish";
import { variantLabel } from "~/features/catalogue/products/variant";
import { linePhotoId } from "~/features/sales/quotes/line-photo";
import { variantOf, type ListedFinish, type ListedVariant, type Listing } from "./listing";
import { joinFinish, splitFinish, type TypedLine } from "./typed-lines";

/** The value of a select in which nothing is chosen. A blank would be left out, and shift the others. */
export const NONE = "|";
const SEPARATOR = " · ";

/** What a line's selects hold: a value for each axis, and a finish's label for each slot. */
export interface Chosen {
  options: string[];
  finishes: string[];
}

export interface FinishSlot {
  group: string;
  /** The label of the finish that the line has, or a blank. The product may have lost it. */
  label: string;
  offered: ListedFinish[];
}

/** A line holds its finishes as they are worded. This sorts those words into the product's groups of today. */
export function finishSlots(listing: Listing, line: TypedLine): FinishSlot[] {
  if (listing.finishes.length === 0) return [];
  let rest = SEPARATOR + splitFinish(line.finish).finish + SEPARATOR;
  const take = (labels: string[]): string => {
    const longestFirst = labels.toSorted((a, b) => b.length - a.length);
    const found = longestFirst.find((label) => rest.includes(SEPARATOR + label + SEPARATOR)) ?? "";
    if (found) rest = rest.replace(SEPARATOR + found + SEPARATOR, SEPARATOR);
    return found;
  };
  const others = (): string[] => rest.split(SEPARATOR).filter(Boolean);
  const slots = finishGroups(listing.finishes, variantOf(listing, line)?.finishIds).map(
    ({ name, finishes }) => {
      const members = listing.finishes.filter(({ group }) => group === name);
      const label =
        take(members.map(finishLabel)) ||
        take(others().filter((other) => other.startsWith(`${name}: `))) ||
        // The finish may have been put in its group since.
        take(name ? members.map((member) => member.name) : []);
      return { group: name, label, offered: finishes };
    },
  );
  const left = others().join(SEPARATOR);
  if (left === "") return slots;
  const free = slots.find(({ group, label }) => label === "" && (group === "" || slots.length === 1));
  if (!free) return [...slots, { group: "", label: left, offered: [] }];
  return slots.map((slot) => (slot === free ? { ...slot, label: left } : slot));
}

/** The variants that a line can take: the active ones, and its own. */
export function offeredVariants(listing: Listing, line: TypedLine): ListedVariant[] {
  const current = variantOf(listing, line);
  return listing.variants.filter((variant) => variant.active || variant === current);
}

/**
 * The line with the code, wording and photo of what its selects hold. `isAdjusted` says that this combination is not
 * made, and that the line has the nearest one.
 */
export function withChoices(
  listing: Listing,
  line: TypedLine,
  chosen: Chosen,
): { line: TypedLine; isAdjusted: boolean } {
  const had = finishSlots(listing, line).flatMap(({ label }) => label || []);
  const wanted = chosen.finishes.length > 0 ? chosen.finishes.filter((label) => label !== NONE) : had;
  const other = otherVariant(listing, line, chosen.options);
  const isSame = wanted.length === had.length && wanted.every((label) => had.includes(label));
  if (!other && isSame) return { line, isAdjusted: false };

  const offered = finishesIn(listing.finishes, other?.finishIds);
  const barred = listing.finishes.filter((finish) => !offered.includes(finish)).map(finishLabel);
  const labels = wanted.filter((label) => !barred.includes(label));
  const finishes = listing.finishes.filter((finish) => labels.includes(finishLabel(finish)));
  const photoId = linePhotoId(listing.photos, other ?? variantOf(listing, line), finishes);
  const changed = { ...line, finish: joinFinish({ finish: labels.join(SEPARATOR), photoId }) };
  if (!other) return { line: changed, isAdjusted: false };
  const { id, code, options, dimensions } = other;
  return {
    line: {
      ...changed,
      variant_id: String(id),
      code,
      dimensions,
      variant: variantLabel(listing.axes, options),
    },
    isAdjusted:
      labels.length < wanted.length ||
      chosen.options.some((value, axis) => value !== NONE && value !== options[axis]),
  };
}

/** The values that were changed count before those that were left alone. */
function otherVariant(listing: Listing, line: TypedLine, values: string[]): ListedVariant | undefined {
  const { axes } = listing;
  if (axes.length === 0 || values.length !== axes.length) return undefined;
  if (variantLabel(axes, values) === line.variant) return undefined;
  const current = variantOf(listing, line);
  const changedWeight = axes.length;
  let best: { variant?: ListedVariant; score: number } = { score: changedWeight - 1 };
  for (const variant of offeredVariants(listing, line)) {
    const score = values.reduce((sum, value, axis) => {
      if (value !== variant.options[axis]) return sum;
      return sum + (value === current?.options[axis] ? 1 : changedWeight);
    }, 0);
    if (score > best.score) best = { variant, score };
  }
  return best.variant === current ? undefined : best.variant;
}

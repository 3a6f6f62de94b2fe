import { isDeepStrictEqual } from "node:util";
import { isShapeRole } from "~/features/import/spreadsheet/table";
import { correctionsOf, type Choices, type Review } from "./review";

/** The form posts every control, including untouched defaults. This keeps only the owner's real choices. */
export function settle(review: Review | null, choices: Choices): Choices {
  const { sheetName } = choices;
  // Another sheet has its own columns and rows, and may say something else about KDV.
  if (sheetName !== undefined && sheetName !== review?.sheetName) return { sheetName };
  const shown = new Map(review?.loneRows.map(({ row, kind }) => [row, kind]));
  const corrected = Object.entries(choices.loneRows ?? {}).filter(([row, kind]) => shown.get(+row) !== kind);
  // Choosing an axis or a price column by hand says yes, whatever the question still shows.
  const isMapped = review?.shape?.variants === "no" && choices.columns?.some(isShapeRole);
  return {
    ...choices,
    specifications:
      review && choices.specifications ? corrections(review, choices.specifications) : undefined,
    variants: isMapped ? "yes" : choices.variants,
    priceAxis:
      choices.priceAxis && choices.priceAxis !== review?.shape?.priceAxis
        ? choices.priceAxis
        : review?.choices.priceAxis,
    // Ignore the preselected "net" unless the question was shown, because a new column mapping may raise it.
    prices: choices.prices === "net" && !review?.vatQuestion ? undefined : choices.prices,
    loneRows: { ...review?.choices.loneRows, ...Object.fromEntries(corrected) },
  };
}

function corrections(
  { offers }: Review,
  posted: NonNullable<Choices["specifications"]>,
): Choices["specifications"] {
  const entries = offers.flatMap(({ position, column, correction }) => {
    const typed = posted[position];
    if (!typed) return [];
    const changed = (["name", "kind", "unit"] as const).flatMap((key) =>
      typed[key] === undefined || typed[key] === column[key] ? [] : [[key, typed[key]] as const],
    );
    return correction || changed.length > 0
      ? [[position, { ...correction, ...Object.fromEntries(changed) }] as const]
      : [];
  });
  return Object.fromEntries(entries);
}

export function wasPreviewed(review: Review, choices: Choices): boolean {
  // The form shows the columns as they were read, which the answer about variants may have changed.
  const shown = { ...review.choices, columns: undefined };
  return [review.choices, shown].some((each) =>
    isDeepStrictEqual(inFull(review, choices), inFull(review, each)),
  );
}

function inFull(review: Review, choices: Choices): unknown[] {
  const { all, rows } = choices.newCodes ?? {};
  return [
    choices.sheetName ?? review.sheetName,
    choices.columns ?? review.titles.map(({ column }) => column),
    choices.specifications ?? correctionsOf(review),
    choices.prices ?? "net",
    choices.variants ?? review.shape?.variants,
    choices.priceAxis ?? review.shape?.priceAxis,
    review.loneRows.map(({ row, kind }) => choices.loneRows?.[row] ?? kind),
    review.counts.recoded > 0 && [all, ...review.newCodes.map(({ row }) => rows?.[row] ?? all)],
    review.counts.edited > 0 && (choices.laterEdits ?? "keep"),
  ];
}

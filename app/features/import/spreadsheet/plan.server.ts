import { grossOf, type GrossPrice } from "~/features/catalogue/products/gross-prices.server";
import { findLargeChange, type LargeChange } from "~/features/catalogue/products/price-guard";
import type { StoredProduct } from "~/features/catalogue/products/product";
import { foldText } from "~/lib/turkish-text";
import type { Catalogue, CatalogueEntry } from "./catalogue.server";
import { imageProblems, missingWhenNew, productChecker, swatchClashes } from "./checks.server";
import { COLUMNS, type RowProblem, type SheetFinish, type SheetProduct, type SheetRow } from "./columns";
import { withoutImages, type SheetImages } from "./images.server";
import {
  outdatedColumns,
  statedIn,
  uneditedColumns,
  withoutColumns,
  type LaterEdit,
} from "./later-edits.server";
import { matchRows, type Match } from "./matching.server";
import { isSameIn, merge, type MergeInput } from "./merge.server";
import type { LaterEditAnswer, NewCodeAnswer, NewCodeAnswers } from "./questions";
import type { Stamps } from "./stamps.server";

interface PlannedWrite {
  /** Its images are all named as export names them. */
  product: SheetProduct;
  existing: StoredProduct | null;
  /** The prices with KDV from the sheet that the product does not show yet. */
  grossPrices: GrossPrice[];
}

export interface Plan {
  writes: PlannedWrite[];
  unchanged: number;
  problems: RowProblem[];
  largeChanges: (LargeChange & { row: number; product: SheetProduct })[];
  /** A row that has no answer yet is neither written nor unchanged. */
  newCodes: { row: number; code: string; namesake: StoredProduct; answer: NewCodeAnswer | undefined }[];
  laterEdits: LaterEdit[];
}

export interface PlanInput {
  rows: SheetRow[];
  images: SheetImages;
  /** Image names to drop from their rows instead of making the rows invalid. */
  skippedImages: Set<string>;
  /** A workbook's pictures by row, under their names in `images`. */
  pictures: Map<number, string[]>;
  stamps: Stamps;
  /** The default for rows that do not say. */
  pricesIncludeVat: boolean;
  siteVatPercent: number;
  newCodes: NewCodeAnswers;
  laterEdits: LaterEditAnswer;
}

/** Decides what each row would do to the catalogue. Writes nothing. */
export function planImport(catalogue: Catalogue, input: PlanInput): Plan {
  const plan: Plan = {
    writes: [],
    unchanged: 0,
    problems: [],
    largeChanges: [],
    newCodes: [],
    laterEdits: [],
  };
  const matches = matchRows(catalogue, input.rows, input.stamps, input.newCodes);
  // If none of the sheet's products exists any more, the owner is restoring them, so do not keep the deletions.
  const keepsDeletions = matches.some(({ existing }) => existing);
  const findProblems = productChecker();
  const newSwatches = new Map<string, string>();

  input.rows.forEach((line, index) => {
    const { row } = line;
    const match = matches[index] ?? { existing: null };
    const { existing, problem, namesake } = match;
    const earlyProblems = problem ? [problem, ...line.problems] : line.problems;
    if (earlyProblems.length > 0) return void plan.problems.push(...earlyProblems);
    if (namesake) {
      const { entry, answer } = namesake;
      plan.newCodes.push({ row, code: line.values.code ?? "", namesake: entry.stored, answer });
      if (!answer) return;
    }

    const stored = existing?.sheet;
    const { values, product, grossPrices, laterEdit } = resolveRow(line, match, stored, input);
    if (laterEdit && (stored || keepsDeletions)) {
      plan.laterEdits.push(laterEdit);
      if (!stored && input.laterEdits === "keep") return;
    }
    const recoloured = product.finishes.filter((finish) => isNewSwatch(catalogue, finish));
    const missing = existing ? [] : missingWhenNew(values, line.isLone ?? false);
    const problems =
      missing.length > 0
        ? missing
        : [
            ...findProblems(product),
            ...imageProblems(values, input.images),
            ...swatchClashes(recoloured, newSwatches),
          ];
    if (problems.length > 0)
      return void plan.problems.push(...problems.map(([column, message]) => ({ row, column, message })));

    for (const { name, swatch } of recoloured) newSwatches.set(foldText(name), swatch ?? "");
    const unshown = grossPrices.filter(
      (price) => grossOf(price.netKurus, price.vatPercent, existing?.grossPrices ?? []) !== price.grossKurus,
    );
    const isSame = stored && COLUMNS.every((column) => isSameIn(column, stored, product));
    if (isSame && recoloured.length + unshown.length === 0) {
      plan.unchanged++;
      return;
    }
    plan.writes.push({ product, existing: existing?.stored ?? null, grossPrices: unshown });
    const largeChange = findLargeChange(stored, product);
    if (largeChange) plan.largeChanges.push({ ...largeChange, row, product });
  });
  return plan;
}

function resolveRow(
  line: SheetRow,
  { existing, namesake }: Match,
  stored: SheetProduct | undefined,
  input: PlanInput,
): ReturnType<typeof merge> & { values: Partial<SheetProduct>; laterEdit: LaterEdit | null } {
  const { row } = line;
  const pricesIncludeVat = line.vatIncluded ?? input.pricesIncludeVat;
  const pictures = usablePictures(row, existing, input);
  const mergeInput: MergeInput = {
    images: input.images,
    siteVatPercent: input.siteVatPercent,
    pricesIncludeVat,
    pictures,
  };
  // The code only finds the product, in any letter case; its stored spelling stays.
  const stated = withoutColumns(
    withoutImages(line.values, input.skippedImages),
    existing && !namesake ? ["code"] : [],
    undefined,
  );
  const whole = merge(stored, stated, mergeInput);
  const inSheet = whole.product;

  if (!existing || !stored) {
    const stamp = input.stamps.byCode(inSheet.code);
    const wasDeleted =
      stamp && uneditedColumns(line, stamp, pricesIncludeVat).length === statedIn(line.values).length;
    return {
      ...whole,
      values: stated,
      laterEdit: wasDeleted ? { row, stored: null, inSheet, columns: [] } : null,
    };
  }

  const stamp = input.stamps.byProduct(existing.stored);
  const old = stamp
    ? uneditedColumns(line, stamp, pricesIncludeVat)
    : outdatedColumns({ ...line, values: stated }, existing, inSheet, stored);
  const values = withoutColumns(stated, old, stamp);
  const kept = values === stated ? whole : merge(stored, values, mergeInput);
  const columns = old.filter((column) => !isSameIn(column, inSheet, kept.product));
  const laterEdit = columns.length > 0 ? { row, stored, inSheet, columns } : null;
  return input.laterEdits === "keep"
    ? { ...kept, values, laterEdit }
    : { ...whole, values: stated, laterEdit };
}

/** Excludes pictures that could not be decoded or that the owner has removed from the product. */
function usablePictures(row: number, existing: CatalogueEntry | null, input: PlanInput): string[] {
  return (input.pictures.get(row) ?? []).filter((name) => {
    const image = input.images.get(name);
    return image && "id" in image && !existing?.hadPhoto(image.id);
  });
}

function isNewSwatch(catalogue: Catalogue, { name, swatch }: SheetFinish): boolean {
  return swatch !== null && swatch !== catalogue.finishes.get(foldText(name))?.swatch;
}

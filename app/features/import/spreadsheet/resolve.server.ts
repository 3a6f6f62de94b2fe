import { AMOUNT_FIELDS } from "~/features/catalogue/products/amounts";
import { foldText } from "~/lib/turkish-text";
import type { Held } from "./catalogue.server";
import type { Problem } from "./checks.server";
import type { Column, SheetProduct, SheetRow } from "./columns";
import { withoutImages } from "./images.server";
import {
  outdatedColumns,
  oldSpecifications,
  statedIn,
  uneditedColumns,
  withoutColumns,
  type LaterEdit,
} from "./later-edits.server";
import { isSameIn, merge, type Merged, type MergeInput } from "./merge.server";
import type { PlanInput } from "./plan";
import type { Stamp } from "./stamps.server";

export interface Resolved extends Merged {
  /** Names and values that the catalogue cannot take. */
  problems: Problem[];
  /** The row's values that count. */
  values: Partial<SheetProduct>;
  laterEdit: Omit<LaterEdit, "name"> | null;
}

/** The product or variant that a row is about. */
export interface Target extends Pick<
  MergeInput,
  "vatPercent" | "offered" | "library" | "structure" | "rates" | "currency"
> {
  existing: Held | null;
  stored: SheetProduct | undefined;
  stamp: Stamp | undefined;
  /** Columns that only find it, or that are not its own. */
  unread: Column[];
  /** A workbook's pictures. */
  pictures: string[];
}

/** What a row makes of its product or variant, once the edits made in the panel since have had their say. */
export function resolveRow(given: SheetRow, target: Target, input: PlanInput): Resolved {
  const { existing, stored, stamp } = target;
  const line = withSizes(given, stored?.features ?? []);
  const { row } = line;
  const pricesIncludeVat = line.vatIncluded ?? input.pricesIncludeVat;
  const mergeInput: MergeInput = {
    images: input.images,
    documents: input.documents,
    vatPercent: target.vatPercent,
    offered: target.offered,
    library: target.library,
    structure: target.structure,
    rates: target.rates,
    currency: target.currency,
    statedIn: { prices: line.currency, cost: line.costCurrency },
    pricesIncludeVat,
    grossPercents: line.grossPercents,
    // Without those that could not be decoded, or that the owner has removed.
    pictures: target.pictures.filter((name) => {
      const image = input.images.get(name);
      return image && "id" in image && !existing?.hadPhoto(image.id);
    }),
  };
  const stated = withoutColumns(
    withoutImages(withSettledCurrency(line), input.skippedImages),
    target.unread,
    undefined,
  );
  const whole = merge(stored, stated, mergeInput);
  const inSheet = whole.product;

  if (!existing || !stored) {
    const exported = input.stamps.byCode(inSheet.code);
    const wasDeleted =
      exported && uneditedColumns(line, exported, pricesIncludeVat).length === statedIn(line.values).length;
    return {
      ...whole,
      values: stated,
      laterEdit: wasDeleted ? { row, stored: null, inSheet, columns: [] } : null,
    };
  }

  // A stamp knows documents by name alone, so it must not hold back a newer file of that name.
  const isRenewed = (column: Column): boolean =>
    column === "documents" &&
    stamp?.had(column, stored.documents) === true &&
    !existing.formerly(column).some((former) => isSameIn(column, inSheet, former));
  const unedited = stamp
    ? uneditedColumns({ ...line, values: withSettledCurrency(line) }, stamp, pricesIncludeVat).filter(
        (column) => !isRenewed(column),
      )
    : outdatedColumns({ ...line, values: stated }, existing, inSheet, stored);
  // The same number in a new currency is a new price.
  const isRecurrencied =
    inSheet.currency !== stored.currency && (target.currency !== undefined || !unedited.includes("currency"));
  const old = unedited.filter(
    (column) => !isRecurrencied || !AMOUNT_FIELDS.some((amount) => amount === column),
  );
  const oldOnes = oldSpecifications(stated, stamp, existing, inSheet);
  let values = withoutColumns(stated, old, stamp);
  if (oldOnes.length > 0)
    values = { ...values, specifications: stated.specifications?.filter((each) => !oldOnes.includes(each)) };
  const kept = values === stated ? whole : merge(stored, values, mergeInput);
  const columns = [...new Set<Column>([...old, "specifications"])].filter(
    (column) => !isSameIn(column, inSheet, kept.product),
  );
  const laterEdit =
    columns.length > 0
      ? { row, stored: { ...stored, specifications: kept.product.specifications }, inSheet, columns }
      : null;
  return input.laterEdits === "keep"
    ? { ...kept, values, laterEdit }
    : { ...whole, values: stated, laterEdit };
}

function withSizes(line: SheetRow, stored: string[]): SheetRow {
  const { sizes } = line;
  if (!sizes) return line;
  const titleOf = (feature: string): string => foldText(feature.split(":")[0] ?? "");
  const features = stored.map(
    (feature) => sizes.find((size) => titleOf(size) === titleOf(feature)) ?? feature,
  );
  return features.join() === stored.join() ? line : { ...line, values: { ...line.values, features } };
}

function withSettledCurrency({ values, currency }: SheetRow): Partial<SheetProduct> {
  if (currency === values.currency) return values;
  return currency ? { ...values, currency } : withoutColumns(values, ["currency"], undefined);
}

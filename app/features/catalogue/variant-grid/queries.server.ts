import type { Reader } from "@database/connection";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { formatBreaks } from "~/features/catalogue/products/break-notation.server";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { BLANK_VARIANT, valuesOfAxis } from "~/features/catalogue/products/variant";
import { valueList } from "~/lib/forms";
import { COLUMNS, inputName, OPTIONAL_COLUMNS } from "./columns";
import { BLANK_AXIS, BLANK_FILL, type Choices, type Grid, type Row } from "./grid";
import { joinFinishIds, withCombinations } from "./rows";
import { rowForm } from "./schema.server";

/** A plain product is its own one variant, with the id 0. */
export function variantsOf({
  variants,
  priceKurus,
  discountPriceKurus,
  stock,
  costKurus,
}: ProductDraft): Variant[] {
  return variants.length > 0
    ? variants
    : [{ ...BLANK_VARIANT, id: 0, priceKurus, discountPriceKurus, stock, costKurus }];
}

export function storedGrid(draft: ProductDraft, withCost: boolean): Grid {
  const named = draft.axes.map((name, axis) => ({
    name,
    was: name,
    added: "",
    values: valuesOfAxis(draft.variants, axis).map((text) => ({ text, was: text, change: null })),
  }));
  const axes = named.length > 0 ? named : [BLANK_AXIS];
  const form = rowForm(draft.currency);
  const rows = variantsOf(draft).map((variant): Row => {
    const shown = form.valuesOf(withCost ? variant : { ...variant, costKurus: null });
    return {
      at: axes.map(({ values }, axis) =>
        Math.max(
          0,
          values.findIndex(({ text }) => text === variant.options[axis]),
        ),
      ),
      from: variant.id,
      active: variant.active,
      cells: {
        ...Object.fromEntries(COLUMNS.map((column) => [column, valueList(shown[inputName(column)])[0]])),
        finishes: joinFinishIds(variant.finishIds),
        photo: variant.photoId ?? "",
      },
    };
  });
  return {
    axes,
    rows: withCombinations(axes, rows, false),
    columns: OPTIONAL_COLUMNS.filter((column) => rows.some(({ cells }) => cells[column])),
    withCost,
    breaks: formatBreaks(draft.quantityBreaks),
    fill: BLANK_FILL,
    picker: null,
    note: "",
  };
}

/** The product's finishes and photos, and the photos that an import gave to its variants. */
export async function choicesOf(db: Reader, { finishIds, photos, variants }: ProductDraft): Promise<Choices> {
  const photoIds = [
    ...photos.map(({ fileId }) => fileId),
    ...variants.flatMap(({ photoId }) => photoId ?? []),
  ];
  return {
    finishes: (await listFinishes(db)).filter(({ id }) => finishIds.includes(id)),
    photoIds: [...new Set(photoIds)],
  };
}

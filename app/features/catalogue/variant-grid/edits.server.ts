import type { Reader } from "@database/connection";
import { findCodeHolders, variantCode } from "~/features/catalogue/products/codes.server";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import type { ProductDraft, StoredProduct, Variant } from "~/features/catalogue/products/product";
import { discountProblem } from "~/features/catalogue/products/rules.server";
import { MAX_VARIANTS, optionKey, PLAIN_FIELDS } from "~/features/catalogue/products/variant";
import {
  axesProblem,
  valueProblem,
  variantProblems,
} from "~/features/catalogue/products/variant-rules.server";
import { foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { errorsOf } from "~/platform/forms/parse.server";
import { inputName } from "./columns";
import { rowValues, valuesName } from "./form-values";
import { isPlain, optionsAt, type Choices, type Grid, type Row } from "./grid";
import { isReplaced, matchRows } from "./identity";
import { storedGrid, variantsOf } from "./queries.server";
import { finishIdsOf } from "./rows";
import { rowForm } from "./schema.server";

/** Messages by input name. */
type Errors = Record<string, string[]>;

/** A variant, with the name of its row's inputs. */
interface Entry {
  name: string;
  variant: Variant;
}

/** What a grid changes in the product that it was opened from, which counts only if there are no errors. */
export async function editsOf(
  db: Reader,
  grid: Grid,
  { id, draft }: StoredProduct,
  choices: Choices,
): Promise<{ edits: Partial<ProductDraft>; errors: Errors }> {
  const stored = storedGrid(draft, false);
  const errors = axisErrors(grid, stored);
  const hasSoundAxes = Object.keys(errors).length === 0;
  const shared = rowForm(draft.currency).schema.safeParse({ price: "0", quantity_breaks: grid.breaks });
  Object.assign(errors, errorsOf(shared.error));
  const quantityBreaks = shared.data?.quantityBreaks ?? [];
  const entries = readRows(grid, stored, draft, errors);
  const variants = entries.map(({ variant }) => variant);

  const [first] = variants;
  if (isPlain(grid)) {
    if (!first) return { edits: {}, errors };
    const { priceKurus, discountPriceKurus, stock, costKurus } = first;
    const problem = discountProblem(priceKurus, discountPriceKurus);
    if (problem) errors["rows[0].discount_price"] = [problem];
    const edits = {
      axes: [],
      variants: [],
      quantityBreaks,
      priceKurus,
      discountPriceKurus,
      stock,
      costKurus,
    };
    return { edits, errors };
  }

  const axes = grid.axes.filter(({ values }) => values.length > 0).map(({ name }) => name);
  if (!grid.rows.some(({ active }) => active)) errors[""] = [t("admin:variantRules.noneActive")];
  if (variants.length > MAX_VARIANTS)
    errors[""] = [t("admin:variants.tooMany", { max: MAX_VARIANTS, total: variants.length })];
  // The plain product's row has taken its cost along, unless it was unticked or replaced.
  const isCostTaken = grid.rows.some(({ from, active }) => from === 0 && active);
  const edits = { axes, variants, quantityBreaks, costKurus: isCostTaken ? null : draft.costKurus };
  for (const { index, field, message } of hasSoundAxes && first
    ? variantProblems({ ...draft, ...edits })
    : []) {
    if (field !== "discountPriceKurus" && field !== "quantityBreaks") continue;
    const row = entries.find((_, nth) => nth === index);
    errors[row ? `${row.name}.${inputName(field)}` : inputName(field)] = [message];
  }
  for (const { name, variant } of entries) {
    const isOffered = variant.finishIds.every((finishId) =>
      choices.finishes.some((each) => each.id === finishId),
    );
    if (!isOffered || (variant.photoId && !choices.photoIds.includes(variant.photoId)))
      errors[`${name}.finishes`] = [t("admin:variants.choiceGone")];
  }
  return { edits, errors: { ...errors, ...(await codeErrors(db, id, draft.code, entries)) } };
}

function axisErrors({ axes }: Grid, stored: Grid): Errors {
  const errors: Errors = {};
  const names: string[] = [];
  for (const [index, axis] of axes.entries()) {
    if (axis.values.length === 0) {
      if (axis.name) errors[`axes[${index}].added`] = [t("admin:variants.noValues")];
      continue;
    }
    const problem = axesProblem([...names, axis.name]);
    if (problem) errors[`axes[${index}].name`] = [problem];
    else names.push(axis.name);

    const keys = axis.values.map(({ text }) => optionKey(text));
    for (const [place, value] of axis.values.entries()) {
      const message =
        (value.text === "" && t("admin:variants.blankValue")) ||
        (keys.indexOf(optionKey(value.text)) < place && t("admin:variants.repeatedValue")) ||
        valueProblem(value.text) ||
        (!value.change && isReplaced(value, axis, stored) && t("admin:variants.change.unanswered"));
      if (message) errors[`${valuesName(index)}[${place}].text`] = [message];
    }
  }
  return errors;
}

/** The rows that are ticked or stored, and could be read. The others' errors go into `errors`. */
function readRows(grid: Grid, stored: Grid, draft: ProductDraft, errors: Errors): Entry[] {
  const { schema } = rowForm(draft.currency);
  const matches = matchRows(grid, stored);
  const variantFor = (row?: Row): Variant | undefined => variantsOf(draft).find(({ id }) => id === row?.from);
  return grid.rows.flatMap((typed, index): Entry[] => {
    const row = isPlain(grid) ? plainRow(typed) : typed;
    const same = variantFor(matches[index]);
    if (!row.active && !same) return [];
    const name = `rows[${index}]`;
    const keptPrice = row.active ? "" : (matches[index]?.cells.priceKurus ?? "");
    const values = { price: keptPrice, ...rowValues(row), ...(!grid.withCost && { cost: "" }) };
    const parsed = schema.safeParse(values);
    if (!parsed.success) {
      for (const [input, messages] of Object.entries(errorsOf(parsed.error)))
        errors[`${name}.${input}`] = messages;
      if (!values.price && !isPlain(grid)) errors[`${name}.price`] = [t("admin:variants.noPrice")];
      return [];
    }

    const origin = same ?? variantFor(row);
    const options = optionsAt(grid.axes, row.at);
    // A code that was made from other values would lead an old link or sheet to this combination.
    const isStale =
      !same && origin && parsed.data.code === origin.code && isMadeFromOthers(origin, options, draft.code);
    const variant = {
      ...parsed.data,
      id: same?.id ?? null,
      options,
      active: row.active,
      code: isStale ? "" : parsed.data.code,
      costKurus: grid.withCost ? parsed.data.costKurus : (origin?.costKurus ?? null),
      photoId: row.cells.photo || null,
      finishIds: finishIdsOf(row),
    };
    // Left blank, a stored variant would keep the code that was just cleared.
    if (same && !variant.code && same.code !== "") variant.code = variantCode(draft.code, options);
    return [{ name, variant }];
  });
}

/** A maker's own code stays for as long as the values that it ends in do. */
function isMadeFromOthers({ code, options }: Variant, values: string[], productCode: string): boolean {
  const isReplaced = options.some((option) => !values.includes(option));
  return (
    code === variantCode(productCode, options) || (isReplaced && code.endsWith(variantCode("", options)))
  );
}

function plainRow(row: Row): Row {
  const cells = Object.fromEntries(PLAIN_FIELDS.map((column) => [column, row.cells[column]]));
  return { ...row, active: true, cells };
}

async function codeErrors(
  db: Reader,
  productId: number,
  productCode: string,
  entries: Entry[],
): Promise<Errors> {
  const coded = entries.filter(({ variant }) => variant.code !== "");
  const holders = await findCodeHolders(
    db,
    coded.map(({ variant }) => variant.code),
  );
  const seen = new Set([foldCase(productCode)]);
  const errors: Errors = {};
  for (const { name, variant } of coded) {
    const key = foldCase(variant.code);
    const holder = holders.find((each) => each.codeKey === key && each.productId !== productId);
    const input = `${name}.${PRODUCT_FIELDS.code.input}`;
    if (holder) errors[input] = [t("admin:products.codeTaken", { name: holder.name })];
    else if (seen.has(key)) errors[input] = [t("admin:variants.repeatedCode")];
    seen.add(key);
  }
  return errors;
}

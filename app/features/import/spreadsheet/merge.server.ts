import { isDeepStrictEqual } from "node:util";
import { inCurrency, withAmounts } from "~/features/catalogue/products/amounts";
import type { GrossPrice } from "~/features/catalogue/products/gross-prices.server";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import type { Currency } from "~/lib/currency";
import { convert, type Rates } from "~/lib/exchange";
import { removeVat } from "~/lib/money";
import { filled } from "~/lib/records";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Problem } from "./checks.server";
import {
  BLANK_PRODUCT,
  isBlank,
  type Column,
  type SheetFinish,
  type SheetImage,
  type SheetProduct,
} from "./columns";
import type { SheetDocuments } from "./documents.server";
import { meantFinish, type FinishLibrary } from "./finish-names";
import { exportedImageName, type SheetImages } from "./images.server";
import { formatOptions, optionsKey } from "./options.server";
import { mergeStructure, type Structure } from "./structure/merge.server";

const PRICE_COLUMNS = ["priceKurus", "discountPriceKurus"] as const;

export interface MergeInput {
  images: SheetImages;
  documents: SheetDocuments;
  /** The site's rate, or for a variant its product's. */
  vatPercent: number;
  library: FinishLibrary;
  structure: Structure;
  /** The product's finishes, which a cell may name without their group. */
  offered: SheetFinish[];
  pricesIncludeVat: boolean;
  grossPercents?: number[];
  rates: Rates;
  /** For a variant: its product's. */
  currency?: Currency;
  /** What the row's amounts are in, where it says. */
  statedIn: { prices?: Currency; cost?: Currency };
  /** A workbook's pictures for this row, by their names in `images`. */
  pictures: string[];
}

export interface Merged {
  product: SheetProduct;
  grossPrices: GrossPrice[];
}

/** A product or variant as it would be after a row's values, with its prices net and its images named as export names them. */
export function merge(
  stored: SheetProduct | undefined,
  given: Partial<SheetProduct>,
  input: MergeInput,
): Merged & { problems: Problem[] } {
  const currency = input.currency ?? given.currency ?? stored?.currency ?? "TRY";
  const values = convertedTo(currency, given, input);
  const product = filled(BLANK_PRODUCT, stored ? inCurrency(stored, currency, input.rates) : {}, values);
  product.currency = currency;
  const vatPercent = product.vatPercent ?? input.vatPercent;
  const grossPrices: GrossPrice[] = [];
  const toNet = (grossKurus: number): number => {
    const netKurus = removeVat(grossKurus, vatPercent);
    grossPrices.push({ netKurus, vatPercent, grossKurus });
    return netKurus;
  };
  if (input.pricesIncludeVat) {
    for (const column of PRICE_COLUMNS) if (values[column]) product[column] = toNet(values[column]);
    if (values.quantityBreaks)
      product.quantityBreaks = values.quantityBreaks.map((each) =>
        "priceKurus" in each ? { from: each.from, priceKurus: toNet(each.priceKurus) } : each,
      );
  }
  if (values.finishes?.some(({ name }) => meantFinish(name, input.offered, input.library) !== name))
    product.finishes = values.finishes.map(({ name, swatch }) => ({
      name: meantFinish(name, input.offered, input.library),
      swatch,
    }));

  const asExported = ({ file, finish }: SheetImage): SheetImage => {
    const image = input.images.get(file);
    return {
      file: image && "id" in image ? exportedImageName(image.id) : file,
      finish: finish && meantFinish(finish, product.finishes, input.library),
    };
  };
  // Embedded pictures are often small, so they never replace the product's photos.
  const named = values.images ? values.images.map(asExported) : product.images;
  const all = [...named, ...input.pictures.map((file) => asExported({ file, finish: null }))];
  const images = all
    .filter((image, index) => all.findIndex(({ file }) => file === image.file) === index)
    .slice(0, Math.max(named.length, PRODUCT_PHOTOS.max));

  // The Renkler column decides the finishes. When it is blank, a photo's finish is added to the product.
  product.images = images.map((image) => {
    const { finish } = image;
    if (finish === null || product.finishes.some(({ name }) => foldText(name) === foldText(finish)))
      return image;
    if (values.finishes) return { ...image, finish: null };
    product.finishes = [...product.finishes, { name: finish, swatch: null }];
    return image;
  });
  const problems = mergeStructure(product, stored, values, input.structure);
  const [stated] = input.grossPercents ?? [];
  if (grossPrices.length > 0 && stated !== undefined && !input.grossPercents?.includes(vatPercent))
    problems.push(["priceKurus", t("sheet:vat.otherRate", { stated, own: vatPercent })]);
  if (values.documents) {
    const resolved = input.documents.resolve(values.documents, stored?.documents ?? []);
    product.documents = resolved.documents;
    problems.push(...resolved.problems.map((message): Problem => ["documents", message]));
  }
  return { product, grossPrices, problems };
}

/** A row's amounts are in another currency than its product only for a cost, or where the panel has changed it since. */
function convertedTo(
  currency: Currency,
  values: Partial<SheetProduct>,
  { statedIn, rates }: MergeInput,
): Partial<SheetProduct> {
  const { prices = currency, cost = prices } = statedIn;
  if (prices === currency && cost === currency) return values;
  const converted = withAmounts(values, (amount) => convert(amount, prices, currency, rates));
  return values.costKurus
    ? { ...converted, costKurus: convert(values.costKurus, cost, currency, rates) }
    : converted;
}

/** Categories and finishes are the same under any spelling, and finishes in any order. */
export function isSameIn(column: Column, a: SheetProduct, b: SheetProduct): boolean {
  if (a[column] === b[column] || (isBlank(a[column]) && isBlank(b[column]))) return true;
  if (column === "options" && formatOptions(a.options) === formatOptions(b.options)) return true;
  return isDeepStrictEqual(comparable(a, column), comparable(b, column));
}

function comparable(product: SheetProduct, column: Column): unknown {
  if (column === "category" || column === "collection") return foldText(product[column] ?? "");
  if (column === "otherCategories") return new Set(product.otherCategories.map(foldText));
  if (column === "specifications")
    return new Map(product.specifications.map(({ name, value }) => [name, value]));
  if (column === "finishes") return new Set(product.finishes.map(({ name }) => foldText(name)));
  if (column === "options") return optionsKey(product.options);
  if (column === "images")
    return product.images.map(({ file, finish }) => [file, finish && foldText(finish)]);
  return product[column];
}

import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { ruleOf } from "~/features/catalogue/products/rules.server";
import type { SheetProduct, SheetRow, SheetSpecification } from "~/features/import/spreadsheet/columns";
import { htmlToText, withoutEntities } from "~/features/import/spreadsheet/html.server";
import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import { lookOf } from "~/features/import/spreadsheet/matching.server";
import type { PriceMeaning } from "~/features/import/spreadsheet/meaning/prices.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import type { ReadSpecification } from "~/features/import/spreadsheet/structure/specification-columns.server";
import type { Table } from "~/features/import/spreadsheet/table";
import { toHundredths } from "~/features/import/spreadsheet/typed-cells.server";
import { groupsOf } from "~/lib/collections";
import { distinctNames, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { arrangeOffers, type Arrangement, type OfferGroup } from "./axes.server";
import { categoryValues } from "./categories.server";
import { payable, type Measures, type Offer, type ShopProduct } from "./shop.server";
import { asSpecification, readChosenColumns, specificationsFor } from "./specifications.server";

type Values = Partial<SheetProduct>;

interface ShopContext {
  table: Table;
  /** By position, the columns that the owner made specifications. */
  chosen: Map<number, ReadSpecification>;
  known: Known;
  meaning: PriceMeaning;
  notes: RowNotes;
}

interface Arranged {
  product: ShopProduct;
  arrangement: Arrangement;
  offerCodes: string[];
  /** Stands in for a missing code. */
  key: string;
  storedAxes: string[];
  isUnknown: boolean;
}

interface Reading extends ShopContext {
  /** By folded name. */
  specifications: Map<string, ReadSpecification>;
  rules: Record<"tags" | "features", ReturnType<typeof ruleOf>>;
  /** Whether nothing else in the file has this code. */
  isOwnCode(code: string): boolean;
}

/** A row for each product, followed by one for each of its variants. */
export function shopRows(
  products: ShopProduct[],
  context: ShopContext,
): { rows: SheetRow[]; specifications: ReadSpecification[] } {
  const names = repeatedIn(products.map(({ name }) => foldText(name)));
  const codes = repeatedIn(
    products.flatMap(({ code, offers }) =>
      [code ?? "", ...new Set(offers.map((offer) => offer.code))].map(lookOf),
    ),
  );
  const arranged = products.map((product) => arrange(product, names.has(foldText(product.name)), context));
  const details = arranged.flatMap(({ arrangement }) => arrangement.details);
  const specifications = specificationsFor(details, context.known, [...context.chosen.values()]);
  const reading: Reading = {
    ...context,
    specifications,
    rules: { tags: ruleOf(PRODUCT_FIELDS.tags), features: ruleOf(PRODUCT_FIELDS.features) },
    isOwnCode: (code) => !codes.has(lookOf(code)),
  };
  return {
    rows: arranged.flatMap((each) => rowsOf(each, reading)),
    specifications: [...specifications.values()],
  };
}

function repeatedIn(keys: string[]): Set<string> {
  return new Set(groupsOf(keys, (key) => key).flatMap(([key, again]) => (again === undefined ? [] : key)));
}

function arrange(
  product: ShopProduct,
  hasNamesake: boolean,
  { known, meaning, notes }: ShopContext,
): Arranged {
  const offerCodes = [...new Set(product.offers.flatMap(({ code }) => code || []))];
  const key = hasNamesake ? product.key : "";
  const handles = [product.code ?? "", ...offerCodes, key].filter(Boolean);
  if (!product.code && !key) handles.push(withoutEntities(product.name));
  const storedAxes = handles.map(known.axesOf).find((axes) => axes.length > 0) ?? [];
  const isUnknown = storedAxes.length === 0 && !handles.some(known.isProduct);
  const arrangement = arrangeOffers(product, { storedAxes, isNew: isUnknown, meaning, notes });
  return { product, arrangement, offerCodes, key, storedAxes, isUnknown };
}

function rowsOf(arranged: Arranged, reading: Reading): SheetRow[] {
  const { product, arrangement, offerCodes, key, storedAxes, isUnknown } = arranged;
  const { known, meaning, notes } = reading;
  const { row, offers } = product;
  const name = withoutEntities(product.name);
  const chosen = readChosenColumns(product, reading.table, reading.chosen, notes);
  const { groups } = arrangement;
  const hasVariants = arrangement.axes.length > 0;
  const isShared = groups.length > 1 && offerCodes.length === 1 && offers.every(({ code }) => code);
  const code = (product.code ?? ((!hasVariants || isShared) && offerCodes[0])) || key;
  const isNew = hasVariants ? isUnknown : storedAxes.length === 0 && !known.isProduct(code || name);
  const problems = [
    ...product.problems,
    ...[...new Set(offers.flatMap((offer) => (offer.priceKurus === undefined ? [] : offer.row)))].flatMap(
      (priced) => meaning.of(priced).problems,
    ),
    ...arrangement.problems,
    ...chosen.problems,
  ];
  const [first] = groups;
  const values: Values = {
    code: code || undefined,
    name: name || undefined,
    active: offers.length > 0 && offers.every(({ active }) => active === false) ? false : product.active,
    vatPercent: first?.offers[0].vatPercent,
    currency: first && meaning.of(first.offers[0].row).currency,
    ...categoryValues(product, notes),
    ...textValues(product, arrangement, chosen.specifications, reading),
    ...(first && !hasVariants && soldValues(first, groups, notes)),
    ...measureValues(product.measures),
  };

  // Shops allow a product with no category or price, but a new product here needs both.
  const isUnpriced = isNew && groups.every((group) => group.offers[0].priceKurus === undefined);
  if (isNew && problems.length === 0) {
    if (!values.category) notes.add("noCategory", row);
    values.category ||= t("sheet:shops.defaultCategory");
    if (isUnpriced) {
      notes.add("noPrice", row);
      Object.assign(values, { priceKurus: hasVariants ? undefined : 0, priceHidden: true });
    }
  }
  const vatOf = (group: OfferGroup): boolean | undefined => meaning.of(group.offers[0].row).vatIncluded;
  const specified = values.specifications?.map((each) => each.name) ?? [];
  const shop = { notFeatures: [...specified, ...(product.hiddenAttributes ?? [])] };
  const parent: SheetRow = { row, problems, values: stated(values), otherCodes: offerCodes, shop };
  if (!hasVariants) {
    if (offerCodes.length > 1) notes.add("mergedCodes", row);
    return [{ ...parent, vatIncluded: first && vatOf(first) }];
  }

  const repeated = repeatedIn(groups.flatMap((group) => codesOf(group).map(lookOf)));
  const variants = groups.map((group): SheetRow => {
    const [offer] = group.offers;
    const [only = "", ...others] = codesOf(group);
    const isOwn = others.length === 0 && reading.isOwnCode(only) && !repeated.has(lookOf(only));
    if (others.length > 0) notes.add("mergedCodes", row);
    else if (only && !isOwn && lookOf(only) !== lookOf(code)) notes.add("sharedCodes", offer.row);
    const own: Values = {
      code: (isOwn && only) || undefined,
      options: group.options,
      finishes: group.finishes,
      active: group.active,
      vatPercent: offer.vatPercent,
      currency: meaning.of(offer.row).currency,
      ...soldValues(group, groups, notes),
      ...(isUnpriced && { priceKurus: 0 }),
    };
    return { row: offer.row, parent, problems: [], values: stated(own), vatIncluded: vatOf(group) };
  });
  return [parent, ...variants];
}

function codesOf({ offers }: OfferGroup): string[] {
  return [...new Set(offers.flatMap(({ code }) => code || []))];
}

function stated(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

function textValues(
  product: ShopProduct,
  { facts, details }: Arrangement,
  chosen: SheetSpecification[],
  reading: Reading,
): Values {
  const { notes, rules } = reading;
  const { row } = product;
  const specifications: SheetSpecification[] = [];
  const features: string[] = [];
  for (const detail of details) {
    const column = reading.specifications.get(foldText(detail.name));
    const specification = column && asSpecification(detail, column);
    if (specification) specifications.push(specification);
    else features.push(`${detail.name}: ${detail.values.join(", ")}`);
  }
  if (features.length > 0) notes.add("unfitAttributes", row);
  specifications.push(...chosen);
  const description = htmlToText(product.html);
  const tags = distinctNames(product.tags.slice(0, 250).map(withoutEntities));
  const values: Values = {
    specifications: specifications.length > 0 ? specifications : undefined,
    features: features.length > 0 ? features : undefined,
    description: description || undefined,
    tags: tags.length > 0 ? tags : undefined,
    ...facts,
  };
  for (const column of ["tags", "features"] as const) {
    const items = values[column];
    if (!items || rules[column].safeParse(items).success) continue;
    notes.add("shortened", row);
    values[column] = items.reduce<string[]>(
      (kept, item) => (rules[column].safeParse([...kept, item]).success ? [...kept, item] : kept),
      [],
    );
  }
  if (description.length > PRODUCT_FIELDS.description.max) {
    notes.add("shortened", row);
    values.description = `${description.slice(0, PRODUCT_FIELDS.description.max - 1).replace(/\s\S*$/, "")}…`;
  }
  return values;
}

function soldValues(group: OfferGroup, all: OfferGroup[], notes: RowNotes): Values {
  const [offer] = group.offers;
  const { priceKurus } = offer;
  const discountPriceKurus = payable(offer) === priceKurus ? null : payable(offer);
  return {
    ...measureValues(offer.measures),
    stock: stockOf(group, all, notes),
    ...(priceKurus !== undefined && { priceKurus }),
    ...(priceKurus !== undefined && offer.discountPriceKurus !== undefined && { discountPriceKurus }),
  };
}

function measureValues(measures: Measures): Values {
  return Object.fromEntries(
    Object.entries(measures).map(([column, value]) => [
      column,
      value < 0 ? value : Math.max(0.01, toHundredths(value)),
    ]),
  );
}

/** A count that several variants draw on belongs to none of them, so they are only in stock or not. */
function stockOf(group: OfferGroup, all: OfferGroup[], notes: RowNotes): Offer["stock"] {
  const counted = groupsOf(group.offers, ({ stockRow }) => stockRow)
    .map(([offer]) => offer)
    .filter(({ stock }) => stock !== undefined);
  if (counted.length === 0) return undefined;
  const shared = counted.find(
    ({ stock, stockRow }) =>
      (stock ?? 0) > 0 && all.some((other) => other !== group && other.stockRows.has(stockRow)),
  );
  if (shared) notes.add("sharedStock", shared.stockRow);
  if (shared || counted.some(({ stock }) => stock === null)) return null;
  return counted.reduce((sum, { stock }) => sum + Math.max(0, stock ?? 0), 0);
}

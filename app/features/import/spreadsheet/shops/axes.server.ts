import { MAX_FINISH_NAME_LENGTH } from "~/features/catalogue/finishes/finish";
import { MAX_AXES, MAX_AXIS_LENGTH, MAX_VARIANTS, optionKey } from "~/features/catalogue/products/variant";
import type {
  RowProblem,
  SheetFinish,
  SheetOption,
  SheetProduct,
} from "~/features/import/spreadsheet/columns";
import type { PriceMeaning } from "~/features/import/spreadsheet/meaning/prices.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import { asAxis, asValue, isAbout } from "~/features/import/spreadsheet/options.server";
import { groupsOf } from "~/lib/collections";
import { distinctNames, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { payable, type Offer, type ShopProduct } from "./shop.server";
import type { Detail } from "./specifications.server";

const MOST_VALUES = 250;
/** Combinations with their colours, which "any value" multiplies. */
const MOST_OFFERS = 25 * MAX_VARIANTS;

interface Attribute {
  /** As the offers name it. */
  key: string;
  name: string;
  values: string[];
}

/** The offers that become one variant, or the product itself. They have one price. */
export interface OfferGroup {
  offers: [Offer, ...Offer[]];
  options: SheetOption[];
  /** Empty where it comes in all of the product's. */
  finishes: SheetFinish[] | undefined;
  active: boolean | undefined;
  stockRows: Set<number>;
}

export interface Arrangement {
  /** Empty for a plain product. */
  axes: string[];
  groups: OfferGroup[];
  /** What the other attributes say of the product. */
  facts: Partial<Pick<SheetProduct, "finishes" | "material">>;
  details: Detail[];
  problems: RowProblem[];
}

interface Context {
  storedAxes: string[];
  isNew: boolean;
  meaning: PriceMeaning;
  notes: RowNotes;
}

/** Decides which of a product's attributes are axes, which are finishes, and which only describe it. */
export function arrangeOffers(product: ShopProduct, context: Context): Arrangement {
  const { storedAxes, isNew, meaning, notes } = context;
  const priceOf = new Map(
    product.offers.map((offer) => [
      offer.row,
      [offer.priceKurus, payable(offer), offer.vatPercent, meaning.of(offer.row).vatIncluded].join(),
    ]),
  );
  const isOnePrice = (offers: Offer[]): boolean =>
    new Set(offers.filter(isOnSale).map(({ row }) => priceOf.get(row))).size < 2;
  const isStored = ({ name }: Attribute): boolean =>
    storedAxes.some((axis) => [axis, ...axis.split(" / ")].map(foldText).includes(foldText(name)));

  let offers = forSale(product.offers, notes);
  if (offers.every(({ options }) => options.size === 0) && (!isOnePrice(offers) || storedAxes.length > 0))
    offers = withLabels(offers, storedAxes);
  const attributes = attributesOf(product, offers);
  // Variants without prices cannot take the place of a stored product's price.
  const mayVary = isNew || storedAxes.length > 0 || offers.some(({ priceKurus }) => priceKurus !== undefined);
  const chosen = attributes.filter(({ key }) => offers.some(({ options }) => options.has(key)));
  const all = withEveryValue(offers, chosen, product.hasAnyValues);
  if (all.length > MOST_OFFERS) {
    const message = t("admin:variantRules.tooMany", { max: MAX_VARIANTS });
    return {
      axes: [],
      groups: [],
      facts: {},
      details: [],
      problems: [{ row: product.row, column: "options", message }],
    };
  }

  const split = (by: Attribute[]): [Offer, ...Offer[]][] =>
    groupsOf(all, ({ options }) => by.map(({ key }) => optionKey(options.get(key) ?? "")).join("\n"));
  let axes = mayVary ? chosen.filter((each) => isStored(each) || split([each]).length > 1) : [];
  for (const colour of axes.filter((each) => isAbout(each.name, "colour") && !isStored(each))) {
    const others = axes.filter((each) => each !== colour);
    if (split(others).every(isOnePrice)) axes = others;
  }
  // Two prices for one combination stay two rows, which the plan then refuses.
  if (axes.length === 0 && !isOnePrice(all)) axes = chosen;
  const parts = split(axes).flatMap((part) =>
    isOnePrice(part) ? [part] : groupsOf(part.filter(isOnSale), ({ row }) => priceOf.get(row)),
  );

  const rest = attributes.filter((each) => !axes.includes(each));
  const colours = rest.filter((each) => isAbout(each.name, "colour"));
  const finishesOf = (offered: Offer[]): SheetFinish[] =>
    colours.flatMap(({ key, name, values }) => {
      const names = chosen.some((each) => each.key === key)
        ? distinctNames(
            [...new Set(offered.map(({ options }) => options.get(key) ?? ""))].slice(0, MOST_VALUES),
          )
        : values;
      return names.map((value) => ({ name: colours.length > 1 ? `${name}: ${value}` : value, swatch: null }));
    });
  const anyOnSale = all.some(isOnSale);
  const finishes = finishesOf(anyOnSale ? all.filter(isOnSale) : all);
  const groups = parts.map((part): OfferGroup => {
    const [first, ...others] = part.filter(isOnSale);
    const own: OfferGroup["offers"] = first ? [first, ...others] : part;
    const narrowed = first ? finishesOf(own) : finishes;
    return {
      offers: own,
      options: optionsOf(own[0], axes),
      finishes: colours.length === 0 ? undefined : narrowed.length < finishes.length ? narrowed : [],
      // A product that has no variant on sale is itself Pasif.
      active: anyOnSale ? own[0].active : undefined,
      stockRows: new Set(own.map(({ stockRow }) => stockRow)),
    };
  });
  const open = rest.filter(
    (each) => !colours.includes(each) && !chosen.includes(each) && isFreeChoice(product, each),
  );
  const offered = [
    ...finishes,
    ...open.flatMap(({ name, values }) =>
      values.map((value) => ({ name: `${name}: ${value}`, swatch: null })),
    ),
  ];
  const described = rest.filter((each) => !open.includes(each) && !colours.includes(each));
  const material = described.find((each) => isAbout(each.name, "material"));
  const details = described.filter((each) => each !== material);
  const facts = {
    ...(material && { material: material.values.join(", ") }),
    ...(offered.length > 0 && { finishes: offered }),
  };
  return { axes: axes.map(({ name }) => name), groups, facts, details, problems: [] };
}

/** Chosen at no charge, so it becomes a finish group if its names fit one. As an axis it would cost the offers their codes. */
function isFreeChoice({ attributes }: ShopProduct, { key, name, values }: Attribute): boolean {
  return (
    attributes.some((each) => each.name === key && each.isOpen) &&
    values.length > 1 &&
    [name, ...values].every((text) => text.length <= MAX_FINISH_NAME_LENGTH && !/[|;]/.test(text))
  );
}

function isOnSale({ active }: Offer): boolean {
  return active !== false;
}

/** Beside variants that have a price, one without is not for sale. */
function forSale(offers: Offer[], notes: RowNotes): Offer[] {
  const priced = offers.filter(({ priceKurus }) => priceKurus);
  if (priced.length === 0) return offers;
  for (const { row, priceKurus } of offers) if (!priceKurus) notes.add("unpricedVariant", row);
  return priced;
}

/** Where the shop does not say how its variants differ, their names or else their codes are the values. */
function withLabels(offers: Offer[], storedAxes: string[]): Offer[] {
  if (offers.length === 1) return offers;
  const field = (["name", "code"] as const).find(
    (key) => new Set(offers.map((offer) => offer[key]).filter(Boolean)).size === offers.length,
  );
  const axis = storedAxes.length === 1 && storedAxes[0] ? storedAxes[0] : t("sheet:variants.anyAxis");
  return offers.map((offer, index) => ({
    ...offer,
    options: new Map([[axis, field ? offer[field] : String(index + 1)]]),
  }));
}

function attributesOf({ attributes }: ShopProduct, offers: Offer[]): Attribute[] {
  const pairs = [
    ...attributes.flatMap(({ name, values }) => values.map((value) => [name, value] as const)),
    ...offers.flatMap(({ options }) => [...options]),
  ];
  return groupsOf(
    pairs.filter(([key, value]) => key && value),
    ([key]) => key,
  ).map((group) => ({
    key: group[0][0],
    name: asAxis(group[0][0]),
    values: distinctNames([...new Set(group.map(([, value]) => value))].slice(0, MOST_VALUES)),
  }));
}

/** An offer that leaves an attribute open stands for each value that no other offer names. */
function withEveryValue(offers: Offer[], attributes: Attribute[], isAny: boolean): Offer[] {
  const openIn = ({ options }: Offer): Attribute[] => attributes.filter(({ key }) => !options.has(key));
  if (offers.every((offer) => openIn(offer).length === 0)) return offers;
  const keyOf = ({ options }: Offer): string =>
    attributes.map(({ key }) => optionKey(options.get(key) ?? "")).join("\n");
  const taken = new Set<string>();
  const all: Offer[] = [];
  for (const offer of offers.toSorted((a, b) => openIn(a).length - openIn(b).length)) {
    const open = openIn(offer);
    let copies = [offer];
    for (const { key, values } of open)
      copies = copies
        .flatMap((copy) =>
          (isAny ? values : [t("sheet:variants.standard")]).map((value) => ({
            ...copy,
            options: new Map(copy.options).set(key, value),
          })),
        )
        .slice(0, MOST_OFFERS + 1);
    for (const copy of copies) {
      if (isAny && open.length > 0 && taken.has(keyOf(copy))) continue;
      if (isOnSale(copy)) taken.add(keyOf(copy));
      if (all.push(copy) > MOST_OFFERS) return all;
    }
  }
  return all.sort((a, b) => a.row - b.row);
}

/** Axes beyond the limit share the last one, as in "Tabla / Ayak: Mermer / Siyah". */
function optionsOf({ options }: Offer, axes: Attribute[]): SheetOption[] {
  const all = axes.map(({ key, name }) => ({ axis: name, value: asValue(options.get(key) ?? "") }));
  if (all.length <= MAX_AXES) return all;
  const joined = all.splice(MAX_AXES - 1);
  const axis = joined.map((each) => each.axis).join(" / ");
  const value = joined.map((each) => each.value).join(" / ");
  return [...all, { axis: axis.length > MAX_AXIS_LENGTH ? t("sheet:variants.anyAxis") : axis, value }];
}

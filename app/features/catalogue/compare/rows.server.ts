import { categoryLabels } from "~/features/catalogue/category-tree/labels";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { getCollections } from "~/features/catalogue/collections/queries.server";
import { finishGroups } from "~/features/catalogue/finishes/finish";
import { finishesOnSale, getNarrowings } from "~/features/catalogue/finishes/on-sale.server";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import type { ProductCardData } from "~/features/catalogue/listing/cards.server";
import type { Field } from "~/features/catalogue/products/field";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { availabilityOf, type ProductDraft } from "~/features/catalogue/products/product";
import { asVariant, optionKey, valuesOfAxis } from "~/features/catalogue/products/variant";
import type { StoredVariant } from "~/features/catalogue/products/variants.server";
import { getSpecifications } from "~/features/catalogue/specifications/queries.server";
import { BUILT_IN_ROWS } from "~/features/catalogue/specifications/rows.server";
import { sortedChoices, valueText } from "~/features/catalogue/specifications/specification";
import { getMarket } from "~/features/pricing/prices/market.server";
import { publicPrice } from "~/features/pricing/prices/price";
import { groupsOf } from "~/lib/collections";
import { formatterIn } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { ComparedRow, Item } from "./comparison";

const ITEMS_SHOWN = 8;

export interface Compared {
  card: ProductCardData;
  draft: ProductDraft;
}

interface Column extends Compared {
  /** The active ones. */
  variants: StoredVariant[];
  /** The product in each of them, or else by itself. */
  sold: ProductDraft[];
}

type Named = [label: string, items: Item[]];

/** Without the rows in which no product has anything. */
export async function comparedRows(app: App, products: Compared[]): Promise<ComparedRow[]> {
  const columns = products.map(({ card, draft }): Column => {
    const variants = draft.variants.filter((each): each is StoredVariant => each.active);
    const sold = variants.length > 0 ? variants.map((variant) => asVariant(draft, variant)) : [draft];
    return { card, draft, variants, sold };
  });
  const row = (label: string, textsOf: (column: Column) => (string | undefined)[]): ComparedRow =>
    rowOf(
      label,
      columns.map((column) => itemsOf(textsOf(column))),
    );
  const [market, now] = [await getMarket(app), app.now()];
  const categories = categoryLabels(await getCategoryTree(app));
  const collections = await getCollections(app);
  const finishes = await getFinishes(app);
  const narrowings = await getNarrowings(app);

  return [
    row(t("compare:rows.price"), ({ card: { id, price }, draft, variants }) => {
      if (!price) return [t("site:price.onRequest")];
      const others = variants.flatMap(
        (variant) => publicPrice({ ...draft, id }, market, now, { variant })?.netKurus ?? [],
      );
      return [rangeOf([price.netKurus, ...others], formatterIn(market.currency))];
    }),
    row(t("compare:rows.availability"), ({ sold }) => sold.map(availabilityText)),
    ...(columns.some(({ draft }) => draft.minQuantity > 1)
      ? [
          row(t("compare:rows.minQuantity"), ({ draft }) => [
            t("compare:pieces", { total: formatNumber(draft.minQuantity) }),
          ]),
        ]
      : []),
    row(t("compare:rows.category"), ({ card, draft }) => [
      card.category ? categories.get(draft.categoryId) : undefined,
    ]),
    row(t("compare:rows.collection"), ({ draft }) => [
      collections.find(({ id }) => id === draft.collectionId)?.name,
    ]),
    ...BUILT_IN_ROWS.map((key) => row(t(`specs.${key}`), ({ sold }) => [builtInText(key, sold)])),
    ...(await getSpecifications(app)).map((specification) =>
      row(specification.name, ({ draft }) => {
        const own = draft.specifications.filter((each) => each.specificationId === specification.id);
        return sortedChoices(own.map(({ value }) => valueText(specification, value)));
      }),
    ),
    ...rowsByName(columns, ({ draft, variants }) =>
      draft.axes.map((axis, nth) => [axis, itemsOf(valuesOfAxis(variants, nth))]),
    ),
    ...rowsByName(columns, ({ card, draft }) => {
      const offered = finishes.filter(({ id }) => draft.finishIds.includes(id));
      return finishGroups(finishesOnSale(offered, narrowings.get(card.id))).map((group) => [
        group.name || t("site:product.finish"),
        group.finishes.map(({ name, swatch, photo }) => ({ text: name, swatch, photo })),
      ]);
    }),
  ].filter(({ cells }) => cells.some(({ items }) => items.length > 0));
}

function itemsOf(texts: (string | undefined)[]): Item[] {
  return [...new Set(texts)].flatMap((text) => (text ? { text } : []));
}

function rowOf(label: string, cells: Item[][]): ComparedRow {
  const contents = cells.map((items) =>
    items
      .map(({ text }) => optionKey(text))
      .toSorted()
      .join("\n"),
  );
  return {
    label,
    cells: cells.map((items) => ({
      items: items.slice(0, ITEMS_SHOWN),
      more: Math.max(0, items.length - ITEMS_SHOWN),
    })),
    differs: new Set(contents).size > 1,
  };
}

/** Axes and finish groups, which products have in common only by name. */
function rowsByName(columns: Column[], namedOf: (column: Column) => Named[]): ComparedRow[] {
  const named = columns.flatMap((column) =>
    namedOf(column).map(([label, items]) => ({ column, label, items })),
  );
  return groupsOf(named, ({ label }) => foldText(label)).map((group) =>
    rowOf(
      group[0].label,
      columns.map((column) => group.flatMap((each) => (each.column === column ? each.items : []))),
    ),
  );
}

function rangeOf(values: number[], format: (value: number) => string): string {
  return [...new Set([Math.min(...values), Math.max(...values)])].map(format).join(" – ");
}

function builtInText(key: (typeof BUILT_IN_ROWS)[number], sold: ProductDraft[]): string | undefined {
  const values = sold.map((each) => each[key]).filter(Boolean);
  const [first] = values;
  if (typeof first !== "number") return first === true ? t("yes") : first || undefined;
  const { unit }: Field = PRODUCT_FIELDS[key];
  const range = rangeOf(values.map(Number), formatNumber);
  return unit ? `${range} ${t(`units.${unit}`)}` : range;
}

function availabilityText(product: ProductDraft): string {
  if (product.stock !== null) return t(`site:product.${availabilityOf(product)}`);
  // Untracked stock is not known to be on the shelf.
  return product.leadTimeDays
    ? t("site:product.deliveredIn", { days: product.leadTimeDays })
    : t("site:product.untracked");
}

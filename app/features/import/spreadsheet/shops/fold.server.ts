import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { isUncategorised } from "~/features/import/spreadsheet/cells.server";
import type { SheetProduct, SheetRow } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import { htmlToText, withoutEntities } from "~/features/import/spreadsheet/html.server";
import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import type { PriceMeaning } from "~/features/import/spreadsheet/meaning/prices.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import { toHundredths } from "~/features/import/spreadsheet/typed-cells.server";
import { ruleOf } from "~/features/catalogue/products/rules.server";
import { distinctNames, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { type ShopProduct, type Variant } from "./shop.server";

type Values = Partial<SheetProduct>;

/** Merges each product and its variants into one row. */
export function foldProducts(
  products: ShopProduct[],
  known: Known,
  meaning: PriceMeaning,
  notes: RowNotes,
): SheetRow[] {
  const rules = { tags: ruleOf(PRODUCT_FIELDS.tags), features: ruleOf(PRODUCT_FIELDS.features) };
  const namesakes = new Map<string, number>();
  for (const { name } of products) namesakes.set(foldText(name), (namesakes.get(foldText(name)) ?? 0) + 1);

  return products.map((product) => {
    const { row, variants } = product;
    const priced = variants.filter(({ priceKurus }) => priceKurus !== undefined);
    // A shop's own list shows the cheapest variant. One priced at 0 is not for sale.
    const [cheapest] = priced.toSorted((a, b) => (payable(a) || Infinity) - (payable(b) || Infinity));
    if (new Set(priced.map(payable)).size > 1) notes.add("variantPrices", row);
    const problems = [...product.problems, ...priced.flatMap((variant) => meaning.of(variant.row).problems)];
    const categories = product.categories.filter((category) => category && !isUncategorised(category));
    if (categories.length > 1) notes.add("categories", row);
    const name = withoutEntities(product.name);
    const code = product.code || (namesakes.get(foldText(product.name)) === 1 ? "" : product.key);
    const description = htmlToText(product.html);
    const tags = distinctNames(product.tags.slice(0, 250).map(withoutEntities));
    const values: Values = {
      code: code || undefined,
      name: name || undefined,
      category: categories[0] && withoutEntities(categories[0]),
      active: product.active,
      description: description || undefined,
      tags: tags.length > 0 ? tags : undefined,
      ...optionValues(product.options),
      ...variantValues(product, cheapest, notes),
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

    // Shops allow a product with no category or price, but a new product here needs both. An existing one keeps its
    // values.
    if (problems.length === 0 && !known.isProduct(code || name)) {
      if (!values.category) notes.add("noCategory", row);
      values.category ||= t("sheet:shops.defaultCategory");
      if (values.priceKurus === undefined) {
        notes.add("noPrice", row);
        Object.assign(values, { priceKurus: 0, priceHidden: true });
      }
    }
    const stated = Object.entries(values).filter(([, value]) => value !== undefined);
    const vatIncluded = cheapest && meaning.of(cheapest.row).vatIncluded;
    return { row, problems, values: Object.fromEntries(stated), vatIncluded };
  });
}

function optionValues(options: ShopProduct["options"]): Values {
  const values: Values = {};
  for (const option of options) {
    const names = distinctNames(
      [...new Set(option.values)].slice(0, 250).map(withoutEntities).filter(Boolean),
    );
    if (!option.name || names.length === 0) continue;
    const words = titleKey(option.name).split(" ");
    const isAbout = (subject: "colour" | "material"): boolean =>
      t(`sheet:shops.${subject}Words`)
        .split(",")
        .some((word) => words.includes(titleKey(word)));
    if (isAbout("colour")) {
      const all = distinctNames([...(values.finishes ?? []).map(({ name }) => name), ...names]);
      values.finishes = all.map((name) => ({ name, swatch: null }));
    } else if (isAbout("material") && !values.material) values.material = names.join(", ");
    else
      values.features = [...(values.features ?? []), `${withoutEntities(option.name)}: ${names.join(", ")}`];
  }
  return values;
}

function variantValues(
  { row, variants }: ShopProduct,
  cheapest: Variant | undefined,
  notes: RowNotes,
): Values {
  if (variants.length > 1) notes.add("variants", row);
  const measures = Object.entries((cheapest ?? variants[0])?.measures ?? {});
  const stocks = variants.map(({ stock }) => stock).filter((stock) => stock !== undefined);
  const total = stocks.reduce<number>((sum, stock) => sum + Math.max(0, stock ?? 0), 0);
  return {
    ...Object.fromEntries(
      measures.map(([column, value]) => [column, value < 0 ? value : Math.max(0.01, toHundredths(value))]),
    ),
    stock: stocks.length === 0 ? undefined : stocks.includes(null) ? null : total,
    vatPercent: cheapest?.vatPercent,
    priceKurus: cheapest?.priceKurus,
    discountPriceKurus: cheapest && (payable(cheapest) === cheapest.priceKurus ? null : payable(cheapest)),
  };
}

function payable({ priceKurus = 0, discountPriceKurus }: Variant): number {
  return Math.min(priceKurus, discountPriceKurus || priceKurus);
}

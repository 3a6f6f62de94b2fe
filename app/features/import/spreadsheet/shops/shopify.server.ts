import type { Column } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import { isAbout } from "~/features/import/spreadsheet/options.server";
import type { Table } from "~/features/import/spreadsheet/table";
import { splitCommaList } from "~/lib/comma-list";
import {
  findTitle,
  groupLines,
  optionsFrom,
  salePrices,
  ShopLine,
  type ShopExport,
  type ShopProduct,
  type Offer,
} from "./shop.server";

/** Shopify has renamed its columns, and exports with both the old and the new titles are in use. */
const FIELDS = {
  handle: ["Handle, URL handle", null],
  name: ["Title", "name"],
  description: ["Body (HTML), Description", "description"],
  type: ["Type", "category"],
  taxonomy: ["Product Category", "category"],
  tags: ["Tags", "tags"],
  published: ["Published, Published on online store", "active"],
  status: ["Status", "active"],
  code: ["Variant SKU, SKU", "code"],
  grams: ["Variant Grams, Weight value (grams)", "weightKg"],
  tracker: ["Variant Inventory Tracker, Inventory tracker", null],
  stock: ["Variant Inventory Qty, Inventory quantity", "stock"],
  policy: ["Variant Inventory Policy, Continue selling when out of stock", null],
  price: ["Variant Price, Price", "priceKurus"],
  compareAt: ["Variant Compare At Price, Compare-at price", "priceKurus"],
  giftCard: ["Gift Card", null],
} as const satisfies Record<string, [string, Column | null]>;

/** Shopify's own attributes of a category. The export does not say whether visitors see any other metafield. */
const CATEGORY_METAFIELD = /^(.+?) \((product\.metafields\.shopify\.[\w-]+)\)$/;

interface Layout {
  at: Record<keyof typeof FIELDS, number>;
  images: number[];
  options: { name: number; value: number; linkedTo: number }[];
  attributes: { name: string; key: string; position: number }[];
}

export function readShopify(table: Table, notes: RowNotes): ShopExport | null {
  const keys = table.header.titles.map(titleKey);
  const fields = Object.entries(FIELDS).map(([field, [titles, column]]) => ({
    field,
    column,
    position: findTitle(keys, titles),
  }));
  const at = Object.fromEntries(fields.map(({ field, position }) => [field, position])) as Layout["at"];
  if (at.handle < 0 || at.name < 0 || at.price < 0) return null;
  const options = [1, 2, 3].map((number) => ({
    name: findTitle(keys, `Option${number} Name`),
    value: findTitle(keys, `Option${number} Value`),
    linkedTo: findTitle(keys, `Option${number} Linked To`),
  }));
  const images = ["Image Src, Product image URL", "Variant Image, Variant image URL"].map((titles) =>
    findTitle(keys, titles),
  );
  const attributes = table.header.titles.flatMap((title, position) => {
    const [, name, key] = CATEGORY_METAFIELD.exec(title) ?? [];
    // The colours that a buyer can choose are among the options.
    return name && key && !isAbout(name, "colour") ? { name, key, position } : [];
  });
  const layout = { at, options, images, attributes };

  const products: ShopProduct[] = [];
  const skipped: ShopExport["skipped"] = [];
  for (const lines of groupLines(ShopLine.all(table), (line) => line.text(at.handle))) {
    const main = lines.find((line) => line.text(at.name)) ?? lines[0];
    if (main.isTrue(at.giftCard)) {
      notes.add("giftCard", main.row);
      skipped.push({ row: main.row, text: main.text(at.name) });
    } else products.push(productOf(main, lines, layout, notes));
  }
  const used = new Map<number, Column | null>(fields.map(({ position, column }) => [position, column]));
  for (const { name, value, linkedTo } of options) used.set(name, null).set(value, null).set(linkedTo, null);
  for (const { position } of attributes) used.set(position, null);
  return { format: "shopify", used, products, skipped };
}

function productOf(main: ShopLine, lines: ShopLine[], layout: Layout, notes: RowNotes): ShopProduct {
  const { at } = layout;
  // The other rows only add an image.
  const variants = lines.filter((line) => line.text(at.price) || line.text(at.code));
  if (lines.some((line) => layout.images.some((position) => line.text(position))))
    notes.add("images", main.row);
  const status = main.text(at.status).toLowerCase();
  const isPublished = main.isTrue(at.published);
  return {
    row: main.row,
    code: null,
    key: main.text(at.handle),
    name: main.words(at.name, "name"),
    categories: [at.type, at.taxonomy].map((position) => main.words(position, "category").split(">")),
    active: status ? status === "active" && isPublished !== false : isPublished,
    html: main.words(at.description, "description"),
    tags: splitCommaList(main.words(at.tags, "tags")),
    attributes: layout.attributes
      .filter(({ key }) => !layout.options.some(({ linkedTo }) => main.text(linkedTo) === key))
      .map(({ name, position }) => ({ name, values: main.option(position).split(/ ?; ?/) })),
    hasAnyValues: false,
    measures: {},
    offers: variants.map((line) => offerOf(line, main, layout, notes)),
    problems: lines.flatMap(({ problems }) => problems),
  };
}

function offerOf(line: ShopLine, main: ShopLine, { at, options }: Layout, notes: RowNotes): Offer {
  const named = options.filter(({ value }) => line.text(value) !== "Default Title");
  // The weight is in grams whatever unit the shop shows.
  const grams = line.number(at.grams, "weightKg");
  return {
    row: line.row,
    code: line.code(at.code),
    name: "",
    options: optionsFrom(named.map(({ name, value }) => [main.option(name), line.option(value)])),
    active: undefined,
    stockRow: line.row,
    ...salePrices(line.kurus(at.price, "priceKurus"), line.kurus(at.compareAt, "priceKurus")),
    stock: stockOf(line, at, notes),
    measures: grams ? { weightKg: grams / 1000 } : {},
  };
}

function stockOf(line: ShopLine, at: Layout["at"], notes: RowNotes): Offer["stock"] {
  const counted = line.number(at.stock, "stock");
  if (at.tracker >= 0 && !line.text(at.tracker)) {
    if (counted) notes.add("untracked", line.row);
    return null;
  }
  const sellsOn = line.text(at.policy).toLowerCase() === "continue" || line.isTrue(at.policy);
  return sellsOn && counted !== undefined && counted <= 0 ? null : counted;
}

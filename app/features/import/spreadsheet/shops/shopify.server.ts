import type { Column } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import type { Table } from "~/features/import/spreadsheet/table";
import { splitCommaList } from "~/lib/comma-list";
import {
  findTitle,
  groupLines,
  salePrices,
  ShopLine,
  type ShopExport,
  type ShopProduct,
  type Variant,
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

interface Layout {
  at: Record<keyof typeof FIELDS, number>;
  image: number;
  options: { name: number; value: number }[];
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
  }));
  const layout = { at, options, image: findTitle(keys, "Image Src, Product image URL") };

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
  for (const { name, value } of options) used.set(name, null).set(value, null);
  return { format: "shopify", used, products, skipped };
}

function productOf(main: ShopLine, lines: ShopLine[], layout: Layout, notes: RowNotes): ShopProduct {
  const { at } = layout;
  // The other rows only add an image.
  const variants = lines.filter((line) => line.text(at.price) || line.text(at.code));
  if (lines.some((line) => line.text(layout.image))) notes.add("images", main.row);
  const status = main.text(at.status).toLowerCase();
  const isPublished = main.isTrue(at.published);
  return {
    row: main.row,
    code: variants.find((line) => line.text(at.code))?.code(at.code) ?? "",
    key: main.text(at.handle),
    name: main.words(at.name, "name"),
    categories: [main.words(at.type, "category") || (main.text(at.taxonomy).split(" > ").at(-1) ?? "")],
    active: status ? status === "active" && isPublished !== false : isPublished,
    html: main.words(at.description, "description"),
    tags: splitCommaList(main.words(at.tags, "tags")),
    options: layout.options
      .map(({ name, value }) => ({ name: main.text(name), values: lines.map((line) => line.text(value)) }))
      .filter(({ values }) => !values.includes("Default Title")),
    variants: variants.map((line) => variantOf(line, at, notes)),
    problems: lines.flatMap(({ problems }) => problems),
  };
}

function variantOf(line: ShopLine, at: Layout["at"], notes: RowNotes): Variant {
  // The weight is in grams whatever unit the shop shows.
  const grams = line.number(at.grams, "weightKg");
  return {
    row: line.row,
    ...salePrices(line.kurus(at.price, "priceKurus"), line.kurus(at.compareAt, "priceKurus")),
    stock: stockOf(line, at, notes),
    measures: grams ? { weightKg: grams / 1000 } : {},
  };
}

function stockOf(line: ShopLine, at: Layout["at"], notes: RowNotes): Variant["stock"] {
  const counted = line.number(at.stock, "stock");
  if (at.tracker >= 0 && !line.text(at.tracker)) {
    if (counted) notes.add("untracked", line.row);
    return null;
  }
  const sellsOn = line.text(at.policy).toLowerCase() === "continue" || line.isTrue(at.policy);
  return sellsOn && counted !== undefined && counted <= 0 ? null : counted;
}

import type { Column } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import { withoutEntities } from "~/features/import/spreadsheet/html.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import type { Table } from "~/features/import/spreadsheet/table";
import { splitCommaList } from "~/lib/comma-list";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import {
  findTitle,
  optionsFrom,
  ShopLine,
  type Offer,
  type ShopExport,
  type ShopProduct,
} from "./shop.server";

const FIELDS = {
  id: null,
  type: null,
  code: "code",
  name: "name",
  published: "active",
  visibility: null,
  summary: "description",
  description: "description",
  saleStart: null,
  saleEnd: null,
  inStock: null,
  stock: "stock",
  salePrice: "discountPriceKurus",
  price: "priceKurus",
  categories: "category",
  tags: "tags",
  parent: null,
} as const satisfies Record<string, Column | null>;

const CENTIMETRES: Record<string, number> = { cm: 1, m: 100, mm: 0.1, in: 2.54, inc: 2.54, yd: 91.44 };
const KILOGRAMS: Record<string, number> = {
  kg: 1,
  g: 0.001,
  gr: 0.001,
  lbs: 0.45359237,
  lb: 0.45359237,
  oz: 0.028349523,
};
const MEASURES = ["widthCm", "depthCm", "heightCm", "weightKg"] as const;

interface Layout {
  at: Record<keyof typeof FIELDS | "images", number>;
  measures: { column: (typeof MEASURES)[number]; position: number; factor: number }[];
  /** Positions of the attributes' names; each one's values are in `values`. */
  attributes: { name: number; values: number; visible: number }[];
}

export function readWooCommerce(table: Table, notes: RowNotes): ShopExport | null {
  const keys = table.header.titles.map(titleKey);
  const fields = Object.keys(FIELDS) as (keyof typeof FIELDS)[];
  const at = Object.fromEntries(
    [...fields, "images" as const].map((field) => [field, findTitle(keys, t(`sheet:wooTitles.${field}`))]),
  ) as Layout["at"];
  if (at.name < 0 || at.price < 0 || (at.type < 0 && at.published < 0)) return null;
  const lines = ShopLine.all(table);
  const isType = (line: ShopLine, types: RegExp): boolean => types.test(line.text(at.type));
  // An owner's own list may have the same titles, so also look for WooCommerce's product types.
  if (at.published < 0 && !lines.some((line) => isType(line, /simple|variable|variation/i))) return null;

  const layout = { at, measures: measuresOf(table, keys), attributes: attributesOf(keys) };
  const skipped: ShopExport["skipped"] = [];
  const skip = (line: ShopLine, kind: "grouped" | "orphan"): void => {
    notes.add(kind, line.row);
    skipped.push({ row: line.row, text: line.text(at.name) });
  };

  const families = new Map<ShopLine, ShopLine[]>();
  const byReference = new Map<string, ShopLine[]>();
  for (const line of lines.filter((line) => !isType(line, /variation/i))) {
    if (isType(line, /grouped/i)) {
      skip(line, "grouped");
      continue;
    }
    const variations: ShopLine[] = [];
    families.set(line, variations);
    byReference.set(`id:${line.text(at.id)}`, variations);
    if (line.text(at.code)) byReference.set(line.text(at.code), variations);
  }
  for (const line of lines.filter((line) => isType(line, /variation/i))) {
    const family = byReference.get(line.text(at.parent));
    if (family) family.push(line);
    else skip(line, "orphan");
  }

  const used: [number, Column | null][] = [
    ...fields.map((field): [number, Column | null] => [at[field], FIELDS[field]]),
    ...layout.measures.map(({ position, column }): [number, Column] => [position, column]),
    ...layout.attributes.flatMap(({ name, values, visible }): [number, null][] => [
      [name, null],
      [visible, null],
      [values, null],
    ]),
  ];
  const products = [...families].map(([line, variations]) => productOf(line, variations, layout, notes));
  return { format: "woocommerce", used: new Map(used), products, skipped };
}

function measuresOf({ header }: Table, keys: string[]): Layout["measures"] {
  return MEASURES.flatMap((column) => {
    const names = t(`sheet:wooTitles.${column}`).split(",").map(titleKey);
    const position = keys.findIndex((key) => names.includes(key.replace(/ \S+$/, "")));
    if (position < 0) return [];
    const factor = (column === "weightKg" ? KILOGRAMS : CENTIMETRES)[keys[position]?.split(" ")[1] ?? ""];
    if (typeof factor === "number") return [{ column, position, factor }];
    throw new Refusal(t("sheet:header.foreignUnit", { title: header.titles[position] ?? "" }));
  });
}

function attributesOf(keys: string[]): Layout["attributes"] {
  return keys.flatMap((key, name) => {
    const prefix = /^((?:attribute|nitelik|oznitelik|ozellik) \d+) (?:name|ismi|adi)$/.exec(key)?.[1];
    if (!prefix) return [];
    const find = (ends: string): number =>
      keys.findIndex((other) => new RegExp(`^${prefix} (${ends})`).test(other));
    return [{ name, values: find("value|deger"), visible: find("visible|gorunur") }];
  });
}

function productOf(line: ShopLine, variations: ShopLine[], layout: Layout, notes: RowNotes): ShopProduct {
  const { at } = layout;
  const own = offerOf(line, layout, notes);
  const offers = variations.map((variation): Offer => {
    // Stock that the parent counts is shared by its variations.
    const isShared = line.text(at.stock) !== "" && !/\d/.test(variation.text(at.stock));
    return {
      ...offerOf(variation, layout, notes),
      code: variation.code(at.code),
      name: variation.option(at.name),
      options: optionsFrom(
        layout.attributes.map(({ name, values }) => [
          variation.option(name),
          variation.option(values).replaceAll("\\,", ","),
        ]),
      ),
      // A draft's variations are exported as -1, whether or not they are enabled.
      active: variation.text(at.published) === "-1" ? undefined : variation.isTrue(at.published),
      ...(isShared && { stock: own.stock, stockRow: line.row }),
    };
  });

  // A variation names each attribute that the buyer chooses, with a blank value for "any".
  const offered = new Set(
    variations.flatMap((each) => layout.attributes.map(({ name }) => each.option(name))),
  );
  const paths = splitCommaList(line.words(at.categories, "category"));
  // Visitors see what they choose from, even if it is not in the shop's table of attributes.
  const hidden = layout.attributes.filter(
    ({ name, visible }) =>
      line.option(name) && line.isTrue(visible) === false && !offered.has(line.option(name)),
  );
  if (hidden.length > 0) notes.add("hiddenAttributes", line.row);
  if ([line, ...variations].some((each) => each.text(at.images))) notes.add("images", line.row);
  const isHidden = line.text(at.visibility) === "hidden";
  if (isHidden) notes.add("hiddenProduct", line.row);

  return {
    row: line.row,
    code: line.code(at.code),
    key: line.text(at.id) && `WC-${line.text(at.id)}`,
    name: line.words(at.name, "name"),
    categories: paths.map((path) => path.split(">")),
    active: isHidden ? false : line.isTrue(at.published),
    html: [...new Set([at.summary, at.description].map((position) => line.words(position, "description")))]
      .map(withParagraphs)
      .join(""),
    tags: splitCommaList(line.words(at.tags, "tags")),
    hiddenAttributes: hidden.map(({ name }) => line.option(name)),
    attributes: layout.attributes
      .filter((each) => !hidden.includes(each))
      .map(({ name, values }) => ({
        name: line.option(name),
        values: splitCommaList(withoutEntities(line.words(values, "specifications"))),
        isOpen: offered.has(line.option(name)),
      })),
    hasAnyValues: true,
    measures: own.measures,
    offers: offers.length > 0 ? offers : [own],
    problems: [line, ...variations].flatMap(({ problems }) => problems),
  };
}

function offerOf(line: ShopLine, { at, measures }: Layout, notes: RowNotes): Offer {
  const sale = line.kurus(at.salePrice, "discountPriceKurus") || null;
  // Discounts here have no dates, so one that was carried over would start early or never end.
  const isScheduled = sale !== null && (line.text(at.saleStart) !== "" || line.text(at.saleEnd) !== "");
  if (isScheduled) notes.add("scheduledSale", line.row);
  return {
    row: line.row,
    code: "",
    name: "",
    options: new Map(),
    active: undefined,
    stockRow: line.row,
    priceKurus: line.kurus(at.price, "priceKurus"),
    discountPriceKurus: at.salePrice < 0 ? undefined : isScheduled ? null : sale,
    stock: stockOf(line, at),
    measures: Object.fromEntries(
      measures.flatMap(({ column, position, factor }) => {
        const value = line.number(position, column);
        return value ? [[column, value * factor]] : [];
      }),
    ),
  };
}

function stockOf(line: ShopLine, at: Layout["at"]): Offer["stock"] {
  if (line.text(at.inStock) === "backorder") return null;
  const counted = line.text(at.stock) === "parent" ? undefined : line.number(at.stock, "stock");
  if (counted !== undefined) return counted;
  const isInStock = line.isTrue(at.inStock);
  return isInStock === undefined ? undefined : isInStock ? null : 0;
}

/** The export writes a line break as `\n`, and WordPress shows breaks in the text although it is HTML. */
function withParagraphs(text: string): string {
  const html = text
    .replace(/\\\\n|\n?\\n/g, (match) => (match === "\\\\n" ? "\\n" : "\n"))
    .replace(/(<\/?(?:p|div|ul|ol|li|h\d|table|tbody|thead|tr|td|th|br)\b[^<>]*>|-->)\s+/gi, "$1")
    .replace(/\[\/?(?:vc_|et_pb_|ux_|caption|gallery|embed)[^[\]]*\]/g, "");
  return html && `<div>${html.replaceAll("\n", "<br>")}</div><p></p>`;
}

import type { Column } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import type { Table } from "~/features/import/spreadsheet/table";
import { splitCommaList } from "~/lib/comma-list";
import { t } from "~/locales/translate";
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

const FIELDS = {
  group: null,
  /** The product's, if its rows agree on it. */
  code: "code",
  variantCode: "code",
  barcode: "code",
  name: "name",
  summary: "description",
  description: "description",
  /** The main one. */
  breadcrumb: "category",
  categories: "category",
  tags: "tags",
  price: "priceKurus",
  discount: "discountPriceKurus",
  /** What is paid, where `price` is only the price that the shop strikes out. */
  paid: "priceKurus",
  vatPercent: "vatPercent",
  active: "active",
  deleted: null,
  /** `Renk: Siyah, Ölçü: 80x80`. */
  variation: null,
} as const satisfies Record<string, Column | null>;

type Field = keyof typeof FIELDS;

interface Shop {
  format: "ticimax" | "ikas" | "trendyol";
  /** Titles that are unique to this shop. One match is enough, because owners delete columns. */
  signs: RegExp;
  titles: Partial<Record<Field, string>>;
  stock: RegExp;
  /** What separates the levels of a category that has no `>`. */
  level?: string;
  /** Titles of columns that the shop shows in a product's table of attributes. */
  attributes?: string;
  /** Titles of columns that are an option, and pairs that hold an option's name and value. */
  options?: (string | [string, string])[];
  images: RegExp;
}

const SHOPS: Shop[] = [
  {
    format: "ticimax",
    signs: /^(urunkartiid|varyasyonkodu|uyetipifiyat\d|urunaktif|onyazi)$/,
    titles: {
      group: "URUNKARTIID",
      code: "STOKKODU",
      variantCode: "VARYASYONKODU",
      name: "URUNADI",
      summary: "ONYAZI",
      description: "ACIKLAMA",
      breadcrumb: "BREADCRUMBKAT",
      categories: "KATEGORILER",
      price: "SATISFIYATI",
      discount: "INDIRIMLIFIYAT",
      vatPercent: "KDVORANI",
      active: "URUNAKTIF",
      variation: "VARYASYON",
    },
    stock: /^stokadedi$/,
    level: "/",
    images: /^resim/,
  },
  {
    format: "ikas",
    signs: /^(urun grup id|varyant (tip|deger) 1|varyant aktiflik|silindi mi)$/,
    titles: {
      group: "Ürün Grup ID",
      variantCode: "SKU",
      name: "İsim",
      description: "Açıklama",
      categories: "Kategoriler",
      tags: "Etiketler",
      price: "Satış Fiyatı",
      discount: "İndirimli Fiyatı",
      active: "Varyant Aktiflik",
      deleted: "Silindi mi?",
    },
    stock: /^stok:/,
    options: [1, 2, 3].map((number) => [`Varyant Tip ${number}`, `Varyant Değer ${number}`]),
    images: /^resim/,
  },
  {
    format: "trendyol",
    signs: /^(trendyol da satilacak fiyat|piyasa satis fiyati kdv dahil$|buybox fiyati$)/,
    titles: {
      group: "Model Kodu",
      code: "Model Kodu",
      variantCode: "Tedarikçi Stok Kodu",
      barcode: "Barkod",
      name: "Ürün Adı",
      description: "Ürün Açıklaması",
      categories: "Kategori İsmi",
      price: "Piyasa Satış Fiyatı (KDV Dahil)",
      paid: "Trendyol'da Satılacak Fiyat (KDV Dahil), Trendyol'da Satılacak Fiyat",
      vatPercent: "KDV Oranı",
    },
    stock: /^ürün stok adedi$/,
    options: ["Ürün Rengi", "Beden", "Boyut/Ebat"],
    attributes:
      "Materyal, Gövde Materyali, Ayak Malzemesi, Kumaş, Kumaş Tipi, Koltuk Tipi, Köşe Yönü, Takım İçeriği, " +
      "Oturum Yumuşaklığı, Fonksiyon, Form, Stil, Tema / Stil, Tasarım, Garanti Süresi, Menşei",
    images: /^gorsel/,
  },
];

interface Layout {
  shop: Shop;
  at: Record<Field, number>;
  attributes: { name: string; position: number }[];
  stocks: number[];
  images: number[];
  options: { title: string; name: number; value: number }[];
}

/** Ticimax, ikas and Trendyol each write one row for each variant, with the product's values repeated. */
export function readTurkishShop(table: Table, notes: RowNotes): ShopExport | null {
  const { titles } = table.header;
  const keys = titles.map(titleKey);
  const isTrimmedTicimax = ["satisfiyati", "kategoriler", "urunadi"].every((key) => keys.includes(key));
  const shop =
    SHOPS.find(({ signs }) => keys.some((key) => signs.test(key))) ?? (isTrimmedTicimax ? SHOPS[0] : null);
  if (!shop) return null;

  const fields = Object.keys(FIELDS) as Field[];
  const find = (wanted: string | undefined): number => (wanted ? findTitle(keys, wanted) : -1);
  const at = Object.fromEntries(fields.map((field) => [field, find(shop.titles[field])])) as Layout["at"];
  const codeAt = [at.code, at.variantCode, at.barcode].find((position) => position >= 0) ?? -1;
  if (codeAt < 0 && at.name < 0) return null;
  const layout: Layout = {
    shop,
    at,
    attributes: (shop.attributes?.split(", ") ?? []).map((name) => ({ name, position: find(name) })),
    stocks: titles.flatMap((title, position) => (shop.stock.test(title.toLowerCase()) ? [position] : [])),
    images: keys.flatMap((key, position) => (shop.images.test(key) ? [position] : [])),
    options: (shop.options ?? []).map((option) =>
      typeof option === "string"
        ? { title: option, name: -1, value: find(option) }
        : { title: "", name: find(option[0]), value: find(option[1]) },
    ),
  };

  const lines = ShopLine.all(table);
  const deleted = lines.filter((line) => line.isTrue(at.deleted));
  for (const { row } of deleted) notes.add("deleted", row);
  const families = groupLines(
    lines.filter((line) => !line.isTrue(at.deleted)),
    (line) => line.text(at.group) || line.text(codeAt),
  );
  const used = new Map<number, Column | null>(fields.map((field) => [at[field], FIELDS[field]]));
  for (const position of layout.stocks) used.set(position, "stock");
  for (const { name, value } of layout.options) used.set(name, null).set(value, null);
  for (const { position } of layout.attributes) used.set(position, null);
  if (at.code >= 0) used.set(at.code, "code");
  return {
    format: shop.format,
    used,
    products: families.map((family) => productOf(family, layout, notes)),
    skipped: deleted.map((line) => ({ row: line.row, text: line.text(at.name) })),
  };
}

function productOf(lines: [ShopLine, ...ShopLine[]], layout: Layout, notes: RowNotes): ShopProduct {
  const { at } = layout;
  const [main] = lines;
  const coded = lines.filter((line) => line.text(at.code));
  const hasOneCode = new Set(coded.map((line) => line.text(at.code))).size === 1;
  const code = (hasOneCode && coded[0]?.code(at.code)) || null;
  const variations = variationsOf(lines.map((line) => line.option(at.variation)));
  const offers = lines.map((line, index) => ({
    ...offerOf(line, layout, variations[index] ?? []),
    code: codeOf(line, code ? [at.variantCode, at.barcode] : [at.variantCode, at.code, at.barcode]),
  }));
  function codeOf(line: ShopLine, positions: number[]): string {
    const position = positions.find((each) => line.text(each)) ?? -1;
    if (!code) return line.code(position);
    return lines.length > 1 ? line.variantCode(position, notes) : "";
  }
  if (lines.some((line) => layout.images.some((position) => line.text(position))))
    notes.add("images", main.row);
  const texts = [at.summary, at.description].map((position) => main.words(position, "description"));
  return {
    row: main.row,
    code,
    key: main.text(at.group),
    name: main.words(at.name, "name"),
    categories: categoriesOf(main, layout),
    active: main.isTrue(at.active) === undefined ? undefined : offers.some(({ active }) => active !== false),
    html: [...new Set(texts.filter(Boolean))].map(asBlock).join("<p></p>"),
    tags: splitCommaList(main.words(at.tags, "tags").replaceAll(";", ",")),
    attributes: layout.attributes.map(({ name, position }) => ({
      name,
      values: lines
        .map((line) => line.option(position))
        .filter((value) => value !== t("sheet:shops.unstated")),
    })),
    hasAnyValues: false,
    measures: {},
    offers,
    problems: lines.flatMap(({ problems }) => problems),
  };
}

function categoriesOf(line: ShopLine, { at, shop }: Layout): string[][] {
  const pathsAt = (position: number): string[][] =>
    line
      .words(position, "category")
      .split(/[;|]/)
      .map((path) => path.split(path.includes(">") ? ">" : (shop.level ?? ">")).map((name) => name.trim()));
  const [main = []] = pathsAt(at.breadcrumb);
  // A bare name that the breadcrumb has is that level of it.
  return [main, ...pathsAt(at.categories).filter(([name = "", below]) => below || !main.includes(name))];
}

/** Reads `Renk: Siyah, Ölçü: 80x80` and `Renk;Siyah,Ölçü;80x80`. Any other text is the value of one axis. */
function variationsOf(texts: string[]): [string, string][][] {
  const parsed = texts.map((text) =>
    (text === "" ? [] : text.split(text.includes(":") ? /[,;|](?=[^,;|:]+:)/ : /,(?=[^,;]+;)/)).map(
      (part): [string, string] => {
        const [, name = "", value = ""] = /^ ?(\p{L}[^:;]*?) ?[:;] ?([^:;]+?)[ ,;]*$/u.exec(part) ?? [];
        return [name, value];
      },
    ),
  );
  const names = parsed.flatMap((pairs) =>
    pairs.length > 0
      ? pairs
          .map(([name]) => name)
          .sort()
          .join()
      : [],
  );
  if (new Set(names).size < 2 && parsed.flat().every(([name]) => name)) return parsed;
  return texts.map((text) => [[t("sheet:variants.anyAxis"), text]]);
}

function offerOf(
  line: ShopLine,
  { at, stocks, options }: Layout,
  variation: [string, string][],
): Omit<Offer, "code"> {
  const pairs = options.map(({ title, name, value }): [string, string] => [
    title || line.option(name),
    line.option(value),
  ]);
  const price = line.kurus(at.price, "priceKurus");
  const counts = stocks.flatMap((position) => line.number(position, "stock") ?? []);
  return {
    row: line.row,
    name: line.text(at.name),
    options: optionsFrom([...pairs, ...variation].filter(([, value]) => value !== t("sheet:shops.oneSize"))),
    active: line.isTrue(at.active),
    stockRow: line.row,
    ...(at.paid >= 0
      ? salePrices(line.kurus(at.paid, "priceKurus"), price)
      : {
          priceKurus: price,
          discountPriceKurus:
            at.discount < 0 ? undefined : line.kurus(at.discount, "discountPriceKurus") || null,
        }),
    vatPercent: line.percent(at.vatPercent),
    stock: counts.length > 0 ? counts.reduce((sum, count) => sum + Math.max(0, count), 0) : undefined,
    measures: {},
  };
}

function asBlock(text: string): string {
  return `<div>${/<[a-z]/i.test(text) ? text : text.replaceAll("\n", "<br>")}</div>`;
}

import { combinationKey, MAX_AXES, optionKey } from "~/features/catalogue/products/variant";
import { isExportHeader } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import { currenciesIn } from "~/features/import/spreadsheet/meaning/currency";
import { bodyOf, type Line, type Role, type Table } from "~/features/import/spreadsheet/table";
import { groupsOf } from "~/lib/collections";
import { foldText } from "~/lib/turkish-text";
import { contentOf, isAmount, typicalAmount } from "./amounts.server";
import { areStoredApart, cellAt, haveOwnCodes, namesakeLines, storedAxesOf } from "./groups.server";
import {
  labelOf,
  mayBeVariantPrice,
  namesPrice,
  namesVariant,
  priceKind,
  SIZE_TEXT,
  TITLE_JOINT,
  yearOf,
} from "./price-titles.server";

const SIZE_TITLE = /\b(olcu(?! birim)|ebat|ebad|boyut|beden|size\b|kisi)/;
const AXIS_TITLE =
  /\b(tabla|kumas|sinif|tip|tur|cins|ayak|secenek|model|versiyon|malzeme|renk|rengi|kaplama|ahsap|iskelet|doseme|boy|cap|en|genislik|uzunluk|derinlik|yukseklik|kalinlik)(s?[iu]|l[ae]ri?)?\b/;
/** What a product's rows may differ in, though the column is also one of ours. */
const MAY_BE_AXIS: (Role | null)[] = [null, "material", "finishes", "widthCm", "depthCm", "heightCm"];
const LEAST_PRICE = 20;
const WIDEST_SPREAD = 25;

/** One of these in a row could not say which of the row's variants it is about. */
export const ONE_PER_VARIANT: Role[] = [
  "priceKurus",
  "discountPriceKurus",
  "stock",
  "costKurus",
  "quantityBreaks",
];

/** The roles under which a list's repeated names and price columns would be variants. Null for a plain list. */
export function proposedRoles(table: Table, known: Known): (Role | null)[] | null {
  const { columns, titles } = table.header;
  if (isExportHeader(titles) || columns.includes("parentCode") || columns.includes("options")) return null;
  const body = bodyOf(table);
  const prices = matrixColumns(table, body);
  const axes = axisColumns(table, body, known, prices).slice(0, MAX_AXES - Math.sign(prices.length));
  if (prices.length + axes.length === 0) return null;
  return columns.map((role, at) => {
    if (prices.includes(at)) return "variantPrice";
    if (axes.includes(at)) return "axis";
    return role && prices.length > 0 && ONE_PER_VARIANT.includes(role) ? null : role;
  });
}

/** Whether this column tells the rows of a product apart, or names a stored axis. */
export function isAxisColumn(table: Table, known: Known, position: number): boolean {
  return axisColumns(table, bodyOf(table), known, []).includes(position);
}

function matrixColumns(table: Table, body: Line[]): number[] {
  const { titles, columns, hidden } = table.header;
  const inAny = titles
    .map((title, at) => ({ title, at, isPrice: columns[at] === "priceKurus" }))
    .filter(({ title, at, isPrice }) => title && !hidden[at] && (isPrice || !columns[at]))
    .filter(({ title, at }) => mayBeVariantPrice(title) && mayHoldPrices(table, body, at))
    .map((each) => ({ ...each, label: labelOf(each.title), amount: typicalAmount(table, body, each.at) }));
  // The same prices again in another currency are no variants.
  const currencyOf = (title = ""): string => currenciesIn(title).find((each) => each !== "TRY") ?? "TRY";
  const first = inAny.find(({ isPrice }) => isPrice) ?? inAny.find(({ title }) => isTelling(title));
  const all = inAny.filter(({ title }) => currencyOf(title) === currencyOf(first?.title));
  const least = Math.max(
    LEAST_PRICE,
    ...all.filter(({ title }) => isTelling(title)).map(({ amount }) => amount / WIDEST_SPREAD),
  );
  const plain = all.find(({ isPrice, label }) => isPrice && !label);
  // Beside a plain price, a far smaller amount is a surcharge, and a price with another name is another customer's.
  const candidates = all.filter(({ title, label, amount }) =>
    plain
      ? namesVariant(title) && (amount === 0 || amount * 2 >= plain.amount)
      : (amount === 0 || amount >= (isTelling(title) ? LEAST_PRICE : least)) &&
        (/\p{L}/u.test(label) || title.includes(TITLE_JOINT)) &&
        label !== "",
  );
  // Of the columns for one value, such as last year's and this year's, the best kind is read.
  const best = groupsOf(candidates, ({ label }) => optionKey(label)).map((same) =>
    same.reduce((a, b) => (priceKind(b.title) > priceKind(a.title) ? b : a)),
  );
  const latest = Math.max(...best.map(({ title }) => yearOf(title)));
  const current = best.filter(({ title }) => [0, latest].includes(yearOf(title)));
  const matrix = plain ? [plain, ...current] : current;
  const isMatrix =
    matrix.length > 1 &&
    current.some(({ amount }) => amount > 0) &&
    matrix.filter(({ title }) => isTelling(title)).length * 2 >= matrix.length &&
    // Nothing says which of two like titles, such as two months', is the right one.
    groupsOf(candidates, ({ title, label }) => priceKind(title) + optionKey(label)).length ===
      candidates.length;
  return isMatrix ? matrix.map(({ at }) => at) : [];
}

function isTelling(title: string): boolean {
  return namesPrice(title) || namesVariant(title);
}

/** Under a telling title one amount is enough, so that bad cells are refused and not passed over. So is a dash. */
function mayHoldPrices(table: Table, body: Line[], position: number): boolean {
  const content = contentOf(table, body, position);
  const title = table.header.titles[position] ?? "";
  if (content === "amounts") return true;
  if (!isTelling(title)) return false;
  return body.some((line) => (content === "text" ? isAmount(table, line, position) : line.cells[position]));
}

function axisColumns(table: Table, body: Line[], known: Known, prices: number[]): number[] {
  const { header } = table;
  const { titles, columns, hidden } = header;
  const isSize = (at: number): boolean => {
    const cells = body.slice(0, 200).flatMap((line) => cellAt(line, at) || []);
    const sizes = cells.filter((cell) => SIZE_TEXT.test(foldText(cell)));
    const key = titleKey(titles[at] ?? "");
    return !/koli|paket|ambalaj/.test(key) && (SIZE_TITLE.test(key) || sizes.length * 2 > cells.length);
  };
  const open = titles.flatMap((title, at) =>
    title && !hidden[at] && !prices.includes(at) && MAY_BE_AXIS.includes(columns[at] ?? null) ? [at] : [],
  );
  const sizes = open.filter((at) => !columns[at] && isSize(at));
  const others = open.filter((at) => !sizes.includes(at) && AXIS_TITLE.test(titleKey(titles[at] ?? "")));
  if (sizes.length + others.length === 0) return [];

  const priceAt = prices.length > 0 ? prices : [columns.indexOf("priceKurus")];
  const lines = body.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const products = namesakeLines(header, lines, (line) =>
    [...sizes, ...others].some((at) => cellAt(line, at)),
  );
  const stored = new Set(products.flatMap((group) => storedAxesOf(header, group, known)).map(titleKey));
  const repeated = products.filter((group) => group.length > 1 && !areStoredApart(header, group, known));
  // A blank cell may stand for the one above it, so it tells nothing apart.
  const combinationsIn = (group: Line[], positions: number[]): number => {
    let above: string[] = [];
    return groupsOf(group, (line) => {
      above = positions.map((at, index) => cellAt(line, at) || (above[index] ?? ""));
      return combinationKey(above);
    }).length;
  };
  const count = (positions: number[]): number =>
    repeated.reduce((sum, group) => sum + combinationsIn(group, positions), 0);

  const pricesDiffer = count(priceAt) > repeated.length;
  const axes: number[] = [];
  for (const at of [...sizes, ...others]) {
    const isStored = !columns[at] && stored.has(titleKey(titles[at] ?? ""));
    const matters = sizes.includes(at) || axes.length > 0 || pricesDiffer;
    if (isStored || (matters && count([...axes, at]) > count(axes))) axes.push(at);
  }
  // Rows with their own codes, which only our own columns tell apart, are products, as the product sheet has them.
  const isProductSheet =
    prices.length === 0 &&
    stored.size === 0 &&
    axes.every((at) => columns[at]) &&
    repeated.every((group) => haveOwnCodes(header, group));
  return isProductSheet ? [] : axes;
}

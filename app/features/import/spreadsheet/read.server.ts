import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { hasPrice, type SheetRow } from "./columns";
import { readCsv } from "./csv.server";
import { readEnglishNames, type EnglishNames } from "./english-names.server";
import { containerOf } from "./file-type.server";
import { pastLimit, SHEET_LIMITS } from "./limits";
import type { LoneKind } from "./lone-rows";
import type { Known } from "./lone-rows.server";
import { headerKey, mappingProblem, recognisedRoles, withRoles } from "./mapping.server";
import { currenciesIn } from "./meaning/currency";
import { readPriceMeaning, type PriceMeaning } from "./meaning/prices.server";
import { remarksAbove, remarksBetween } from "./meaning/remarks.server";
import { withUnitRows } from "./meaning/unit-row.server";
import { RowNotes } from "./notes.server";
import { categoriseBySheet, otherHeaderProblem, readRows, type SheetRows } from "./rows.server";
import { secondTableProblem } from "./shapes/cells.server";
import { isAxisColumn } from "./shapes/proposal.server";
import { shapeRows } from "./shapes/rows.server";
import type { ListShape, ShapeChoices } from "./shapes/shape";
import { shapeProblem, withShape } from "./shapes/shape.server";
import { withTwoRowTitles } from "./shapes/two-row-titles.server";
import { shopRows } from "./shops/rows.server";
import type { ShopFormat } from "./shops/shop.server";
import { readShopify } from "./shops/shopify.server";
import { readTurkishShop } from "./shops/turkish.server";
import { readWooCommerce } from "./shops/woocommerce.server";
import { sizeNotes, splitSizes } from "./sizes.server";
import type { Source } from "./source";
import {
  specificationColumns,
  type ReadSpecification,
  type SpecificationChoices,
} from "./structure/specification-columns.server";
import {
  riskOf,
  specificationOffers,
  type Offering,
  type SpecificationOffer,
} from "./structure/specification-offers.server";
import { specificationIn } from "./structure/specification-proposal.server";
import { bodyOf, isPrice, type Role, type Table } from "./table";
import { readXlsx } from "./xlsx/choose-sheet.server";

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 80;

export type SheetFormat = "csv" | "xlsx" | ShopFormat;

export interface Layout extends ShapeChoices {
  columns: (Role | null)[];
  specifications?: SpecificationChoices;
}

export interface ReadChoices extends ShapeChoices {
  /** Replaces the recognised columns, by position; null ignores one. A shop's export takes only specifications. */
  columns?: (Role | null)[];
  specifications?: SpecificationChoices;
  sheetName?: string;
  /** By row number. */
  loneRows?: Record<number, LoneKind>;
}

export interface ReadOptions extends ReadChoices {
  known: Known;
  /** For a file that is not a Yönetici's: its Maliyet column is not read. */
  withoutCosts?: boolean;
  /** Earlier choices of columns, by the key of their header. */
  remembered?: Map<string, Layout>;
  /** Also works out what each ignored column would be as a specification. */
  withOffers?: boolean;
}

export interface SheetTitle {
  title: string;
  column: Role | null;
  isHidden: boolean;
  examples: string[];
}

export interface SheetReading extends SheetRows, Omit<Source, "table" | "remarks"> {
  format: SheetFormat;
  titles: SheetTitle[];
  headerKey: string;
  /** Whether the columns are read otherwise than they would be recognised. */
  isRemapped: boolean;
  ignoredColumns: string[];
  /** What the specifications that the rows name are read as. */
  specifications: ReadSpecification[];
  offers: SpecificationOffer[];
  englishNames: EnglishNames;
  /** The positions that a Yönetici has mapped to Maliyet, in an Editör's file. */
  withheld: number[];
  /** Null for a list that shows no sign of variants. */
  shape: ListShape | null;
  /** Why the owner must say whether the prices include KDV. */
  vatQuestion: string | null;
}

interface Products
  extends
    SheetRows,
    Pick<SheetReading, "vatQuestion" | "problem" | "notes" | "isRemapped" | "shape" | "specifications"> {
  format?: ShopFormat;
  table: Table;
  unread: number[];
  offering: Offering;
}

/**
 * Throws a `Refusal` for a file that cannot be read at all. If other `columns` or another `sheetName` could fix it,
 * returns a reading with a `problem` and no rows.
 */
export async function readSheet(bytes: Buffer, options: ReadOptions): Promise<SheetReading> {
  if (bytes.length > SHEET_LIMITS.bytes) throw pastLimit("bytes");
  const rowNotes = new RowNotes();
  const isWorkbook = containerOf(bytes) === "zip";
  const source = isWorkbook ? await readXlsx(bytes, options.sheetName, rowNotes) : readCsv(bytes);
  source.table = withUnitRows(source.table);

  const { table, unread, format, notes, offering, ...products } =
    readShop(source, options, rowNotes) ?? readList(source, options, rowNotes);
  const { sheetNames, sheetName, readPicture, stamps } = source;
  const { titles, hidden } = table.header;
  const body = bodyOf(table);
  const isFilled = (position: number): boolean => body.some(({ cells }) => cells[position]);
  const hiddenTitles = unread
    .filter((position) => hidden[position] && isFilled(position))
    .map((position) => titles[position] || t("sheet:untitled", { number: position + 1 }));
  return {
    ...products,
    sheetNames,
    sheetName,
    pictures: wantedPictures(source, table),
    readPicture,
    stamps,
    format: format ?? (isWorkbook ? "xlsx" : "csv"),
    titles: titlesOf(table),
    englishNames: readEnglishNames(table, products.rows),
    offers: options.withOffers ? specificationOffers(offering, options.known) : [],
    withheld: offering.withheld,
    headerKey: headerKey(table.header),
    ignoredColumns: unread
      .filter((position) => !hidden[position] && (!format || isFilled(position)))
      .flatMap((position) => titles[position] || []),
    notes: [
      ...source.notes,
      ...(hiddenTitles.length > 0
        ? [t("sheet:notes.hiddenColumns", { titles: hiddenTitles.join(", ") })]
        : []),
      ...notes,
      ...rowNotes.sentences(),
    ],
  };
}

export function assertReadable({ problem }: SheetReading): void {
  if (problem) throw new Refusal(problem);
}

function readShop(source: Source, options: ReadOptions, notes: RowNotes): Products | null {
  const { known } = options;
  if (source.problem) return null;
  const { header } = source.table;
  const titles = header.titles.map((title, position) => (header.hidden[position] ? "" : title));
  const visible = { ...source.table, header: { ...header, titles } };
  const shop =
    readWooCommerce(visible, notes) ?? readShopify(visible, notes) ?? readTurkishShop(visible, notes);
  if (!shop) return null;

  const recognised = recognisedRoles(source.table);
  const roles = recognised.map(
    (role, position) => shop.used.get(position) ?? (role === "vatIncluded" ? role : null),
  );
  const unused = roles.flatMap((role, position) => (role || shop.used.has(position) ? [] : [position]));
  const open = unused.filter((position) => !riskOf(source.table, position));
  const layout = options.columns ? options : options.remembered?.get(headerKey(header));
  for (const position of open)
    if ((layout?.columns ?? recognised)[position] === "specifications") roles[position] = "specifications";
  const table = withRoles(source.table, roles);
  const corrections = layout?.specifications ?? {};
  const taken = specificationColumns(table, known.specification, corrections);
  const isUnread = (position: number): boolean => !taken.has(position);
  const problem = [...taken.values()].find((column) => column.problem)?.problem ?? null;
  const meaning = readPriceMeaning(table, unused, [...source.remarks, ...remarksAbove(table)]);
  const { rows, specifications } = shopRows(problem ? [] : shop.products, {
    table,
    chosen: taken,
    known,
    meaning,
    notes,
  });
  return {
    format: shop.format,
    table,
    unread: unused.filter(isUnread),
    offering: { table, unread: open.filter(isUnread), taken, corrections, withheld: [] },
    specifications,
    rows,
    skipped: shop.skipped,
    loneRows: [],
    isRemapped: unused.some((at) => taken.has(at) !== (recognised[at] === "specifications")),
    shape: null,
    problem,
    vatQuestion: statesVatOfEachPrice(rows) ? null : (meaning.vatQuestion ?? t("sheet:vat.shop")),
    notes:
      shop.format === "ticimax" || shop.format === "trendyol" || rows.some(({ values }) => values.currency)
        ? meaning.notes
        : [t("sheet:notes.currency")],
  };
}

function readList(source: Source, options: ReadOptions, notes: RowNotes): Products {
  const { known } = options;
  const titledTwice = withTwoRowTitles(source.table);
  const split = splitSizes(titledTwice, (position) => isAxisColumn(titledTwice, known, position));
  const remembered = options.remembered?.get(headerKey(split.header));
  const withheld = (remembered?.columns ?? []).flatMap((role, at) =>
    options.withoutCosts && role === "costKurus" ? at : [],
  );
  const permitted = (roles: (Role | null)[]): (Role | null)[] =>
    roles.map((role, at) =>
      (options.withoutCosts && role === "costKurus") || (role === "specifications" && withheld.includes(at))
        ? null
        : role,
    );
  // A cost in a currency without a rate is the supplier's own business, and no reason to refuse the list.
  const titled = recognisedRoles(split).map((role, at) =>
    role === "costKurus" && !currenciesIn(split.header.titles[at] ?? "").every(known.hasRate) ? null : role,
  );
  const recognised = permitted(titled);
  const wanted = options.columns ?? remembered?.columns ?? titled;
  const mapped = withRoles(split, permitted(wanted));
  const { table, shape } = withShape(mapped, recognised, known, {
    variants: options.variants ?? (options.columns ? undefined : remembered?.variants),
    priceAxis: options.priceAxis ?? remembered?.priceAxis,
  });
  const used = shape?.variants === "yes" ? shape : null;
  const isCostWithheld = options.withoutCosts && [...titled, ...wanted].includes("costKurus");
  const { columns } = table.header;
  const unread = columns.flatMap((role, position) => (role ? [] : [position]));
  const corrections =
    options.specifications ?? (options.columns ? undefined : remembered?.specifications) ?? {};
  const specifications = specificationColumns(table, known.specification, corrections);
  const common = {
    table,
    specifications: [...specifications.values()],
    offering: { table, unread, taken: specifications, corrections, withheld },
    unread,
    shape,
    isRemapped: mapped.header.columns.some((role, position) => role !== recognised[position]),
    problem:
      source.problem ??
      mappingProblem(table.header) ??
      [...specifications.values()].find(({ problem }) => problem)?.problem ??
      (used && (shapeProblem(table.header, used) ?? secondTableProblem(table))) ??
      otherHeaderProblem(table),
    notes: [...(isCostWithheld ? [t("sheet:notes.costs")] : []), ...sizeNotes(split, columns)],
    vatQuestion: null,
  };
  if (common.problem) return { ...common, rows: [], skipped: [], loneRows: [], unread: [] };

  const read = readRows(table, options.known, options.loneRows ?? {}, notes, specifications);
  if (source.sheetNames.length > 1) categoriseBySheet(read.rows, table, source.sheetName ?? "", known, notes);
  const shaped = (meaning: PriceMeaning | null): SheetRows =>
    used ? shapeRows(read, { table, shape: used, known, meaning, notes }) : read;
  if (!columns.some(isPrice) && !columns.includes("costKurus")) return { ...common, ...shaped(null) };
  const remarks = [...remarksAbove(table), ...remarksBetween(table, options.known)];
  // A maker's Döviz column says what the prices mean, even if it is made a specification.
  const adopted = [...specifications.keys()].filter((at) => !specificationIn(table.header.titles[at] ?? ""));
  const meaning = readPriceMeaning(table, [...unread, ...adopted], [...remarks, ...source.remarks]);
  for (const row of read.rows) {
    row.grossPercents = meaning.grossPercents;
    if (row.values.costKurus) {
      const cost = meaning.ofCost(row.row);
      row.costCurrency = cost.currency;
      row.problems.push(...cost.problems);
    } else if (!hasPrice(row)) continue;
    const { vatIncluded, currency, problems } = meaning.of(row.row);
    row.vatIncluded = vatIncluded;
    if (currency) row.values.currency = currency;
    row.problems.push(...problems);
  }
  const products = shaped(meaning);
  return {
    ...common,
    ...products,
    notes: [...common.notes, ...meaning.notes],
    vatQuestion: statesVatOfEachPrice(products.rows) ? null : meaning.vatQuestion,
  };
}

function statesVatOfEachPrice(rows: SheetRow[]): boolean {
  return rows.every((row) => !hasPrice(row) || row.vatIncluded !== undefined || row.problems.length > 0);
}

/** Excludes pictures above the header, such as a logo, and those in an image column that the owner switched off. */
function wantedPictures({ pictures, table: recognised }: Source, { header }: Table): Source["pictures"] {
  const offAt = header.columns.includes("images") ? -1 : recognised.header.columns.indexOf("images");
  return pictures.filter(({ rows: [row = 0], column }) => row > header.index + 1 && column !== offAt);
}

function titlesOf({ rows, header }: Table): SheetTitle[] {
  const body = rows.slice(header.index + 1, header.index + 200);
  return header.titles.map((title, index) => ({
    title,
    column: header.columns[index] ?? null,
    isHidden: header.hidden[index] ?? false,
    examples: [...new Set(body.map((cells) => (cells[index] ?? "").slice(0, EXAMPLE_LENGTH)))]
      .filter(Boolean)
      .slice(0, EXAMPLES),
  }));
}

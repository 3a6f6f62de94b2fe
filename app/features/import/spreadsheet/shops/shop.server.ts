import { assertIsText, readCell, readCode } from "~/features/import/spreadsheet/cells.server";
import type { Column, RowProblem } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import { withoutEntities } from "~/features/import/spreadsheet/html.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import type { SheetRows } from "~/features/import/spreadsheet/rows.server";
import { bodyOf, type Table } from "~/features/import/spreadsheet/table";
import { readTypedCell } from "~/features/import/spreadsheet/typed-cells.server";
import { groupsOf } from "~/lib/collections";
import { toKurus } from "~/lib/money";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

export type ShopFormat = "woocommerce" | "shopify" | "ticimax" | "ikas" | "trendyol";

export type Measures = Partial<Record<"widthCm" | "depthCm" | "heightCm" | "weightKg", number>>;

/** What a shop sells under one code: a variant, or a product that has none. */
export interface Offer {
  row: number;
  code: string;
  name: string;
  /** From each attribute to its value. */
  options: Map<string, string>;
  active: boolean | undefined;
  vatPercent?: number;
  priceKurus: number | undefined;
  /** Undefined where the file has no column for it. */
  discountPriceKurus: number | null | undefined;
  /** Null is untracked, and undefined not stated. */
  stock: number | null | undefined;
  /** The row that counts its stock, which several offers may share. */
  stockRow: number;
  measures: Measures;
}

/** A product as any shop describes it. What is undefined was not in the file. */
export interface ShopProduct {
  row: number;
  /** Null where the shop gives codes only to its offers. */
  code: string | null;
  /** The shop's own key, which tells namesakes without a code apart. */
  key: string;
  name: string;
  /** Each from its top level down. */
  categories: string[][];
  active: boolean | undefined;
  html: string;
  tags: string[];
  /** Those that the product itself lists. The buyer chooses an open one even if no offer names a value for it. */
  attributes: { name: string; values: string[]; isOpen?: boolean }[];
  /** The names of those that the shop hides from visitors. */
  hiddenAttributes?: string[];
  /** Whether an offer without a value for an attribute is sold in all of them. */
  hasAnyValues: boolean;
  measures: Measures;
  offers: Offer[];
  problems: RowProblem[];
}

export interface ShopExport {
  format: ShopFormat;
  /** By position, each title that is used, with the column that it feeds, if just one. */
  used: Map<number, Column | null>;
  products: ShopProduct[];
  skipped: SheetRows["skipped"];
}

/** The position of the first of these comma-separated titles that the header has, or -1. */
export function findTitle(keys: string[], titles: string): number {
  return (
    titles
      .split(",")
      .map((title) => keys.indexOf(titleKey(title)))
      .find((position) => position >= 0) ?? -1
  );
}

/** The rows of each product, which share a key. A row without one is a product alone. */
export function groupLines(
  lines: ShopLine[],
  keyOf: (line: ShopLine) => string,
): [ShopLine, ...ShopLine[]][] {
  return groupsOf(lines, (line) => keyOf(line) || line.row);
}

export function optionsFrom(pairs: [name: string, value: string][]): Offer["options"] {
  return new Map(pairs.filter(([name, value]) => name && value));
}

export function payable({ priceKurus = 0, discountPriceKurus }: Offer): number {
  return Math.min(priceKurus, discountPriceKurus || priceKurus);
}

/** For a shop that gives what is paid, and beside it a higher price that it strikes out. */
export function salePrices(
  paid: number | undefined,
  struckOut: number | undefined,
): Pick<Offer, "priceKurus" | "discountPriceKurus"> {
  return paid && struckOut && struckOut > paid
    ? { priceKurus: struckOut, discountPriceKurus: paid }
    : { priceKurus: paid ?? struckOut, discountPriceKurus: null };
}

/** One row of a shop's export. A cell that cannot be read becomes one of its `problems`. */
export class ShopLine {
  readonly problems: RowProblem[] = [];
  readonly row: number;
  private readonly table: Table;

  constructor(table: Table, row: number) {
    this.table = table;
    this.row = row;
    if (table.rows[row - 1]?.slice(table.header.titles.length).some(Boolean))
      this.problems.push({ row, column: null, message: t("sheet:row.extraCells") });
  }

  static all(table: Table): ShopLine[] {
    return bodyOf(table).map(({ row }) => new ShopLine(table, row));
  }

  /** Without the apostrophe that shops put before a sign or a number, to keep it text in Excel. */
  text(position: number): string {
    return (this.table.rows[this.row - 1]?.[position] ?? "").replace(/^'(?=[-=+@\d])/, "");
  }

  /** Undefined if the cell is blank. A spreadsheet that saves the file again translates `true`. */
  isTrue(position: number): boolean | undefined {
    const text = foldText(this.text(position));
    return text === "" ? undefined : t("sheet:status.trueWords").split(",").map(foldText).includes(text);
  }

  /** Reads text that will be published, and rejects a damaged or uncomputed cell. */
  words(position: number, column: Column): string {
    return (
      this.read(position, column, (text) => {
        assertIsText(text);
        if (this.table.typed[this.row - 1]?.[position]?.type === "uncomputed")
          throw new Refusal(t("sheet:cell.uncomputed"));
        return text;
      }) ?? ""
    );
  }

  /** An attribute's name or value. */
  option(position: number): string {
    return cleanLine(withoutEntities(this.words(position, "options")));
  }

  /** A variant can do without its code, so one that a spreadsheet has damaged is only noted. */
  variantCode(position: number, notes: RowNotes): string {
    const before = this.problems.length;
    const code = this.code(position);
    if (this.problems.splice(before).length > 0) notes.add("damagedCodes", this.row);
    return code;
  }

  code(position: number): string {
    return (
      this.read(position, "code", (text) => {
        const typed = this.table.typed[this.row - 1]?.[position];
        if (typed) readTypedCell("code", typed, text);
        return readCode(cleanLine(text));
      }) ?? ""
    );
  }

  kurus(position: number, column: Column): number | undefined {
    return this.read(position, column, (text) => {
      const typed = this.table.typed[this.row - 1]?.[position];
      if (typed) return readTypedCell("money", typed, text) ?? undefined;
      // Shops write no thousands separator, but a spreadsheet that saved the file again may have.
      if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) throw new Refusal(t("admin:numbers.ambiguous", { text }));
      const lira = decimalOf(text);
      return lira !== null && lira >= 0 ? toKurus(lira) : Number(readCell("money", text, undefined));
    });
  }

  percent(position: number): number | undefined {
    return this.read(position, "vatPercent", (text) => {
      const typed = this.table.typed[this.row - 1]?.[position];
      return Number((typed && readTypedCell("percent", typed, text)) ?? readCell("percent", text, undefined));
    });
  }

  number(position: number, column: Column): number | undefined {
    return this.read(position, column, (text) => {
      const typed = this.table.typed[this.row - 1]?.[position];
      const value = typed?.type === "number" ? typed.value : decimalOf(text);
      if (value === null) throw new Refusal(t("admin:numbers.notNumber", { text }));
      if (column === "stock" && !Number.isInteger(value))
        throw new Refusal(t("admin:numbers.notWhole", { text }));
      return value;
    });
  }

  private read<Value>(position: number, column: Column, parse: (text: string) => Value): Value | undefined {
    const text = this.text(position);
    try {
      return text === "" ? undefined : parse(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problems.push({ row: this.row, column, message: error.message });
      return undefined;
    }
  }
}

function decimalOf(text: string): number | null {
  return /^-?(\d{1,15}|\d{0,15}[.,]\d+)(E\+\d{1,2})?$/i.test(text) ? Number(text.replace(",", ".")) : null;
}

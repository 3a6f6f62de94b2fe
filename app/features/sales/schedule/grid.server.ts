import type { CellObject } from "write-excel-file/node";
import { getCellAddress } from "write-excel-file/utility";
import { SIGNS, type Currency } from "~/lib/currency";
import { currentFormats } from "~/lib/language";
import type { Picture } from "~/lib/picture";
import type { Column, ColumnKey } from "./columns.server";

export type Style = Omit<CellObject, "value" | "type">;

export interface GridCell extends Style {
  /** With a formula, it is the result that a viewer shows without calculating. */
  value: string | number;
  formula?: string;
  /** The only values that can be typed into it. */
  choices?: (string | number)[];
}

export interface GridRow {
  /** Those of a column that the sheet lacks are left out. */
  cells: Partial<Record<ColumnKey, GridCell>>;
  /** Of every cell in it. */
  style?: Style;
  picture?: Picture | null;
}

/** Ten percent is the number 10, as it is typed everywhere else. */
export function percentage(value: number): GridCell {
  return { value, format: currentFormats().percent.replace("%", '"%"').replace("#", "General") };
}

/** A sheet as it is laid out, top to bottom. Rows count from one, as in a cell's address. */
export class Grid {
  readonly columns: Column[];
  readonly rows: GridRow[] = [];

  private readonly currency: Currency;

  constructor(columns: Column[], currency: Currency) {
    this.columns = columns;
    this.currency = currency;
  }

  money(kurus: number, formula?: string): GridCell {
    return { value: kurus / 100, formula, format: `"${SIGNS[this.currency]}"#,##0.00` };
  }

  get nextRow(): number {
    return this.rows.length + 1;
  }

  /** The column that is summed. */
  get sumKey(): ColumnKey {
    return this.has("total") ? "total" : "amount";
  }

  /** Gives the row's number. */
  add(row: GridRow): number {
    return this.rows.push(row);
  }

  /** One text across the sheet. */
  addParagraph(value: string, style: Style): void {
    const [{ key } = { key: "name" }] = this.columns;
    const cell: GridCell = { value, align: "left", columnSpan: this.columns.length, ...style };
    this.add({ cells: { [key]: cell } });
  }

  indexOf(key: ColumnKey): number {
    return this.columns.findIndex((column) => column.key === key);
  }

  has(key: ColumnKey): boolean {
    return this.indexOf(key) >= 0;
  }

  at(key: ColumnKey, row: number): string {
    return getCellAddress(row - 1, this.indexOf(key));
  }

  /** An address that stays when its formula is copied to another row. */
  fixed(key: ColumnKey, row: number): string {
    return this.at(key, row).replace(/\d/, "$$$&");
  }

  range(key: ColumnKey, from: number, to: number): string {
    return `${this.at(key, from)}:${this.at(key, to)}`;
  }
}

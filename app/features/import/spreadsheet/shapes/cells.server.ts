import { readCell, withoutUnit } from "~/features/import/spreadsheet/cells.server";
import type { RowProblem } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import { asValue } from "~/features/import/spreadsheet/options.server";
import { bodyOf, namesRow, positionsOf, type Line, type Table } from "~/features/import/spreadsheet/table";
import { hasMoreDecimals, readTypedCell } from "~/features/import/spreadsheet/typed-cells.server";
import { detectNumberFormat } from "~/lib/numbers";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { isAmount, isNotMade } from "./amounts.server";
import { cellAt } from "./groups.server";

export interface ShapeCells {
  /** For each axis column. */
  options: string[];
  /** For each price column; null where that combination is not made. */
  prices: (number | null)[];
  problems: RowProblem[];
}

/** Reads a row's axis and price columns. The price columns settle one number format together. */
export function shapeCellReader(table: Table, lines: Line[], notes: RowNotes): (line: Line) => ShapeCells {
  const { header, typed } = table;
  const [axisAt, priceAt] = [positionsOf(header, "axis"), positionsOf(header, "variantPrice")];
  const format = detectNumberFormat(
    lines.flatMap(({ row, cells }) =>
      priceAt.flatMap((at) => (typed[row - 1]?.[at] ? [] : withoutUnit("money", cells[at] ?? ""))),
    ),
  );
  return (line) => {
    const { row } = line;
    const problems: RowProblem[] = [];
    const read = (at: number, kind: "line" | "money"): unknown => {
      const [text, cell] = [cellAt(line, at), typed[row - 1]?.[at]];
      try {
        if (kind === "money" && cell?.type === "number" && hasMoreDecimals(cell.value))
          notes.add("rounded", row);
        return (cell && readTypedCell(kind, cell, text)) ?? readCell(kind, text, format);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const message = t("sheet:shapes.inColumn", {
          title: header.titles[at] ?? "",
          message: error.message,
        });
        problems.push({ row, column: null, message });
        return "";
      }
    };
    return {
      options: axisAt.map((at) => cellAt(line, at) && asValue(String(read(at, "line")))),
      prices: priceAt.map((at) => (isNotMade(table, line, at) ? null : Number(read(at, "money")))),
      problems,
    };
  };
}

/** The titles again, as on each printed page. */
export function repeatsTitles(table: Table, line: Line): boolean {
  const texts = textsAmongPrices(table, line);
  return texts.length > 0 && texts.every(({ isTitle }) => isTitle);
}

/** A second table with other price columns would have its prices filed under the first one's titles. */
export function secondTableProblem(table: Table): string | null {
  const { titles, columns } = table.header;
  for (const line of bodyOf(table)) {
    const texts = textsAmongPrices(table, line);
    const isHeader = columns.some((role, at) => namesRow(role) && line.cells[at] === titles[at]);
    const other = texts.find(({ isTitle }) => !isTitle);
    if (other && (isHeader || new Set(texts.map(({ text }) => text)).size > 1))
      return t("sheet:shapes.secondTable", { row: line.row, text: excerpt(other.text, 60) });
  }
  return null;
}

function textsAmongPrices(table: Table, line: Line): { text: string; isTitle: boolean }[] {
  return positionsOf(table.header, "variantPrice").flatMap((at) => {
    const text = line.cells[at] ?? "";
    const isText =
      /\p{L}/u.test(text) &&
      !text.startsWith("#") &&
      !isNotMade(table, line, at) &&
      !isAmount(table, line, at);
    if (!isText) return [];
    return { text, isTitle: ` ${titleKey(table.header.titles[at] ?? "")} `.includes(` ${titleKey(text)} `) };
  });
}

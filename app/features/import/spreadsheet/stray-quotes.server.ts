import { NUMERIC_KINDS, COLUMN_KINDS } from "./columns";
import { isColumn, type Header } from "./table";

/**
 * Detects a literal quotation mark, such as a ditto or inch sign, that paired with a later one and merged the cells
 * or rows between them into one cell. That is valid CSV, so only the cell's content reveals it.
 */
export function swallowsCells(record: string[], separator: string, { titles, columns }: Header): boolean {
  const isShort = record.length < titles.length;
  if (isShort && record.some((cell) => cell.startsWith(separator) && cell.endsWith(separator))) return true;

  const numeric = columns.flatMap((role, position) =>
    isColumn(role) && NUMERIC_KINDS.includes(COLUMN_KINDS[role]) ? [position] : [],
  );
  const holdsNumbers = (cells: string[]): boolean => {
    const filled = numeric.map((position) => cells[position] ?? "").filter(Boolean);
    return filled.length > 0 && filled.every((cell) => /^"?[₺%]?\d.{0,15}$|^"$/.test(cell));
  };
  return record.some((cell, position) => {
    if (!cell.includes("\n") || !cell.includes(separator)) return false;
    const [, ...lines] = cell.split(/\r?\n/).map((line) => line.split(separator));
    if (lines.some((cells) => cells.length <= titles.length && holdsNumbers(cells))) return true;
    // The row with the closing quote continues after it, so the record can still have the right number of cells.
    const last = lines.at(-1) ?? [];
    const isWhole = (length: number): boolean => length === titles.length;
    const isProse = last.slice(1).some((text) => text.startsWith(" "));
    return (
      (last.length > 1 && !isProse && isWhole(last.length + record.length - position - 1)) ||
      (lines.length > 1 && !isProse && lines.slice(0, -1).every((cells) => isWhole(cells.length))) ||
      (cell.startsWith(separator) && isWhole(position + (cell.split("\n")[0] ?? "").split(separator).length))
    );
  });
}

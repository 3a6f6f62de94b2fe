import type { Line, Table } from "~/features/import/spreadsheet/table";

const ROWS_SAMPLED = 500;
const AMOUNT =
  /^(\p{Sc}|tl|try|eur|usd|gbp)? ?\d[\d.,\s]*(e\+\d+)?-?\s?(\p{Sc}|tl\.?|try|lira|eur|euro|usd|gbp)?( ?\+ ?kdv)?$/iu;
const NOT_MADE = /^([-–—_*x×/. ]*|yok|üretilmiyor)$/i;

export function isAmount({ typed }: Table, { row, cells }: Line, position: number): boolean {
  return typed[row - 1]?.[position]?.type === "number" || AMOUNT.test(cells[position] ?? "");
}

/** A cell that a price is merged over has that price, though no text. */
export function isNotMade({ typed }: Table, { row, cells }: Line, position: number): boolean {
  return !typed[row - 1]?.[position] && NOT_MADE.test(cells[position] ?? "");
}

/** What most of a column holds, apart from the marks of what is not made. */
export function contentOf(table: Table, body: Line[], position: number): "amounts" | "text" | "nothing" {
  const filled = body.filter((line) => !isNotMade(table, line, position)).slice(0, ROWS_SAMPLED);
  if (filled.length === 0) return "nothing";
  return filled.filter((line) => isAmount(table, line, position)).length * 2 >= filled.length
    ? "amounts"
    : "text";
}

/** Good enough to tell a price from a count or a surcharge, in any number format. */
export function typicalAmount(table: Table, body: Line[], position: number): number {
  const amounts = body
    .filter((line) => isAmount(table, line, position))
    .slice(0, ROWS_SAMPLED)
    .map(({ row, cells }) => {
      const cell = table.typed[row - 1]?.[position];
      if (cell?.type === "number") return cell.value;
      return Number((cells[position] ?? "").replace(/[.,]\d{1,2}\D*$|\D/g, ""));
    });
  return amounts.sort((a, b) => a - b)[amounts.length >> 1] ?? 0;
}

import { columnsOf } from "~/features/import/spreadsheet/header.server";
import { withUnitRows } from "~/features/import/spreadsheet/meaning/unit-row.server";
import { specificationIn } from "~/features/import/spreadsheet/structure/specification-proposal.server";
import { bodyOf, namesRow, type Table } from "~/features/import/spreadsheet/table";
import { SPECIAL_CELLS } from "~/lib/text-guard";
import { contentOf, isAmount } from "./amounts.server";
import { mayBeVariantPrice, TITLE_JOINT } from "./price-titles.server";

const LONGEST_GROUP_TITLE = 60;

/** `Tabla` over `Werzalit` and `Mermer` becomes `Tabla · Werzalit` and `Tabla · Mermer`. */
export function withTwoRowTitles(table: Table): Table {
  return withRowAbove(withRowBelow(table));
}

function withRowBelow(table: Table): Table {
  const { rows, header } = table;
  const line = { row: header.index + 2, cells: rows[header.index + 1] ?? [] };
  const lower = otherThanTitles(table, line.cells);
  if (header.columns.some((role, at) => namesRow(role) && lower[at]) || lower.filter(Boolean).length < 2)
    return table;
  const body = bodyOf(table).slice(1);
  const priced = lower.flatMap((cell, at) => (cell && contentOf(table, body, at) !== "text" ? [at] : []));
  const isSpanned = priced.some((at) => !header.titles[at]);
  if (
    priced.length < 2 ||
    !priced.some((at) => contentOf(table, body, at) === "amounts") ||
    (!isSpanned && priced.some((at) => isAmount(table, line, at)))
  )
    return table;

  let upper = "";
  const pairs = lower.map((cell, at): Pair => {
    upper = header.titles[at] || (cell && upper);
    return cell ? [upper, cell] : null;
  });
  return withUnitRows(joined({ ...table, rows: rows.with(header.index + 1, []) }, pairs));
}

function withRowAbove(table: Table): Table {
  const { rows, header } = table;
  const cells = otherThanTitles(table, rows[header.index - 1] ?? []);
  const namedAt = header.columns.findLastIndex(namesRow);
  const above = cells.map((cell, at) => (at > namedAt ? cell : ""));
  const [only, ...others] = above.filter(Boolean);
  if (!only) return table;
  // One cell may be a date or a note. It is still joined if it says that the prices are not the public ones.
  const isNote =
    cells.findIndex(Boolean) <= namedAt ||
    /:|\d[./]\d/.test(only) ||
    header.columns[above.indexOf(only)] === "priceKurus";
  if (others.length === 0 && isNote && mayBeVariantPrice(only)) return table;

  const body = bodyOf(table);
  let upper = "";
  const pairs = header.titles.map((title, at): Pair => {
    const mayBePrice =
      (header.columns[at] ?? "priceKurus") === "priceKurus" && contentOf(table, body, at) !== "text";
    upper = mayBePrice ? above[at] || upper : "";
    return title && /\p{L}/u.test(upper) && upper.length <= LONGEST_GROUP_TITLE ? [upper, title] : null;
  });
  return pairs.filter(Boolean).length < 2 ? table : joined(table, pairs);
}

type Pair = [upper: string, lower: string] | null;

/** A title that is merged downwards stands in both rows, and a dash is no title. */
function otherThanTitles({ header }: Table, cells: string[]): string[] {
  return cells.map((cell, at) => (cell === header.titles[at] || SPECIAL_CELLS.keep.test(cell) ? "" : cell));
}

function joined(table: Table, pairs: Pair[]): Table {
  const [titles, columns] = [[...table.header.titles], [...table.header.columns]];
  pairs.forEach((pair, at) => {
    if (pair && specificationIn(pair[0])) {
      titles[at] = `${pair[0]} (${pair[1].replace(/^\((.*)\)$/, "$1")})`;
      columns[at] = "specifications";
      return;
    }
    titles[at] = pair?.filter(Boolean).join(TITLE_JOINT) ?? titles[at] ?? "";
    columns[at] = pair
      ? (columnsOf([`${pair[1]} ${pair[0]}`, pair[1]]).find(Boolean) ?? null)
      : (columns[at] ?? null);
  });
  return { ...table, header: { ...table.header, titles, columns } };
}

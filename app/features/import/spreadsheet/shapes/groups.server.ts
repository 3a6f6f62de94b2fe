import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import type { Header, Line } from "~/features/import/spreadsheet/table";
import { groupsOf } from "~/lib/collections";
import { SPECIAL_CELLS } from "~/lib/text-guard";
import { foldText } from "~/lib/turkish-text";

export function cellAt({ cells }: Line, position: number): string {
  const cell = cells[position] ?? "";
  return SPECIAL_CELLS.keep.test(cell) ? "" : cell;
}

/** The lines of each name, or of each code in a list without names. One that `continues` belongs to the line above. */
export function namesakeLines<Item extends Line>(
  { columns }: Header,
  lines: Item[],
  continues: (line: Item) => boolean,
): [Item, ...Item[]][] {
  const at = columns.indexOf(columns.includes("name") ? "name" : "code");
  let key: string | number = 0;
  return groupsOf(lines, (line) => (key = foldText(cellAt(line, at)) || (continues(line) ? key : line.row)));
}

/** Namesakes that an earlier import made products of stay products. */
export function areStoredApart({ columns }: Header, lines: Line[], known: Known): boolean {
  const codes = new Set(lines.map((line) => foldText(cellAt(line, columns.indexOf("code")))));
  return [...codes].filter((code) => code && known.isProduct(code)).length > 1;
}

export function haveOwnCodes({ columns }: Header, lines: Line[]): boolean {
  const codes = new Set(lines.flatMap((line) => foldText(cellAt(line, columns.indexOf("code"))) || []));
  return codes.size === lines.length && lines.every((line) => cellAt(line, columns.indexOf("name")));
}

export function storedAxesOf({ columns }: Header, lines: Line[], known: Known): string[] {
  const texts = (["code", "name"] as const).flatMap((role) =>
    lines.flatMap((line) => cellAt(line, columns.indexOf(role)) || []),
  );
  const [code] = texts;
  // A known code settles which product it is, whatever its namesakes have.
  if (code && known.isProduct(code)) return known.axesOf(code);
  return texts.map(known.axesOf).find((axes) => axes.length > 0) ?? [];
}

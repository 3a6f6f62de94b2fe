import { joinFinish, splitFinish, type TypedLine } from "~/features/sales/quote-admin/typed-lines";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { moveItem } from "~/lib/ordering";
import { t } from "~/locales/translate";
import { editLine, groupsIn, newRows, withLine, type Row, type Worksheet } from "./worksheet";

type Chosen = (row: Row) => boolean;

/** `grown`, unless it has too many lines. */
export function withinLimit(sheet: Worksheet, grown: Worksheet): Worksheet {
  return grown.rows.length > MAX_LINES
    ? { ...sheet, notice: t("admin:quotes.editor.full", { max: MAX_LINES }) }
    : grown;
}

/** A product goes above the freight and assembly lines that end its area. */
export function addLine(sheet: Worksheet, line: TypedLine): Worksheet {
  const added = newRows(sheet, [{ ...line, area: sheet.target }]);
  const groups: Row[][] = groupsIn(sheet.rows);
  const place =
    line.code === ""
      ? groups.length
      : groups.findLastIndex(([head]) => head?.line.area === sheet.target && head.line.code !== "") + 1;
  return withinLimit(sheet, { ...sheet, rows: groups.toSpliced(place, 0, added).flat() });
}

/** A line passes its neighbour with its alternatives. An alternative moves among its line's others. */
export function shiftLine(sheet: Worksheet, row: Row, by: 1 | -1): Worksheet {
  const groups: Row[][] = groupsIn(sheet.rows);
  const at = groups.findIndex((group) => group.includes(row));
  const group = groups[at] ?? [];
  const nth = group.indexOf(row);
  if (nth > 0) return { ...sheet, rows: groups.with(at, moveItem(group, nth, Math.max(1, nth + by))).flat() };
  if (groups[at + by]?.[0]?.line.area !== row.line.area) return sheet;
  return { ...sheet, rows: moveItem(groups, at, at + by).flat() };
}

/** The copy is opened, since it is made to be changed. */
export function copyLine(sheet: Worksheet, row: Row): Worksheet {
  const copied = groupsIn(sheet.rows).find(([head]) => head === row) ?? [row];
  const copies = newRows(
    sheet,
    copied.map(({ line }) => line),
  );
  const rows = sheet.rows.flatMap((each) => (each === copied.at(-1) ? [each, ...copies] : each));
  return withinLimit(sheet, { ...sheet, rows, open: copies[0]?.key ?? null });
}

/** The first alternative of a removed line takes its place, rather than pass to the line above. */
export function removeLines(sheet: Worksheet, isChosen: Chosen): Worksheet {
  const rows = groupsIn(sheet.rows).flatMap((group) =>
    group
      .filter((row) => !isChosen(row))
      .map((row, nth) => (nth === 0 && row !== group[0] ? withLine(row, { role: group[0].line.role }) : row)),
  );
  const notice = t("admin:worksheet.done.removed", { total: sheet.rows.length - rows.length });
  return { ...sheet, rows, notice, open: rows.some(({ key }) => key === sheet.open) ? sheet.open : null };
}

/** To the end of that area. */
export function moveLines(sheet: Worksheet, isChosen: Chosen, area: string): Worksheet {
  const moved = new Set(withAlternatives(sheet, isChosen));
  const rows = [
    ...sheet.rows.filter((row) => !moved.has(row)),
    ...[...moved].map((row) => withLine(row, { area })),
  ];
  return { ...sheet, rows, notice: t("admin:worksheet.done.moved", { total: moved.size }) };
}

export function copyLines(sheet: Worksheet, isChosen: Chosen, area: string): Worksheet {
  const copies = newRows(
    sheet,
    withAlternatives(sheet, isChosen).map(({ line }) => ({ ...line, area })),
  );
  const notice = t("admin:worksheet.done.copied", { total: copies.length });
  return withinLimit(sheet, { ...sheet, rows: [...sheet.rows, ...copies], notice });
}

function withAlternatives({ rows }: Worksheet, isChosen: Chosen): Row[] {
  return groupsIn(rows)
    .filter((group) => group.some(isChosen))
    .flat();
}

/** Ticks those lines or, if they all are ticked, none of them. */
export function tickLines(sheet: Worksheet, isChosen: Chosen): Worksheet {
  const isTicked = !sheet.rows.filter(isChosen).every((row) => row.isTicked);
  const rows = sheet.rows.map((row) => (isChosen(row) ? { ...row, isTicked } : row));
  return { ...sheet, rows, isSelecting: true, open: null };
}

export function setPhoto(sheet: Worksheet, key: number, photoId: string | null): Worksheet {
  const { finish } = splitFinish(sheet.rows.find((row) => row.key === key)?.line.finish ?? "");
  return editLine(sheet, key, { finish: joinFinish({ finish, photoId }) });
}

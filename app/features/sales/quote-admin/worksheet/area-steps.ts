import { spareName } from "~/features/sales/basket/area-names";
import type { TypedLine } from "~/features/sales/quote-admin/typed-lines";
import { MAX_AREAS, type Area } from "~/features/sales/quotes/areas";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { copyLines, withinLimit } from "./line-steps";
import { newRows, type AreaRow, type Worksheet } from "./worksheet";

/** Lines from elsewhere, such as a pasted list. Each names its `area`, or is blank for the one being filled. */
export interface Addition {
  areas: Area[];
  lines: TypedLine[];
}

export function addArea(sheet: Worksheet): Worksheet {
  if (sheet.areas.length >= MAX_AREAS) return full(sheet);
  const name = unused(
    sheet.areas,
    "name",
    (nth) => `${t("admin:worksheet.area.one")} ${sheet.areas.length + nth}`,
  );
  const area = newArea(sheet.areas, name, "1");
  return { ...sheet, areas: [...sheet.areas, area], target: area.key };
}

export function copyArea(sheet: Worksheet, source: AreaRow): Worksheet {
  if (sheet.areas.length >= MAX_AREAS) return full(sheet);
  const name = spareName(sheet.areas, source.name);
  const area = newArea(sheet.areas, name, source.multiplier);
  const copied = copyLines(sheet, ({ line }) => line.area === source.key, area.key);
  if (copied.rows === sheet.rows) return copied;
  return { ...copied, areas: sheet.areas.flatMap((each) => (each === source ? [each, area] : each)) };
}

/** Its lines stay, outside any area. */
export function removeArea(sheet: Worksheet, area: AreaRow): Worksheet {
  const hasLines = sheet.rows.some(({ line }) => line.area === area.key);
  return {
    ...sheet,
    areas: sheet.areas.filter((each) => each !== area),
    notice: t(`admin:worksheet.done.${hasLines ? "areaEmptied" : "areaRemoved"}`),
  };
}

/** All of it or, past a limit, nothing. An area that the quote already has keeps its multiplier. */
export function append(sheet: Worksheet, addition: Addition): Worksheet {
  const areas = [...sheet.areas];
  const keys = new Map(areas.map(({ key, name }) => [foldText(name), key]));
  for (const { name, multiplier } of addition.areas) {
    if (keys.has(foldText(name))) continue;
    const area = newArea(areas, name, String(multiplier));
    areas.push(area);
    keys.set(foldText(name), area.key);
  }
  if (areas.length > MAX_AREAS) return full(sheet);
  const lines = addition.lines.map((line) => ({
    ...line,
    area: line.area === "" ? sheet.target : (keys.get(foldText(line.area)) ?? ""),
  }));
  const notice = t("admin:worksheet.done.added", { total: lines.length });
  return withinLimit(sheet, { ...sheet, areas, rows: [...sheet.rows, ...newRows(sheet, lines)], notice });
}

function full(sheet: Worksheet): Worksheet {
  return { ...sheet, notice: t("admin:worksheet.area.full", { max: MAX_AREAS }) };
}

function newArea(areas: AreaRow[], name: string, multiplier: string): AreaRow {
  return { key: unused(areas, "key", (nth) => `#${nth}`), name, multiplier, errors: {} };
}

function unused(areas: AreaRow[], field: "key" | "name", candidate: (nth: number) => string): string {
  const taken = new Set(areas.map((area) => area[field]));
  let nth = 1;
  while (taken.has(candidate(nth))) nth++;
  return candidate(nth);
}

import { findHeader, likelyHeader, ROWS_TO_SEARCH } from "~/features/import/spreadsheet/header.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import type { Source } from "~/features/import/spreadsheet/source";
import { STAMP_SHEET } from "~/features/import/spreadsheet/stamps.server";
import type { Remark } from "~/features/import/spreadsheet/table";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import type { PlacedPicture } from "./pictures.server";
import { openWorkbook, type Workbook } from "./workbook.server";
import type { Worksheet } from "./worksheet.server";

interface Head {
  name: string;
  rows: string[][];
  isList: boolean;
}

/** Reads the wanted sheet, or else the one that holds a list of products. Between two such, the owner must choose. */
export async function readXlsx(bytes: Buffer, wanted: string | undefined, notes: RowNotes): Promise<Source> {
  const workbook = await openWorkbook(bytes);
  const [sheetNames = [], hiddenNames = []] = [workbook.sheetNames, workbook.hiddenNames].map((names) =>
    names.filter((name) => name !== STAMP_SHEET),
  );
  if (wanted && !sheetNames.includes(wanted))
    throw new Refusal(t("sheet:file.noSuchSheet", { name: wanted, names: quoted(sheetNames) }));
  const heads = sheetNames.length > 1 ? await readHeads(workbook, sheetNames) : [];
  const candidates = wanted ? [wanted] : sheetNames.length === 1 ? sheetNames : likelySheets(heads);
  const [sheetName] = candidates;
  if (sheetName === undefined) throw new Refusal(t("sheet:file.empty"));

  const sheet = await workbook.read(sheetName);
  const { rows, typed, emphasised } = sheet;
  if (rows.length === 0 && sheetNames.length === 1) throw new Refusal(t("sheet:file.empty"));
  for (const row of sheet.hiddenRows) notes.add("hiddenRows", row);
  const found = findHeader(rows) ?? likelyHeader(rows);
  // A workbook's cells cannot shift, so one beyond the last title is just in a column without a title.
  const length = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const header = {
    index: found.index,
    titles: Array.from({ length }, (_, index) => found.titles[index] ?? ""),
    columns: Array.from({ length }, (_, index) => found.columns[index] ?? null),
    hidden: sheet.hiddenColumns.slice(0, length),
  };

  const { pictures, textBoxes, comments } = await workbook.overlays(sheetName, sheet);
  const others = [...sheetNames, ...hiddenNames].filter((name) => name !== sheetName);
  const hasStamps = [...workbook.sheetNames, ...workbook.hiddenNames].includes(STAMP_SHEET);
  return {
    table: { rows, typed, header, emphasised },
    sheetNames,
    sheetName,
    notes:
      others.length > 0 ? [t("sheet:notes.otherSheets", { name: sheetName, names: quoted(others) })] : [],
    problem: candidates.length > 1 ? t("sheet:file.severalSheets", { names: quoted(candidates) }) : null,
    remarks: [
      { text: sheetName, place: t("sheet:places.sheetName") },
      ...textBoxes.map((text) => ({ text, place: t("sheet:places.textBox") })),
      ...comments.map((text) => ({ text, place: t("sheet:places.comment") })),
      ...sheet.margins.map((text) => ({ text, place: t("sheet:places.margin") })),
      ...heads.filter(({ name, isList }) => !isList && name !== sheetName).flatMap(remarksOf),
    ],
    pictures: pictures.flatMap((picture) => acrossMergedRows(picture, sheet)),
    readPicture: workbook.readPicture,
    stamps: hasStamps ? (await workbook.read(STAMP_SHEET)).rows.flat() : [],
  };
}

async function readHeads(workbook: Workbook, names: string[]): Promise<Head[]> {
  const heads: Head[] = [];
  for (const name of names) {
    const rows = (await workbook.read(name, ROWS_TO_SEARCH)).rows.slice(0, ROWS_TO_SEARCH + 1);
    const header = findHeader(rows);
    const isList = !!header && header.columns.filter(Boolean).length > 1 && rows.length > header.index + 1;
    heads.push({ name, rows, isList });
  }
  return heads;
}

function likelySheets(heads: Head[]): string[] {
  const size = ({ rows }: Head): number => rows.flat().filter(Boolean).length;
  const lists = heads.filter(({ isList }) => isList);
  const fullest = heads.filter((head) => size(head) > 0).toSorted((a, b) => size(b) - size(a));
  return (lists.length > 0 ? lists : fullest.slice(0, 1)).map(({ name }) => name);
}

/** Notes on a cover sheet or a terms sheet also apply to the price list. */
function remarksOf({ name, rows }: Head): Remark[] {
  const place = t("sheet:places.sheet", { name });
  return rows.map((cells) => ({ text: cells.filter(Boolean).join(" "), place, isLoose: true }));
}

/** One picture beside several sizes of a model stands in a cell that is merged over their rows. */
function acrossMergedRows(picture: PlacedPicture, { merges, rows }: Worksheet): PlacedPicture[] {
  const row = (picture.rows[0] ?? 0) - 1;
  const merge = merges.find(
    ({ from, to }) =>
      from.row <= row && row <= to.row && from.column <= picture.column && picture.column <= to.column,
  );
  const filled = merge
    ? rows.slice(merge.from.row, merge.to.row + 1).flatMap((cells, offset) => {
        return cells.length > 0 ? [merge.from.row + offset + 1] : [];
      })
    : [];
  return filled.length > 0 ? filled.map((number) => ({ ...picture, rows: [number] })) : [picture];
}

function quoted(names: string[]): string {
  return names.map((name) => `“${name}”`).join(", ");
}

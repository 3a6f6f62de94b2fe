import { findHeader, likelyHeader, ROWS_TO_SEARCH, type Table } from "~/features/product-sheet/header.server";
import type { RowNotes } from "~/features/product-sheet/notes.server";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { openWorkbook, type Workbook } from "./workbook.server";

export interface Source {
  table: Table;
  sheetNames: string[];
  sheetName: string | null;
  notes: string[];
  problem: string | null;
}

/** Reads the wanted sheet, or else the one that holds a list of products. Between two such, the owner must choose. */
export function readXlsx(bytes: Buffer, wanted: string | undefined, rowNotes: RowNotes): Source {
  const workbook = openWorkbook(bytes);
  const { sheetNames } = workbook;
  if (wanted && !sheetNames.includes(wanted))
    throw new Refusal(t("sheet:file.noSuchSheet", { name: wanted, names: quoted(sheetNames) }));
  const candidates = wanted ? [wanted] : sheetNames.length === 1 ? sheetNames : likelySheets(workbook);
  const [sheetName] = candidates;
  if (sheetName === undefined) throw new Refusal(t("sheet:file.empty"));

  const { rows, typed, hiddenRows } = workbook.read(sheetName);
  if (rows.length === 0 && sheetNames.length === 1) throw new Refusal(t("sheet:file.empty"));
  for (const row of hiddenRows) rowNotes.add("hiddenRows", row);
  const found = findHeader(rows) ?? likelyHeader(rows);
  // A workbook's cells cannot shift, so one beyond the last title is just in a column without a title.
  const length = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const header = {
    index: found.index,
    titles: Array.from({ length }, (_, index) => found.titles[index] ?? ""),
    columns: Array.from({ length }, (_, index) => found.columns[index] ?? null),
  };
  const others = [...sheetNames, ...workbook.hiddenNames].filter((name) => name !== sheetName);
  return {
    table: { rows, typed, header },
    sheetNames,
    sheetName,
    notes:
      others.length > 0 ? [t("sheet:notes.otherSheets", { name: sheetName, names: quoted(others) })] : [],
    problem: candidates.length > 1 ? t("sheet:file.severalSheets", { names: quoted(candidates) }) : null,
  };
}

function likelySheets(workbook: Workbook): string[] {
  const heads = workbook.sheetNames.map((name) => {
    const { rows } = workbook.read(name, ROWS_TO_SEARCH);
    const header = findHeader(rows);
    const isList = header && header.columns.filter(Boolean).length > 1 && rows.length > header.index + 1;
    return { name, isList, size: rows.slice(0, ROWS_TO_SEARCH).flat().filter(Boolean).length };
  });
  const lists = heads.filter(({ isList }) => isList);
  const fullest = heads.filter(({ size }) => size > 0).toSorted((a, b) => b.size - a.size);
  return (lists.length > 0 ? lists : fullest.slice(0, 1)).map(({ name }) => name);
}

function quoted(names: string[]): string {
  return names.map((name) => `“${name}”`).join(", ");
}

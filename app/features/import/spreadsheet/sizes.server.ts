import { SPECIAL_CELLS } from "~/lib/text-guard";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { columnTitle, type Column } from "./columns";
import { isShapeRole, type Role, type Table } from "./table";

const SIZE_TITLE = /^(urun )?(olcu(ler|leri|su)?|ebat(lar|lari)?|ebadi|boyut(lar|lari|u)?)\b(?! birim)/;
const ORDER = /^(?:(?:urun )?\p{L}+\b)?\W*(?:cm\W+)?([gdy]) ?[x×*] ?([gdy]) ?[x×*] ?([gdy])\W*(?:cm\W*)?$/u;
const SIZE = /^([\d.,]+)\s*[x×*]\s*([\d.,]+)\s*[x×*]\s*([\d.,]+)\s*(?:cm)?$/i;
const SIDES: Record<string, Column> = { g: "widthCm", d: "depthCm", y: "heightCm" };

/**
 * Makes three columns of `Ölçü (GxDxY)`, if its title gives the order and every cell has three numbers. Where it
 * `isAxis`, its text stays beside them.
 */
export function splitSizes(table: Table, isAxis: (position: number) => boolean): Table {
  const { rows, typed, header } = table;
  const at = header.titles.findIndex((title, position) => !header.hidden[position] && isSizeTitle(title));
  const title = header.titles[at] ?? "";
  const letters = ORDER.exec(foldText(title))?.slice(1) ?? [];
  const sides = letters.flatMap((letter) => SIDES[letter] ?? []);
  if (new Set(sides).size < 3 || sides.some((side) => header.columns.includes(side))) return table;

  const titles = sides.map(
    (side) => `${letters.map((letter) => letter.toUpperCase()).join("x")}: ${columnTitle(side)}`,
  );
  const split = (text: string): string[] | undefined => {
    if (text === title) return titles;
    const isWhole = text === "" || SPECIAL_CELLS.keep.test(text) || SPECIAL_CELLS.clear.test(text);
    return isWhole ? [text, text, text] : SIZE.exec(text)?.slice(1);
  };
  if (rows.slice(header.index).some((cells) => !split(cells[at] ?? ""))) return table;
  const [start, replaced] = isAxis(at) ? [at + 1, 0] : [at, 1];
  return {
    ...table,
    rows: rows.map((cells, row) =>
      row < header.index || cells.length < start
        ? cells
        : cells.toSpliced(start, replaced, ...(split(cells[at] ?? "") ?? [])),
    ),
    typed: typed.map((cells) => cells?.toSpliced(start, replaced, undefined, undefined, undefined)),
    header: {
      ...header,
      titles: header.titles.toSpliced(start, replaced, ...titles),
      columns: header.columns.toSpliced(start, replaced, ...sides),
      hidden: header.hidden.toSpliced(start, replaced, false, false, false),
    },
  };
}

export function sizeNotes({ header }: Table, roles: (Role | null)[]): string[] {
  if (Object.values(SIDES).some((side) => header.columns.includes(side))) return [];
  return header.titles
    .filter(
      (title, at) => isSizeTitle(title) && !isShapeRole(roles[at] ?? null) && roles[at] !== "specifications",
    )
    .map((title) => t("sheet:notes.sizes", { title }));
}

function isSizeTitle(title: string): boolean {
  return SIZE_TITLE.test(foldText(title));
}

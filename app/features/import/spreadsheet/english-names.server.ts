import { groupBy } from "~/lib/collections";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { hasWords, nameKey } from "~/platform/translations.server";
import { listOf, readFinish } from "./cells.server";
import type { SheetProduct, SheetRow } from "./columns";
import { splitFinish } from "./finish-names";
import { columnsOf, titleKey } from "./header.server";
import type { Plan, Planning } from "./plan";
import { splitPath } from "./structure/category-paths";
import { bodyOf, LEVEL_ROLES, positionsOf, type Header, type Role, type Table } from "./table";

// "Kategori (EN)", "Renkler (EN)" and the like translate the names in the column that they are called after.
const SUFFIX = /\s*\(en\)\s*$/i;
/** A column with no role may turn out to be an axis. */
const TRANSLATABLE: (Role | null)[] = [
  null,
  "axis",
  "category",
  ...LEVEL_ROLES,
  "otherCategories",
  "collection",
  "finishes",
  "options",
  "specifications",
];
const MAX_LENGTH = 600;

/** English by folded Turkish name. */
export type EnglishNames = Map<string, string>;

/** The position of the column that this one translates, or -1. */
export function translatedColumn({ titles, columns }: Header, position: number): number {
  const title = titles[position] ?? "";
  if (!SUFFIX.test(title)) return -1;
  const key = titleKey(title.replace(SUFFIX, ""));
  const [role] = columnsOf([title.replace(SUFFIX, "")]);
  const named = titles.findIndex((other) => titleKey(other) === key);
  const at = named < 0 && role && role !== "specifications" ? columns.indexOf(role) : named;
  return at >= 0 && TRANSLATABLE.includes(columns[at] ?? null) ? at : -1;
}

/** A cell that cannot be paired, or that contradicts an earlier one, makes its row invalid. */
export function readEnglishNames(table: Table, rows: SheetRow[]): EnglishNames {
  const { header } = table;
  const names: EnglishNames = new Map();
  const rowsAt = groupBy(rows, ({ row }) => row);
  for (const position of positionsOf(header, "translation")) {
    const at = translatedColumn(header, position);
    const role = header.columns[at];
    if (!role) continue;
    for (const { row, cells } of bodyOf(table)) {
      const [turkish = "", english = ""] = [cells[at], cells[position]];
      if (!turkish || !english) continue;
      const message = learn(names, role, turkish, english);
      if (message)
        rowsAt(row)[0]?.problems.push({
          row,
          column: "specifications",
          title: header.titles[position],
          message,
        });
    }
  }
  return names;
}

function learn(names: EnglishNames, role: Role, turkish: string, english: string): string | null {
  const [sources, texts] = [itemsOf(role, turkish), itemsOf(role, english)];
  const isPaired = sources.length === texts.length;
  if (!isPaired && role !== "specifications")
    return t("sheet:english.unpaired", { turkish: sources.length, english: texts.length });
  // From the end, since a finish may be given without its group, and a category without its parent.
  const pairs = sources.flatMap((parts, nth) =>
    isPaired ? parts.map((part, at) => [part, texts[nth]?.at(at - parts.length)]) : [],
  );
  // Only the specification's kind will tell whether its cell is one text or a list.
  if (role === "specifications") pairs.push([cleanLine(turkish), cleanLine(english)]);
  for (const [source = "", text] of pairs) {
    if (!text || !hasWords(source)) continue;
    if (text.length > MAX_LENGTH) return t("admin:rules.tooLong", { max: MAX_LENGTH });
    const earlier = names.get(foldText(source)) ?? text;
    if (foldText(earlier) !== foldText(text)) return t("sheet:english.twice", { source, earlier, text });
    names.set(foldText(source), earlier);
  }
  return null;
}

/** A cell's items, each as its names from the widest to the narrowest. */
function itemsOf(role: Role, cell: string): string[][] {
  const grouped = (item: string): string[] => Object.values(splitFinish(cleanLine(item))).filter(Boolean);
  if (role === "finishes") return listOf(cell).map((item) => grouped(readFinish(item).name));
  if (role === "options")
    return cell
      .split(/[;\n]/)
      .map(grouped)
      .filter((parts) => parts.length > 0);
  if (role === "otherCategories") return listOf(cell).map(splitPath);
  if (role === "specifications") return listOf(cell).map((item) => [item]);
  return [role === "category" ? splitPath(cell) : [cleanLine(cell)]];
}

/** Adds to the plan what the sheet changes in the English of this product's names, and says whether it did. */
export function planEnglishNames({ catalogue, input, plan }: Planning, rows: SheetProduct[]): boolean {
  if (input.englishNames.size === 0) return false;
  const lists = [...input.specifications, ...catalogue.specifications].filter(
    ({ kind }) => kind === "choices",
  );
  const sources = rows.flatMap((row) => [
    ...[row.category ?? "", ...row.otherCategories].flatMap(splitPath),
    row.collection ?? "",
    ...row.finishes.flatMap(({ name }) => {
      const finish = catalogue.finishes.get(foldText(name)) ?? splitFinish(name);
      return [finish.group, finish.name];
    }),
    ...row.options.flatMap(({ axis, value }) => [axis, value]),
    ...row.specifications.flatMap(({ name, value }) =>
      lists.some((list) => list.name === name) ? listOf(value) : value,
    ),
  ]);
  const before = plan.englishNames.size;
  for (const source of sources) {
    const text = input.englishNames.get(foldText(source));
    if (text && text !== catalogue.translations.get(nameKey(source))?.text)
      plan.englishNames.set(source, text);
  }
  return plan.englishNames.size > before;
}

export function englishNotes({ englishNames }: Plan): string[] {
  const names = [...englishNames].slice(0, 10).map(([source, text]) => `${source} → ${text}`);
  const more = englishNames.size > names.length ? "…" : "";
  return names.length > 0
    ? [t("sheet:english.note", { total: englishNames.size, names: names.join(", ") + more })]
    : [];
}

import { assertIsText } from "~/features/import/spreadsheet/cells.server";
import type { LEVEL_ROLES } from "~/features/import/spreadsheet/table";
import { readTypedCell } from "~/features/import/spreadsheet/typed-cells.server";
import type { TypedCell } from "~/features/import/spreadsheet/xlsx/number-style";
import { SPECIAL_CELLS, unguardText } from "~/lib/text-guard";
import { cleanLine, foldText } from "~/lib/turkish-text";

/** A row's Ana Kategori and Alt Kategori. */
export type Levels = Partial<Record<(typeof LEVEL_ROLES)[number], string>>;

export function readLevel(text: string, typed: TypedCell | undefined): string | undefined {
  if (typed) readTypedCell("line", typed, text);
  assertIsText(text);
  return SPECIAL_CELLS.clear.test(text) ? undefined : cleanLine(unguardText(text));
}

/** A level that only repeats the one above it, as lists do for a product without a subcategory, is left out. */
export function categoryOf(
  { parentCategory, subcategory }: Levels,
  own: string | null | undefined,
): string | null | undefined {
  if (own === null || (!parentCategory && !subcategory)) return own;
  return [parentCategory, own, subcategory].reduce((path = "", level) => {
    if (!level || !path) return level || path;
    const [above, below] = [path, level].map(
      (text) => ` > ${foldText(text).replace(/ ?> ?/g, " > ")} > `,
    ) as [string, string];
    if (below.startsWith(above)) return level;
    return above.endsWith(below) ? path : `${path} > ${level}`;
  });
}

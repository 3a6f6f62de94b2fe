import { isDeepStrictEqual } from "node:util";
import { parseValues } from "~/features/catalogue/specifications/notation.server";
import { specificationTitle, type SheetProduct } from "~/features/import/spreadsheet/columns";
import { foldText } from "~/lib/turkish-text";
import { proposeSpecification, statedTitle, type SpecificationColumn } from "./specification-proposal.server";
import { valueIn } from "./specifications.server";

export interface ExportedColumn {
  title: string;
  isWide: boolean;
  cellOf(row: SheetProduct): string | number | null;
}

/** Its title states the kind only where an empty site would propose another from these rows. */
export function exportedSpecification(
  { name, kind, unit }: SpecificationColumn,
  rows: SheetProduct[],
  all: SpecificationColumn[],
): ExportedColumn {
  const column = { name, kind, unit };
  const cellOf = ({ specifications }: SheetProduct): string | number | null => {
    const text = valueIn(specifications, name);
    // Three decimals stay text, because a CSV file's `1,125` is ambiguous.
    const isNumber = text !== "" && kind === "number" && !/,\d{3}/.test(text);
    return isNumber ? Number(parseValues(column, text)[0]) : text || null;
  };
  const cells = rows.flatMap((row) => {
    const cell = cellOf(row);
    return typeof cell === "number" ? String(cell).replace(".", ",") : (cell ?? []);
  });
  const plain = unit ? `${name} (${unit})` : name;
  const isTaken = unit !== "" && all.some((other) => foldText(other.name) === foldText(plain));
  const isEvident = !isTaken && isDeepStrictEqual(proposeSpecification(plain, cells), column);
  return {
    title: specificationTitle(isEvident ? plain : statedTitle(column)),
    isWide: kind !== "number",
    cellOf,
  };
}

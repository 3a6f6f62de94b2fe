import { formatValues, parseValues } from "~/features/catalogue/specifications/notation.server";
import { builtInNameProblem } from "~/features/catalogue/specifications/rows.server";
import { SPECIFICATION_LIMITS as MAX } from "~/features/catalogue/specifications/specification";
import { assertIsText } from "~/features/import/spreadsheet/cells.server";
import { specificationTitle } from "~/features/import/spreadsheet/columns";
import { bodyOf, positionsOf, type Table } from "~/features/import/spreadsheet/table";
import { readTypedCell } from "~/features/import/spreadsheet/typed-cells.server";
import type { TypedCell } from "~/features/import/spreadsheet/xlsx/number-style";
import type { NumberFormat } from "~/lib/numbers";
import { SPECIAL_CELLS, unguardText } from "~/lib/text-guard";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import {
  amountFormat,
  proposeSpecification,
  readStatedTitle,
  specificationIn,
  splitUnit,
  type SpecificationColumn,
} from "./specification-proposal.server";

/** The owner's corrections of what is proposed, by the position of a column whose role is `specifications`. */
export type SpecificationChoices = Record<number, Partial<SpecificationColumn> | undefined>;

export interface ReadSpecification extends SpecificationColumn {
  isStored: boolean;
  /** Of its text cells. */
  format?: NumberFormat;
  /** Why the column cannot be read so. */
  problem?: string;
}

type FindStored = (name: string) => SpecificationColumn | undefined;

/** By position, the columns that are read as specifications. */
export function specificationColumns(
  table: Table,
  findStored: FindStored,
  choices: SpecificationChoices = {},
): Map<number, ReadSpecification> {
  const columns = new Map<number, ReadSpecification>();
  const firstAt = new Map<string, number>();
  const { titles } = table.header;
  for (const position of positionsOf(table.header, "specifications")) {
    const column = specificationAt(table, position, findStored, choices[position]);
    const first = firstAt.get(foldText(column.name));
    if (first === undefined) firstAt.set(foldText(column.name), position);
    else
      column.problem = t("sheet:header.twice", {
        first: titles[first] ?? "",
        second: titles[position] ?? "",
        column: specificationTitle(column.name),
      });
    columns.set(position, column);
  }
  return columns;
}

/** What any column would be as a specification. */
export function specificationAt(
  table: Table,
  position: number,
  findStored: FindStored,
  choice: Partial<SpecificationColumn> = {},
): ReadSpecification {
  const written = table.header.titles[position] ?? "";
  const title = specificationIn(written) ?? cleanLine(written);
  const cells = bodyOf(table).flatMap(({ row, cells: { [position]: text = "" } }) => {
    const isValue =
      text !== "" && text !== written && !SPECIAL_CELLS.keep.test(text) && !SPECIAL_CELLS.clear.test(text);
    return isValue ? { text: unguardText(text), typed: table.typed[row - 1]?.[position] } : [];
  });
  const format = amountFormat(cells.flatMap(({ text, typed }) => (typed ? [] : text)));
  const proposed = proposeSpecification(
    title,
    cells.map(({ text, typed }) => amountIn(typed, text) ?? text),
  );

  const titled = readStatedTitle(title) ?? splitUnit(title);
  const kind = choice.kind ?? proposed.kind;
  const name =
    cleanLine(choice.name ?? "") ||
    (kind === proposed.kind ? proposed.name : kind === "number" || "kind" in titled ? titled.name : title);
  const unit = cleanLine(choice.unit ?? (proposed.unit || titled.unit));
  const asTitled = choice.name ? undefined : findStored(title);
  // One cell that is no number must not turn `Martindale (devir)` into a second specification.
  const measured = choice.name ? undefined : findStored(titled.name);
  const stored = asTitled ?? (measured?.kind === "number" ? measured : findStored(name));
  if (!stored) {
    const column = { name, kind, unit: kind === "number" ? unit : "" };
    return { ...column, isStored: false, format, problem: definitionProblem(column) };
  }
  const stated = asTitled ? "" : (choice.unit ?? titled.unit);
  const problem =
    stated && stored.unit && foldText(stated) !== foldText(stored.unit)
      ? t("sheet:structure.otherUnit", { title: written, name: stored.name, unit: stored.unit })
      : undefined;
  return { name: stored.name, kind: stored.kind, unit: stored.unit, isStored: true, format, problem };
}

export function definitionProblem({ name, unit }: SpecificationColumn): string | undefined {
  if (name === "") return t("sheet:structure.unnamed");
  if (name.length > MAX.name) return t("sheet:structure.longName", { name, max: MAX.name });
  if (unit.length > MAX.unit) return t("sheet:structure.longUnit", { name, max: MAX.unit });
  return builtInNameProblem(name) ?? undefined;
}

/** A cell that is not blank, as a row holds it. A number is settled here, where its column's format is known. */
export function readSpecificationCell(column: ReadSpecification, text: string, typed?: TypedCell): string {
  if (SPECIAL_CELLS.clear.test(text)) return "";
  if (typed) readTypedCell("line", typed, text);
  assertIsText(text);
  if (column.kind !== "number") return unguardText(text);
  const amount = amountIn(typed, text);
  return formatValues(
    column,
    parseValues(column, amount ?? unguardText(text), amount ? "turkish" : column.format),
  );
}

/** A number cell with the unit of its format. Null for a code that its format pads or prefixes, as in `007`. */
function amountIn(typed: TypedCell | undefined, text: string): string | null {
  if (typed?.type !== "number" || !/^%?(0(?!\d)|[1-9])/.test(text)) return null;
  const { kind, label } = typed.style;
  const value = Number((kind === "percent" ? typed.value * 100 : typed.value).toFixed(MAX.decimals));
  const isUngrouped = Number.isInteger(value) && kind !== "grouped";
  const digits = isUngrouped ? String(value) : formatValues({ kind: "number", unit: "" }, [String(value)]);
  return `${digits} ${kind === "percent" ? "%" : label}`.trim();
}

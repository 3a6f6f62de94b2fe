import { formatValues, parseValues } from "~/features/catalogue/specifications/notation.server";
import { SPECIFICATION_LIMITS } from "~/features/catalogue/specifications/specification";
import {
  specificationTitle,
  type SheetRow,
  type SheetSpecification,
} from "~/features/import/spreadsheet/columns";
import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import {
  definitionProblem,
  readSpecificationCell,
  type ReadSpecification,
} from "~/features/import/spreadsheet/structure/specification-columns.server";
import {
  amountFormat,
  proposeSpecification,
} from "~/features/import/spreadsheet/structure/specification-proposal.server";
import type { Table } from "~/features/import/spreadsheet/table";
import { groupsOf } from "~/lib/collections";
import { joinCommaList } from "~/lib/comma-list";
import { SPECIAL_CELLS } from "~/lib/text-guard";
import { foldText } from "~/lib/turkish-text";
import { Refusal } from "~/platform/refusal";
import type { ShopProduct } from "./shop.server";

/** An attribute that only describes its product. */
export interface Detail {
  name: string;
  values: string[];
}

/** By folded name. Where there is no room for all, those that the most products have. */
export function specificationsFor(
  details: Detail[],
  known: Known,
  chosen: ReadSpecification[],
): Map<string, ReadSpecification> {
  const found = new Map(chosen.map((column) => [foldText(column.name), column]));
  let total = known.specificationTotal + chosen.filter(({ isStored }) => !isStored).length;
  const groups = groupsOf(details, ({ name }) => foldText(name));
  const commonest = groups.toSorted((a, b) => b.length - a.length);
  const room = new Set(
    commonest.filter(
      ([{ name }]) =>
        known.specification(name) || found.has(foldText(name)) || ++total <= SPECIFICATION_LIMITS.total,
    ),
  );
  for (const group of groups.filter((each) => room.has(each))) {
    const [{ name }] = group;
    const stored = known.specification(name);
    const cells = group.map(({ values }) => values.join(", "));
    const { kind, unit } = stored ?? proposedFor(group, cells);
    const column = {
      name: stored?.name ?? name,
      kind,
      unit,
      isStored: Boolean(stored),
      format: amountFormat(cells),
    };
    if (!found.has(foldText(name)) && !definitionProblem(column)) found.set(foldText(name), column);
  }
  return found;
}

/** The shop says where one value ends, so a comma within a value makes no list. */
function proposedFor(
  group: [Detail, ...Detail[]],
  cells: string[],
): Pick<ReadSpecification, "kind" | "unit"> {
  if (group.every(({ values }) => values.length === 1)) {
    const { kind, unit } = proposeSpecification(group[0].name, cells);
    return { kind: kind === "choices" ? "text" : kind, unit };
  }
  const fits = group.every(({ values }) =>
    values.every(({ length }) => length <= SPECIFICATION_LIMITS.choice),
  );
  return { kind: fits ? "choices" : "text", unit: "" };
}

/** Null if the values do not fit the specification's kind or limits. */
export function asSpecification({ values }: Detail, column: ReadSpecification): SheetSpecification | null {
  const text = column.kind === "choices" ? joinCommaList(values) : values.join(", ");
  try {
    return { name: column.name, value: formatValues(column, parseValues(column, text, column.format)) };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** A product's values in the columns that the owner made specifications. Its rows must agree on each. */
export function readChosenColumns(
  { row, offers }: ShopProduct,
  table: Table,
  columns: Map<number, ReadSpecification>,
  notes: RowNotes,
): { specifications: SheetSpecification[]; problems: SheetRow["problems"] } {
  const problems: SheetRow["problems"] = [];
  const specifications = [...columns].flatMap(([position, column]) => {
    const cells = [row, ...offers.map((offer) => offer.row)]
      .map((at) => ({ at, text: table.rows[at - 1]?.[position] ?? "" }))
      .filter(({ text }) => text !== "" && !SPECIAL_CELLS.keep.test(text));
    const [first] = cells;
    if (!first) return [];
    if (cells.some(({ text }) => foldText(text) !== foldText(first.text))) {
      notes.add("varyingSpecification", row);
      return [];
    }
    try {
      const typed = table.typed[first.at - 1]?.[position];
      return { name: column.name, value: readSpecificationCell(column, first.text, typed) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const title = specificationTitle(column.name);
      problems.push({ row: first.at, column: "specifications", title, message: error.message });
      return [];
    }
  });
  return { specifications, problems };
}

import type { Reader } from "@database/connection";
import type { SpecificationValue } from "~/features/catalogue/products/product";
import { formatValues, parseValues } from "~/features/catalogue/specifications/notation.server";
import { listSpecifications, readChoices } from "~/features/catalogue/specifications/queries.server";
import {
  hasChoices,
  SPECIFICATION_LIMITS,
  type Specification,
} from "~/features/catalogue/specifications/specification";
import { spellingAmong } from "~/features/catalogue/specifications/usage.server";
import type { SheetRow, SheetSpecification } from "~/features/import/spreadsheet/columns";
import { groupBy, groupsOf } from "~/lib/collections";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { definitionProblem } from "./specification-columns.server";
import { proposeSpecification, type SpecificationColumn } from "./specification-proposal.server";

export interface StoredSpecification extends Specification {
  choices: string[];
}

interface Entry {
  column: SpecificationColumn;
  problem?: string;
  spell: (choice: string) => string;
  /** By the text in a row. */
  read: Map<string, SheetSpecification>;
}

export async function readStoredSpecifications(db: Reader): Promise<StoredSpecification[]> {
  const choicesOf = await readChoices(db);
  return (await listSpecifications(db)).map((each) => ({ ...each, choices: choicesOf(each.id) }));
}

/** A product's values as a sheet writes them, in the owner's order. */
export function specificationsToSheet(
  defined: Specification[],
  values: SpecificationValue[],
): SheetSpecification[] {
  if (values.length === 0) return [];
  const valuesOf = groupBy(values, ({ specificationId }) => specificationId);
  return defined.flatMap((specification) => {
    const own = valuesOf(specification.id).map(({ value }) => value);
    return own.length > 0 ? { name: specification.name, value: formatValues(specification, own) } : [];
  });
}

export function valueIn(specifications: SheetSpecification[], name: string): string {
  return specifications.find((each) => each.name === name)?.value ?? "";
}

/** The names of those that have another value, or one on one side only. */
export function changedSpecifications(a: SheetSpecification[], b: SheetSpecification[]): string[] {
  const names = new Set([...a, ...b].map(({ name }) => name));
  return [...names].filter((name) => valueIn(a, name) !== valueIn(b, name));
}

/** The stored specifications, and those that a sheet would add. */
export class SpecificationLibrary {
  private readonly entries = new Map<string, Entry>();
  private readonly byName = new Map<string, Entry | undefined>();
  /** In the sheet's order. */
  readonly unknown: SpecificationColumn[] = [];

  /** A name in `rows` that is neither stored nor among `columns` gets its kind from its values. */
  constructor(stored: StoredSpecification[], columns: SpecificationColumn[], rows: SheetRow[]) {
    for (const each of stored) this.add(each, each.choices);
    const values = rows.flatMap((row) => row.values.specifications?.filter(({ value }) => value) ?? []);
    const byName = groupsOf(values, ({ name }) => name);
    const valuesOf = groupBy(byName, ([{ name }]) => foldText(name));
    for (const name of [...columns.map((column) => column.name), ...byName.map(([first]) => first.name)]) {
      const cells = valuesOf(foldText(name))
        .flat()
        .map(({ value }) => value);
      if (cells.length === 0 || this.entries.has(foldText(name))) continue;
      const column = columns.find((each) => each.name === name) ?? {
        ...proposeSpecification(name, cells),
        name,
      };
      const max = SPECIFICATION_LIMITS.total;
      const problem =
        this.entries.size >= max ? t("admin:specificationRules.tooMany", { max }) : definitionProblem(column);
      this.add(column, [], problem);
      this.unknown.push({ name, kind: column.kind, unit: column.unit });
    }
  }

  /** With the name and the value as export writes them. Refuses a value that does not fit the kind. */
  settle({ name, value }: SheetSpecification): SheetSpecification {
    if (!this.byName.has(name)) this.byName.set(name, this.entries.get(foldText(name)));
    const entry = this.byName.get(name);
    if (!entry || value === "") return { name: entry?.column.name ?? name, value: "" };
    const { column, problem, spell, read } = entry;
    if (problem) throw new Refusal(problem);
    const known = read.get(value);
    if (known) return known;

    const values = parseValues(column, value).map((each) => (hasChoices(column) ? spell(each) : each));
    const settled = { name: column.name, value: formatValues(column, values) };
    read.set(value, settled);
    return settled;
  }

  private add(column: SpecificationColumn, choices: string[], problem?: string): void {
    this.entries.set(foldText(column.name), {
      column,
      problem,
      spell: spellingAmong(choices),
      read: new Map(),
    });
  }
}

import type { Selectable } from "kysely";
import type { Tables } from "@database/tables";
import { finishesLabel, type Finish } from "~/features/catalogue/finishes/finish";
import { combinationKey, optionKey, variantLabel } from "~/features/catalogue/products/variant";

export interface ChosenVariant {
  id: number;
  axes: string[];
  options: string[];
}

export interface ChosenFinish extends Pick<Finish, "group" | "name"> {
  /** Null once a finish of the unnamed group is deleted. */
  id: number | null;
}

/** What the buyer chose, as it was worded then. */
export interface Choice {
  variant: ChosenVariant | null;
  finishes: ChosenFinish[];
}

type Row = Selectable<Tables["basketLines"]>;
type ChoiceColumns = Pick<Row, "variant" | "finishId" | "finish" | "groupFinishes">;

export type StoredLine = Omit<Row, keyof ChoiceColumns> & Choice;

export function chosenFinish({ id, group, name }: ChosenFinish): ChosenFinish {
  return { id, group, name };
}

export function variantText(variant: ChosenVariant | null): string {
  return variant ? variantLabel(variant.axes, variant.options) : "";
}

export function wordingOf({ variant, finishes }: Choice): { variant: string; finish: string } {
  return { variant: variantText(variant), finish: finishesLabel(finishes) };
}

/** A variant stays the same thing when its axes are renamed or reordered, and not when a value changes. */
export function isSameVariant(a: ChosenVariant | null, b: ChosenVariant | null): boolean {
  if (!a || !b) return a === b;
  return (
    a.id === b.id && (combinationKey(a.options) === combinationKey(b.options) || pairsOf(a) === pairsOf(b))
  );
}

function pairsOf({ axes, options }: ChosenVariant): string {
  return axes
    .map((axis, index) => optionKey(`${axis}:${options[index]}`))
    .sort()
    .join("\n");
}

export function isSameChoice(a: Choice, b: Choice): boolean {
  return isSameVariant(a.variant, b.variant) && finishesKey(a) === finishesKey(b);
}

export function finishesKey({ finishes }: Choice): string {
  return finishes
    .map(({ id, name }) => String(id ?? `|${name}`))
    .sort()
    .join();
}

export function choiceColumns({ variant, finishes }: Choice): ChoiceColumns {
  const ungrouped = finishes.find(({ group }) => !group);
  return {
    variant: JSON.stringify(variant),
    finishId: ungrouped?.id ?? null,
    finish: ungrouped?.name ?? "",
    groupFinishes: JSON.stringify(finishes.filter(({ group }) => group)),
  };
}

export function toStoredLine({ variant, finishId, finish, groupFinishes, ...row }: Row): StoredLine {
  const ungrouped = finish ? [{ id: finishId, group: "", name: finish }] : [];
  return {
    ...row,
    variant: JSON.parse(variant) as Choice["variant"],
    finishes: [...ungrouped, ...(JSON.parse(groupFinishes) as ChosenFinish[])],
  };
}

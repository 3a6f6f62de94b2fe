import { foldText } from "~/lib/turkish-text";

export interface Finish {
  id: number;
  name: string;
  /** Such as Ahşap or Kumaş. Those with none are one unnamed group. */
  group: string;
  slug: string;
  /** `#rrggbb` */
  swatch: string;
  /** The address of a small photo of the material, which is shown instead of the colour. */
  photo: string | null;
}

export interface FinishDraft extends Pick<Finish, "name" | "group" | "swatch"> {
  imageId: string | null;
}

export interface FinishGroup<Member> {
  name: string;
  finishes: Member[];
}

/** Of a group's name too. */
export const MAX_FINISH_NAME_LENGTH = 40;

/** For a finish that is named without a colour. */
export const NEUTRAL_SWATCH = "#b9b2a6";

/** The least width in which a photo of the material is served. */
export const SWATCH_PIXELS = 96;

/** As in "Ahşap: Ceviz". */
export function finishLabel({ group, name }: Pick<Finish, "group" | "name">): string {
  return group ? `${group}: ${name}` : name;
}

export function finishesLabel(finishes: Pick<Finish, "group" | "name">[]): string {
  return finishes.map(finishLabel).join(" · ");
}

/** The form in which finishes are compared. A name holds no bar. */
export function finishKey({ group, name }: Pick<Finish, "group" | "name">): string {
  return foldText(group ? `${group}|${name}` : name);
}

/** The groups that a buyer picks one finish from, as narrowed by a variant's `finishIds`. */
export function finishGroups<Member extends Pick<Finish, "id" | "group">>(
  finishes: Member[],
  narrowedTo: number[] = [],
): FinishGroup<Member>[] {
  return [...new Set(finishes.map(({ group }) => group))].map((name) => {
    const all = finishes.filter(({ group }) => group === name);
    const named = all.filter(({ id }) => narrowedTo.includes(id));
    return { name, finishes: named.length > 0 ? named : all };
  });
}

/** Those of a product's finishes that a variant comes in. */
export function finishesIn<Member extends Pick<Finish, "id" | "group">>(
  finishes: Member[],
  narrowedTo: number[] = [],
): Member[] {
  return finishGroups(finishes, narrowedTo).flatMap((group) => group.finishes);
}

/** The variants that come in all the `wanted` finishes. */
export function comingIn<Sold extends { finishIds: number[] }>(
  variants: Sold[],
  finishes: Finish[],
  wanted: Finish[],
): Sold[] {
  if (wanted.length === 0) return variants;
  return variants.filter(({ finishIds }) => {
    const offered = finishesIn(finishes, finishIds);
    return wanted.every((finish) => offered.includes(finish));
  });
}

/** Only a named group counts: in the unnamed one, a card adds the finish that it pictures. */
export function hasGroupToChooseFrom(finishes: Finish[]): boolean {
  const grouped = finishes.filter(({ group }) => group !== "");
  return grouped.length > 1 && new Set(grouped.map(({ group }) => group)).size < grouped.length;
}

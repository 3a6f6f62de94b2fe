import { useMemo } from "react";
import type { Finish } from "~/features/catalogue/finishes/finish";
import type { Choice } from "~/ui/forms/choices";

/** The HTML holds only a part of a larger library: the rest is drawn by scripts, or searched for without them. */
export const FINISHES_IN_HTML = 100;

export type FinishOption = Omit<Finish, "slug">;

/** The library as one text, a line for each finish, which takes far less room in the HTML than a list of objects. */
export type PackedFinishes = string;

export function packFinishes(finishes: Finish[]): PackedFinishes {
  return finishes
    .map(({ id, swatch, photo, group, name }) => [id, swatch, photo, group, name].join("\t"))
    .join("\n");
}

export function useFinishOptions(packed: PackedFinishes): FinishOption[] {
  return useMemo(() => (packed ? packed.split("\n").map(readLine) : []), [packed]);
}

export function finishChoice({ id, group, name }: FinishOption): Choice {
  return { value: String(id), label: name, prefix: group && `${group}: `, parents: [] };
}

function readLine(line: string): FinishOption {
  const [id, swatch = "", photo, group = "", name = ""] = line.split("\t");
  return { id: Number(id), swatch, photo: photo || null, group, name };
}

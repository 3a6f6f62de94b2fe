import { finishLabel, type Finish } from "~/features/catalogue/finishes/finish";
import { foldText } from "~/lib/turkish-text";
import type { SheetFinish } from "./columns";

/** By the folded name that a sheet gives each. */
export type FinishLibrary = Map<string, Finish & { label: string }>;

export function libraryOf(finishes: Finish[]): FinishLibrary {
  const ungrouped = new Set(finishes.flatMap(({ group, name }) => (group ? [] : foldText(name))));
  return new Map(
    finishes.map((finish) => {
      // A finish without a group may itself be called "Ahşap: Ceviz", and has the first claim to that.
      const isTaken = finish.group !== "" && ungrouped.has(foldText(finishLabel(finish)));
      const label = isTaken ? `${finish.group} : ${finish.name}` : finishLabel(finish);
      return [foldText(label), { ...finish, label }];
    }),
  );
}

export function splitFinish(label: string): Pick<Finish, "group" | "name"> {
  const [, group, name] = /^([^:]+?) ?: ?(.+)$/.exec(label) ?? [];
  return group && name ? { group, name } : { group: "", name: label };
}

/** The finish that a cell means. A name without a group is the one among `own` that has it, if just one does. */
export function meantFinish(written: string, own: SheetFinish[], library: FinishLibrary): string {
  if (written.includes(":"))
    return library.has(foldText(written)) ? written : finishLabel(splitFinish(written));
  if (!own.some(({ name }) => name.includes(":"))) return written;
  const [only, ...others] = own.filter(
    ({ name }) => foldText((library.get(foldText(name)) ?? splitFinish(name)).name) === foldText(written),
  );
  return only && others.length === 0 ? only.name : written;
}

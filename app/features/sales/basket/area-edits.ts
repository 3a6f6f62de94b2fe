import { oneOf } from "~/lib/collections";
import { parseId } from "~/lib/ids";

const ACTS = ["place", "copy", "delete", "deleteAll", "fill", "stop"] as const;

/** Marks a save that nobody asked for. It leaves the areas alone, since a name may be half typed. */
export const AUTOSAVE = "autosave";

/** An area as its fields hold it. */
export interface TypedArea {
  name: string;
  multiplier: string;
}

export const BLANK_AREA: TypedArea = { name: "", multiplier: "1" };

/** An area whose fields were changed. A new one was shown as `BLANK_AREA`. */
export interface AreaEdit {
  shown: TypedArea;
  typed: TypedArea;
}

/** It names its outcome, so that a second tap changes nothing more: `to` is the area's place, or its copy's name. */
export interface AreaStep {
  act: (typeof ACTS)[number];
  area: string;
  to: string;
}

export interface Transfer {
  act: "move" | "copy";
  lineIds: number[];
  area: string;
}

export interface AreaChanges {
  edits: AreaEdit[];
  step?: AreaStep;
  transfer?: Transfer;
}

export function stepButton(act: AreaStep["act"], area: string, to = ""): { name: string; value: string } {
  return { name: "step", value: new URLSearchParams({ act, area, to }).toString() };
}

/** Every area, and the one to be added, sends `area_shown`, `area_name` and `area_multiplier` in the same order. */
export function areaChangesIn(fields: FormData): AreaChanges {
  if (fields.has(AUTOSAVE)) return { edits: [] };
  const textsOf = (name: string): string[] => fields.getAll(name).filter((text) => typeof text === "string");
  const names = textsOf("area_name");
  const multipliers = textsOf("area_multiplier");
  const edits = textsOf("area_shown").flatMap((baseline, index) => {
    const was = new URLSearchParams(baseline);
    const shown = { name: was.get("name") ?? "", multiplier: was.get("multiplier") ?? "" };
    const typed = { name: names[index] ?? shown.name, multiplier: multipliers[index] ?? shown.multiplier };
    const isChanged =
      typed.name !== shown.name || (shown.name !== "" && typed.multiplier !== shown.multiplier);
    return isChanged || (shown.name === "" && fields.has("add_area")) ? { shown, typed } : [];
  });
  const step = new URLSearchParams(textsOf("step")[0]);
  const act = oneOf(ACTS, step.get("act"));
  const transfer = oneOf(["move", "copy"] as const, textsOf("transfer")[0]);
  const lineIds = textsOf("pick").flatMap((text) => parseId(text) ?? []);
  return {
    edits,
    ...(act && { step: { act, area: step.get("area") ?? "", to: step.get("to") ?? "" } }),
    ...(transfer && { transfer: { act: transfer, lineIds, area: textsOf("target")[0] ?? "" } }),
  };
}

export function areaAnchor(index: number): string {
  return `alan-${index + 1}`;
}

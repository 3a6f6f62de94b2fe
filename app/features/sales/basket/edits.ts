import { parseId } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { cleanLine } from "~/lib/turkish-text";
import type { AreaEdit } from "./area-edits";
import type { BasketLine } from "./basket";
import { parseAmount } from "./free-lines";

const LINE_FIELDS = ["quantity", "variant", "finish", "note", "name", "unit"] as const;

/** The variant field's value for a product that no longer has variants. */
export const PLAIN = "0";

/** A line as its fields hold it. Only a free line has a name and a unit. */
export type Typed = Record<"quantity" | "variant" | "finish" | "note", string> & {
  name?: string;
  unit?: string;
};
/** By line id, and only the fields that the visitor changed. */
export type Edits = Record<number, Partial<Typed>>;
/** By line id and field. */
export type LineErrors = Record<string, Partial<Typed>>;

/** By line id. */
export type Moves = Record<number, "remove" | "restore">;

/** What the basket's form gets back when something was not saved. */
export interface BasketReply {
  errors: { ""?: string };
  lineErrors?: LineErrors;
  edits?: Edits;
  areaEdits?: AreaEdit[];
}

/** The name of a field that not every line has. */
export function lineField(field: "variant" | "finish" | "name" | "unit", lineId: number): string {
  return `${field}-${lineId}`;
}

/** The ids of a line's finishes as one value, whatever the order of their groups. */
export function finishValue(texts: string[]): string {
  return texts
    .flatMap((text) => text.split(","))
    .filter(Boolean)
    .sort()
    .join();
}

/** The stored line, in the visitor's own spelling while that means the same: saving must not take a space just typed. */
export function typedOf(line: BasketLine, spelling: Partial<Typed> = {}): Typed {
  const { quantity, variantId, finishIds, note, isFree, name, unit } = line;
  const { quantity: typedQuantity = "", note: typedNote = note, name: typedName = name } = spelling;
  return {
    quantity:
      parseAmount(typedQuantity) === quantity ? typedQuantity : (isFree ? formatNumber : String)(quantity),
    variant: String(variantId ?? ""),
    finish: finishValue(finishIds.map(String)),
    note: cleanLine(typedNote) === note ? typedNote : note,
    ...(isFree && { name: cleanLine(typedName) === name ? typedName : name, unit }),
  };
}

/**
 * The value of a line's `line` field: its id and what the page showed, so that a form left open in another tab saves
 * only what was changed in it. An edited field is left out, and so always counts as changed.
 */
export function baselineOf(id: number, stored: Typed, edit: Partial<Typed>): string {
  const shown = Object.entries(stored).filter(([field]) => !(field in edit));
  return new URLSearchParams([["id", String(id)], ...shown]).toString();
}

/**
 * Every line sends `line`, `quantity`, `finish` and `note` once, in the same order. Its variant, its finishes in
 * further groups and a free line's name and unit come under `lineField` names.
 */
export function editsIn(fields: FormData): Edits {
  // `getAll` reads the whole form each time.
  const texts = new Map<string, string[]>();
  for (const [name, text] of fields) {
    if (!texts.has(name)) texts.set(name, []);
    if (typeof text === "string") texts.get(name)?.push(text);
  }
  const textsOf = (name: string): string[] => texts.get(name) ?? [];
  const columns = { quantity: textsOf("quantity"), finish: textsOf("finish"), note: textsOf("note") };
  const edits: Edits = {};
  const seen = new Set<number>();
  for (const [index, baseline] of textsOf("line").entries()) {
    const shown = new URLSearchParams(baseline);
    const id = parseId(shown.get("id"));
    if (id === null || seen.has(id)) continue;
    seen.add(id);
    const finish = columns.finish[index];
    const sent: Partial<Typed> = {
      quantity: columns.quantity[index],
      variant: textsOf(lineField("variant", id))[0],
      finish: finish === undefined ? undefined : finishValue([finish, ...textsOf(lineField("finish", id))]),
      note: columns.note[index],
      name: textsOf(lineField("name", id))[0],
      unit: textsOf(lineField("unit", id))[0],
    };
    for (const field of LINE_FIELDS) {
      const text = sent[field];
      if (text !== undefined && text !== shown.get(field)) edits[id] = { ...edits[id], [field]: text };
    }
  }
  return edits;
}

/** The form without its unchanged lines, so that a save is as small as what was typed. A line's fields follow its `line`. */
export function withoutUnchanged(fields: FormData): FormData {
  const edits = editsIn(fields);
  const kept = new FormData();
  let isChanged = false;
  for (const [name, value] of fields) {
    if (name === "line" && typeof value === "string")
      isChanged = Number(new URLSearchParams(value).get("id")) in edits;
    const isOfLine = name === "line" || LINE_FIELDS.some((field) => name.split("-")[0] === field);
    if (isChanged || !isOfLine) kept.append(name, value);
  }
  return kept;
}

/** The last word on each line holds. */
export function movesIn(fields: FormData): Moves {
  const moves: Moves = {};
  for (const [name, value] of fields) {
    const id = typeof value === "string" ? parseId(value) : null;
    if (id !== null && (name === "remove" || name === "restore")) moves[id] = name;
  }
  return moves;
}

/** Without those that were sent and accepted. Sent again, they would undo what another tab has done since. */
export function unsavedEdits(edits: Edits, sent: Edits, errors: LineErrors = {}): Edits {
  const unsaved: Edits = {};
  for (const id of Object.keys(edits).map(Number)) {
    for (const field of LINE_FIELDS) {
      const text = edits[id]?.[field];
      if (text !== undefined && (text !== sent[id]?.[field] || errors[id]?.[field]))
        unsaved[id] = { ...unsaved[id], [field]: text };
    }
  }
  return unsaved;
}

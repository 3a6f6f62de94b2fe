import { parseId } from "~/lib/ids";
import { cleanLine } from "~/lib/turkish-text";
import { parseQuantity, type BasketLine } from "./basket";

const LINE_FIELDS = ["quantity", "variant", "finish", "note"] as const;

/** The variant field's value for a product that no longer has variants. */
export const PLAIN = "0";

/** A line as its fields hold it. */
export type Typed = Record<(typeof LINE_FIELDS)[number], string>;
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
}

/** The name of a field that not every line has. */
export function lineField(field: "variant" | "finish", lineId: number): string {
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
  const { quantity, variantId, finishIds, note } = line;
  const { quantity: typedQuantity = "", note: typedNote = note } = spelling;
  return {
    quantity: parseQuantity(typedQuantity) === quantity ? typedQuantity : String(quantity),
    variant: String(variantId ?? ""),
    finish: finishValue(finishIds.map(String)),
    note: cleanLine(typedNote) === note ? typedNote : note,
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
 * Every line sends `line`, `quantity`, `finish` and `note` once, in the same order. Its variant, and its finishes in
 * further groups, come under `lineField` names.
 */
export function editsIn(fields: FormData): Edits {
  const textsOf = (name: string): string[] => fields.getAll(name).filter((text) => typeof text === "string");
  const columns = { quantity: textsOf("quantity"), finish: textsOf("finish"), note: textsOf("note") };
  const edits: Edits = {};
  for (const [index, baseline] of textsOf("line").entries()) {
    const shown = new URLSearchParams(baseline);
    const id = parseId(shown.get("id"));
    if (id === null) continue;
    const finish = columns.finish[index];
    const sent: Partial<Typed> = {
      quantity: columns.quantity[index],
      variant: textsOf(lineField("variant", id))[0],
      finish: finish === undefined ? undefined : finishValue([finish, ...textsOf(lineField("finish", id))]),
      note: columns.note[index],
    };
    for (const field of LINE_FIELDS) {
      const text = sent[field];
      if (text !== undefined && text !== shown.get(field)) edits[id] = { ...edits[id], [field]: text };
    }
  }
  return edits;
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

import { parseId } from "~/lib/ids";
import type { BasketLine } from "./basket";

const LINE_FIELDS = ["quantity", "finish", "note"] as const;

/** A line as its fields hold it. */
export type Typed = Record<(typeof LINE_FIELDS)[number], string>;
/** By line id, and only the fields that the visitor changed. */
export type Edits = Record<number, Partial<Typed>>;
/** By line id and field. */
export type LineErrors = Record<string, Partial<Typed>>;

/** What the basket's form gets back when something was not saved. */
export interface BasketReply {
  errors: { ""?: string };
  lineErrors?: LineErrors;
  edits?: Edits;
}

export function typedOf({ quantity, finishId, note }: BasketLine): Typed {
  return { quantity: String(quantity), finish: String(finishId ?? ""), note };
}

/**
 * The value of a line's `line` field: its id and what the page showed, so that a form left open in another tab saves
 * only what was changed in it. An edited field is left out, and so always counts as changed.
 */
export function baselineOf(line: BasketLine, edit: Partial<Typed>): string {
  const shown = Object.entries(typedOf(line)).filter(([field]) => !(field in edit));
  return new URLSearchParams([["id", String(line.id)], ...shown]).toString();
}

/** Every line sends `line`, `quantity`, `finish` and `note` once, in the same order. */
export function editsIn(fields: FormData): Edits {
  const textsOf = (name: string): string[] => fields.getAll(name).filter((text) => typeof text === "string");
  const columns = LINE_FIELDS.map((field) => ({ field, texts: textsOf(field) }));
  const edits: Edits = {};
  for (const [index, baseline] of textsOf("line").entries()) {
    const shown = new URLSearchParams(baseline);
    const id = parseId(shown.get("id"));
    for (const { field, texts } of columns) {
      const text = texts[index];
      if (id !== null && text !== undefined && text !== shown.get(field))
        edits[id] = { ...edits[id], [field]: text };
    }
  }
  return edits;
}

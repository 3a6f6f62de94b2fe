import { z } from "zod";
import { valueList, type Baseline, type FormValues } from "~/lib/forms";
import { cleanText } from "~/lib/turkish-text";

const baselineShape = z.object({
  version: z.number(),
  values: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
});

/** A form without a readable baseline gets a version that no record has. */
export function parseBaseline(text: string): Baseline {
  try {
    return baselineShape.parse(JSON.parse(text));
  } catch {
    return { version: -1, values: {} };
  }
}

export interface Merge {
  values: FormValues;
  /** Fields that only the other editor changed; they now hold that editor's value. */
  taken: string[];
  /** Fields that both changed; they keep what was typed here. */
  contested: string[];
}

/** Keeps what was typed, and takes the stored value for every field that was left alone. */
export function mergeEdits(opened: FormValues, typed: Record<string, unknown>, stored: FormValues): Merge {
  const merge: Merge = { values: {}, taken: [], contested: [] };
  for (const [name, storedValue] of Object.entries(stored)) {
    const typedList = valueList(typed[name]);
    const edited = !same(typedList, opened[name]);
    merge.values[name] = !edited
      ? storedValue
      : Array.isArray(storedValue)
        ? typedList
        : (typedList[0] ?? "");
    if (same(storedValue, opened[name]) || same(storedValue, typedList)) continue;
    (edited ? merge.contested : merge.taken).push(name);
  }
  return merge;
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(valueList(a).map(cleanText)) === JSON.stringify(valueList(b).map(cleanText));
}

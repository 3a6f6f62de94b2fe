import { z } from "zod";
import { rowList, valueList, type Baseline, type FormValue, type FormValues } from "~/lib/forms";
import { parseId, splitIds } from "~/lib/ids";
import { cleanText } from "~/lib/turkish-text";

const texts = z.union([z.string(), z.array(z.string())]);
const baselineShape = z.object({
  version: z.number(),
  values: z.record(z.string(), z.union([texts, z.array(z.record(z.string(), texts))])),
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

/** Keeps what was typed, and takes the stored value for every field that was left alone. Rows count as one field. */
export function mergeEdits(
  opened: FormValues,
  typed: Record<string, unknown>,
  stored: FormValues,
  linked: string[] = [],
): Merge {
  const merge: Merge = { values: {}, taken: [], contested: [] };
  const typedValueOf = (name: string): FormValue => {
    const rows = rowList(typed[name]);
    const list = valueList(typed[name]);
    return !Array.isArray(stored[name]) ? (list[0] ?? "") : rows.length > 0 ? rows : list;
  };
  const isEdited = (name: string): boolean => !same(typedValueOf(name), opened[name]);
  for (const [name, storedValue] of Object.entries(stored)) {
    const typedValue = typedValueOf(name);
    const edited = (linked.includes(name) ? linked : [name]).some(isEdited);
    merge.values[name] = edited ? typedValue : storedValue;
    if (same(storedValue, opened[name]) || same(storedValue, typedValue)) continue;
    (edited ? merge.contested : merge.taken).push(name);
  }
  return merge;
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(contentOf(a)) === JSON.stringify(contentOf(b));
}

/** Without what a browser changes by itself: line endings, blank fields, and the order of a row's fields or of ticked ids. */
function contentOf(value: unknown): unknown[] {
  const rows = rowList(value).map((row) =>
    Object.keys(row)
      .toSorted()
      .flatMap((name) => valueList(row[name]).map((text) => [name, cleanText(text)])),
  );
  const list = valueList(value).map(cleanText);
  // One text with a comma may be a price, so only a list is taken for ids.
  const ids = splitIds(list);
  return [...(Array.isArray(value) && ids.every((id) => parseId(id)) ? ids.toSorted() : list), ...rows];
}

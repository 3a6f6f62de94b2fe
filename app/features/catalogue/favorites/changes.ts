import { parseId } from "~/lib/ids";

export interface FavoriteChanges {
  /** Newest first. */
  ids: number[];
  last: { id: number; added: boolean } | null;
}

/** Applies a form's `add` and `remove` fields in their order. Repeating one changes nothing. */
export function applyFavoriteChanges(savedIds: number[], fields: FormData): FavoriteChanges {
  const result: FavoriteChanges = { ids: savedIds, last: null };
  for (const [name, value] of fields) {
    const id = typeof value === "string" && (name === "add" || name === "remove") ? parseId(value) : null;
    if (id === null) continue;
    const others = result.ids.filter((other) => other !== id);
    result.ids = name === "add" ? [id, ...others] : others;
    result.last = { id, added: name === "add" };
  }
  return result;
}

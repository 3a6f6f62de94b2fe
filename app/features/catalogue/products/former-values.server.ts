import { insertRows } from "@database/bulk";
import type { Reader, Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { BLANK_DRAFT, type ProductDraft, type Variant } from "./product";

const RECENT_VALUES = 5;
const FIELDS = Object.keys(BLANK_DRAFT) as (keyof ProductDraft)[];

/** What each field held before it was edited in the panel, since a sheet last changed it. Oldest first. */
export type FormerValues = { [Field in keyof ProductDraft]?: ProductDraft[Field][] };

export interface Edit {
  id: number;
  before: ProductDraft;
  after: ProductDraft;
  isFromSheet: boolean;
}

/** Parsed only when asked for. Without `ids`, of all products. */
export async function readFormerValues(db: Reader, ids?: number[]): Promise<(id: number) => FormerValues> {
  const rows = await db
    .selectFrom("formerValues")
    .selectAll()
    .$if(ids !== undefined, (query) => query.where("productId", "in", anyOf(ids ?? [])))
    .execute();
  const stored = new Map(rows.map(({ productId, fields }) => [productId, fields]));
  return (id) => JSON.parse(stored.get(id) ?? "{}") as FormerValues;
}

export async function recordEdits(tx: Writer, edits: Edit[]): Promise<void> {
  if (edits.length === 0) return;
  const formerOf = await readFormerValues(
    tx,
    edits.map(({ id }) => id),
  );
  const rows = edits.flatMap(({ id, before, after, isFromSheet }) => {
    const former: Record<string, unknown[] | undefined> = formerOf(id);
    if (isFromSheet && Object.keys(former).length === 0) return [];
    for (const field of FIELDS) {
      const [old, next] = [before[field], after[field]];
      if (old === next || JSON.stringify(old) === JSON.stringify(next)) continue;
      if (isFromSheet && field === "variants") {
        const lists = former.variants as FormerValues["variants"];
        former.variants = lists?.map((list) => withSheetValues(list, before.variants, after.variants));
        continue;
      }
      // The oldest is what the owner's own list holds, and the recent ones are what exports hold.
      const [oldest, ...later] = [...(former[field] ?? []), old];
      former[field] = isFromSheet ? undefined : [oldest, ...later.slice(-RECENT_VALUES)];
    }
    return [{ productId: id, fields: JSON.stringify(former) }];
  });
  insertRows(tx, "formerValues", rows, () => "on conflict do update set fields = excluded.fields");
}

/** Forgets only the values that the sheet has changed, so that the edits of other variants stay protected. */
function withSheetValues(former: Variant[], before: Variant[], after: Variant[]): Variant[] {
  return former.map((variant) => {
    const [old, next] = [before, after].map((list) => list.find(({ id }) => id === variant.id));
    const changed = Object.entries(next ?? {}).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(old?.[key as keyof Variant]),
    );
    return { ...variant, ...Object.fromEntries(changed) };
  });
}

import { insertRows } from "@database/bulk";
import type { Reader, Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { BLANK_DRAFT, type ProductDraft, type SpecificationValue, type Variant } from "./product";
import { BLANK_VARIANT } from "./variant";

const RECENT_VALUES = 5;
const FIELDS = (Object.keys(BLANK_DRAFT) as (keyof ProductDraft)[]).filter(
  (field) => field !== "variants" && field !== "specifications",
);
const VARIANT_KEYS = Object.keys(BLANK_VARIANT) as (keyof Variant)[];

/**
 * What each field held before it was edited in the panel, since a sheet last changed it. Oldest first. A variant's
 * fields have its id in front, and each specification is a field of its own.
 */
export type FormerValues = { [Field in keyof ProductDraft]?: ProductDraft[Field][] } & {
  [Field in keyof Variant as `${number}.${Field}`]?: Variant[Field][];
} & Partial<Record<`specification.${number}`, SpecificationValue[][]>>;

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
    const record = (field: string, old: unknown, next: unknown): void => {
      if (old === next || JSON.stringify(old) === JSON.stringify(next)) return;
      // The oldest is what the owner's own list holds, and the recent ones are what exports hold.
      const [oldest, ...later] = [...(former[field] ?? []), old];
      former[field] = isFromSheet ? undefined : [oldest, ...later.slice(-RECENT_VALUES)];
    };
    for (const field of FIELDS) record(field, before[field], after[field]);
    for (const specificationId of new Set(
      [...before.specifications, ...after.specifications].map((each) => each.specificationId),
    )) {
      const valuesIn = ({ specifications }: ProductDraft): SpecificationValue[] =>
        specifications.filter((each) => each.specificationId === specificationId);
      record(`specification.${specificationId}`, valuesIn(before), valuesIn(after));
    }
    for (const old of before.variants) {
      const next = after.variants.find((variant) => variant.id === old.id);
      for (const key of VARIANT_KEYS) {
        if (next) record(`${old.id}.${key}`, old[key], next[key]);
        else former[`${old.id}.${key}`] = undefined;
      }
    }
    return [{ productId: id, fields: JSON.stringify(former) }];
  });
  insertRows(tx, "formerValues", rows, () => "on conflict do update set fields = excluded.fields");
}

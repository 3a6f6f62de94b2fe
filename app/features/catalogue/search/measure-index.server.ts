import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import { cachedUntilProductsChange } from "~/features/catalogue/products/cache.server";
import { FIELD_LIST, type KeysWith } from "~/features/catalogue/products/fields";
import { allProducts } from "~/features/catalogue/products/queries.server";
import type { App } from "~/platform/app.server";
import { forAllLanguages } from "~/platform/cache.server";

const PRODUCTS_A_TURN = 1000;

export type Measure = KeysWith<{ type: "centimetres" | "kilograms" }>;

export const MEASURES = FIELD_LIST.filter(
  ([, { type }]) => type === "centimetres" || type === "kilograms",
).map(([key]) => key as Measure);

/** Both ends are included. An open one is infinite. */
export interface Range {
  min: number;
  max: number;
}

export interface MeasureRange extends Range {
  measure: Measure;
}

/** A row for each size in which a product is sold. A missing measure is NaN, which no range holds. */
export type MeasureIndex = Record<Measure | "id", Float64Array>;

type Sizes = Record<Measure | "id", (number | null)[]>;

export const getMeasureIndex = forAllLanguages(cachedUntilProductsChange(readMeasureIndex));

async function readMeasureIndex(app: App): Promise<MeasureIndex> {
  const parts: Sizes[] = [];
  for (let after = 0; ;) {
    await nextTurn();
    const part = await readSizes(app.db.read, after);
    if (part.id.length === 0) break;
    parts.push(part);
    after = part.id.reduce<number>((last, id) => Math.max(last, id ?? 0), after);
  }
  const size = parts.reduce((sum, part) => sum + part.id.length, 0);
  const columns = (["id", ...MEASURES] as const).map((key) => {
    const column = new Float64Array(size);
    let filled = 0;
    for (const part of parts) for (const value of part[key]) column[filled++] = value ?? NaN;
    return [key, column];
  });
  return Object.fromEntries(columns) as MeasureIndex;
}

export function isInRange(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max;
}

function readSizes(db: Reader, afterId: number): Promise<Sizes> {
  const next = allProducts(db).select("id").where("id", ">", afterId).orderBy("id").limit(PRODUCTS_A_TURN);
  const sizes = allProducts(db)
    .leftJoin("variants", (join) => join.onRef("productId", "=", "products.id").on("variants.active", "=", 1))
    .select("products.id")
    .select(
      MEASURES.map((key) =>
        sql`ifnull(${sql.ref(`variants.${key}`)}, ${sql.ref(`products.${key}`)})`.as(key),
      ),
    )
    .distinct()
    .where("products.id", "in", next)
    .$castTo<Record<keyof Sizes, number | null>>();
  return columnsOf(db, sizes, ["id", ...MEASURES]);
}

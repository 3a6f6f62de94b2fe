import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Finish } from "./finish";

export interface AdminFinish extends Finish {
  version: number;
  productCount: number;
}

const COLUMNS = ["finishes.id", "finishes.name", "finishes.slug", "finishes.swatch"] as const;

/** Finishes are always listed in the order in which they were added. */
export function listFinishes(db: Reader): Promise<Finish[]> {
  return db.selectFrom("finishes").select(COLUMNS).orderBy("id").execute();
}

export const getFinishes = cachedUntilChange((app) => listFinishes(app.db.read));

export async function listAdminFinishes(db: Reader): Promise<AdminFinish[]> {
  const rows = await db
    .selectFrom("finishes")
    .leftJoin("productFinishes", "finishId", "finishes.id")
    .select(({ fn }) => [...COLUMNS, "version", fn.count<number>("productId").as("productCount")])
    .groupBy("finishes.id")
    .orderBy("finishes.id")
    .execute();
  return rows;
}

export async function findAdminFinish(db: Reader, id: number): Promise<AdminFinish | null> {
  return (await listAdminFinishes(db)).find((finish) => finish.id === id) ?? null;
}

/** One object for each finish, which the router then sends once however many cards show it. */
export async function finishesOfProducts(
  db: Reader,
  productIds: number[],
  library?: Finish[],
): Promise<(productId: number) => Finish[]> {
  const rows = await db
    .selectFrom("productFinishes")
    .select(["productId", sql<string>`json_group_array(finishId)`.as("finishIds")])
    .where("productId", "in", anyOf(productIds))
    .groupBy("productId")
    .execute();
  const finishes = library ?? (await listFinishes(db));
  const idsOf = new Map(rows.map((row) => [row.productId, JSON.parse(row.finishIds) as number[]]));
  return (productId) => {
    const ids = idsOf.get(productId) ?? [];
    return finishes.filter(({ id }) => ids.includes(id));
  };
}

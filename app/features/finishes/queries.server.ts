import type { Reader } from "@database/connection";
import { anyOf, groupBy } from "@database/expressions";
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

export async function finishesOfProducts(
  db: Reader,
  productIds: number[],
): Promise<(productId: number) => Finish[]> {
  const rows = await db
    .selectFrom("productFinishes")
    .select(["productId", "finishId"])
    .where("productId", "in", anyOf(productIds))
    .execute();
  // One object for each finish, which the router then sends once however many cards show it.
  const finishes = await listFinishes(db);
  const rowsOf = groupBy(rows, (row) => row.productId);
  return (productId) =>
    finishes.filter(({ id }) => rowsOf(productId).some(({ finishId }) => finishId === id));
}

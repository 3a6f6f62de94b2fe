import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "@database/connection";
import { getSpecifications, listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { sortedChoices, type Specification } from "~/features/catalogue/specifications/specification";
import { getUsedChoices, type UsedChoice } from "~/features/catalogue/specifications/usage.server";
import { foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";

export interface AdminSpecification extends Specification {
  productCount: number;
  choiceCount: number;
}

export const getAdminSpecifications = cachedUntilChange(async (app): Promise<AdminSpecification[]> => {
  const used = await getUsedChoices(app);
  const rows: AdminSpecification[] = [];
  for (const specification of await getSpecifications(app)) {
    const { id } = specification;
    const productCount = await countProductsWith(app.db.read, id);
    rows.push({ ...specification, productCount, choiceCount: used.get(id)?.length ?? 0 });
    await nextTurn();
  }
  return rows;
});

export async function findSpecification(db: Reader, id: number): Promise<Specification | undefined> {
  return (await listSpecifications(db)).find((each) => each.id === id);
}

export async function countProductsWith(db: Reader, specificationId: number): Promise<number> {
  const { total } = await db
    .selectFrom("productSpecifications")
    .select(({ fn }) => fn.count<number>("productId").distinct().as("total"))
    .where("specificationId", "=", specificationId)
    .executeTakeFirstOrThrow();
  return total;
}

/** With any value, or with this one. */
export async function productIdsWith(db: Reader, specificationId: number, value?: string): Promise<number[]> {
  const rows = await db
    .selectFrom("productSpecifications")
    .select("productId")
    .distinct()
    .where("specificationId", "=", specificationId)
    .$if(value !== undefined, (query) => query.where("value", "=", value ?? ""))
    .execute();
  return rows.map(({ productId }) => productId);
}

/** In alphabetical order, which puts near spellings side by side. */
export async function searchChoices(
  app: App,
  specificationId: number,
  search: string,
): Promise<UsedChoice[]> {
  const key = foldText(search);
  const used = (await getUsedChoices(app)).get(specificationId) ?? [];
  const totals = new Map(used.map(({ value, total }) => [value, total]));
  const found = [...totals.keys()].filter((value) => foldText(value).includes(key));
  return sortedChoices(found).map((value) => ({ value, total: totals.get(value) ?? 0 }));
}

import type { Reader } from "@database/connection";
import { TRANSLATED } from "~/features/settings/translated";
import { groupBy } from "~/lib/collections";
import { cachedUntilChange } from "~/platform/cache.server";
import { translatedRows } from "~/platform/translations.server";
import { sortedChoices, type Specification } from "./specification";

export const getSpecifications = cachedUntilChange((app) =>
  translatedRows(app, listSpecifications(app.db.read), TRANSLATED.specifications),
);

/** In the owner's order. */
export async function listSpecifications(db: Reader): Promise<Specification[]> {
  const rows = await db
    .selectFrom("specifications")
    .select(["id", "name", "slug", "kind", "unit", "isFilter", "version"])
    .orderBy("sortOrder")
    .execute();
  return rows.map((row) => ({ ...row, isFilter: row.isFilter === 1 }));
}

/** The choices that products have, inactive ones included. */
export async function readChoices(db: Reader): Promise<(specificationId: number) => string[]> {
  const chosen = db.selectFrom("specifications").select("id").where("kind", "in", ["choice", "choices"]);
  const rows = await db
    .selectFrom("productSpecifications")
    .select(["specificationId", "value"])
    .distinct()
    .where("specificationId", "in", chosen)
    .execute();
  const rowsOf = groupBy(rows, (row) => row.specificationId);
  return (id) => sortedChoices(rowsOf(id).map(({ value }) => value));
}

/** The values that are words, rather than numbers or ticks. */
export async function listSpecificationWords(db: Reader): Promise<string[]> {
  const rows = await db
    .selectFrom("productSpecifications")
    .innerJoin("specifications", "specifications.id", "specificationId")
    .select(["specificationId", "value"])
    .where("kind", "in", ["text", "choice", "choices"])
    .distinct()
    .orderBy("specificationId")
    .execute();
  return rows.map(({ value }) => value);
}

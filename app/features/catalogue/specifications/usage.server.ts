import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "@database/connection";
import { foldText } from "~/lib/turkish-text";
import { cachedUntilChange } from "~/platform/cache.server";
import { getSpecifications } from "./queries.server";
import { hasChoices } from "./specification";

export interface UsedChoice {
  value: string;
  /** Of products, inactive ones included. */
  total: number;
}

/** By specification, the most used first. */
export const getUsedChoices = cachedUntilChange(async (app): Promise<Map<number, UsedChoice[]>> => {
  const used = new Map<number, UsedChoice[]>();
  for (const { id } of (await getSpecifications(app)).filter(hasChoices)) {
    used.set(id, await listUsedChoices(app.db.read, id));
    await nextTurn();
  }
  return used;
});

/** The most used first. */
export function listUsedChoices(db: Reader, specificationId: number): Promise<UsedChoice[]> {
  return db
    .selectFrom("productSpecifications")
    .select(({ fn }) => ["value", fn.countAll<number>().as("total")])
    .where("specificationId", "=", specificationId)
    .groupBy("value")
    .orderBy("total", "desc")
    .orderBy("value")
    .execute();
}

/** Gives a choice the spelling that is `known`, or else the first that it was asked about. */
export function spellingAmong(known: string[]): (choice: string) => string {
  const spellings = new Map(known.map((choice) => [foldText(choice), choice]));
  return (choice) => {
    const key = foldText(choice);
    if (!spellings.has(key)) spellings.set(key, choice);
    return spellings.get(key) ?? choice;
  };
}

import type { Selectable } from "kysely";
import type { Tables } from "@database/tables";
import type { Change } from "~/platform/changes.server";
import { listConsents } from "./queries.server";

export type ConsentRow = Omit<Selectable<Tables["consents"]>, "id">;

/**
 * Copies later withdrawals, with their evidence and İYS status, into a restored database. `consents` are oldest first.
 * Returns how many subscriptions ended.
 */
export async function carryOverWithdrawals({ tx }: Change, consents: ConsentRow[]): Promise<number> {
  const latest = new Map(consents.map((consent) => [consent.email, consent]));
  const left = new Map<string, number>();
  for (const { email, given, at } of latest.values()) {
    if (given) continue;
    const [own] = await listConsents(tx, email);
    if (!own || own.at < at) left.set(email, at);
  }

  for (const consent of consents) {
    const { email, given, at, iys } = consent;
    const own = await tx
      .selectFrom("consents")
      .select("id")
      .where((row) => row.and({ email, given, at }))
      .executeTakeFirst();
    if (!own && left.has(email)) await tx.insertInto("consents").values(consent).execute();
    if (own && iys !== "new")
      await tx
        .updateTable("consents")
        .set({ iys })
        .where("id", "=", own.id)
        .where("iys", "!=", "reported")
        .execute();
  }

  let ended = 0;
  for (const [email, unsubscribedAt] of left) {
    const { numUpdatedRows } = await tx
      .updateTable("subscribers")
      .set({ active: 0, unsubscribedAt })
      .where((row) => row.and({ email, active: 1 }))
      .executeTakeFirstOrThrow();
    ended += Number(numUpdatedRows);
  }
  return ended;
}

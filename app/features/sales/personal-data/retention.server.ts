import { z } from "zod";
import type { Writer } from "@database/connection";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { defineSetting } from "~/platform/settings.server";

export const retentionSetting = defineSetting(
  "retention",
  z.object({
    messageDays: z.number().default(0),
    quoteDays: z.number().default(0),
    addressDays: z.number().default(0),
  }),
);

/** Consent records are evidence, and keep their addresses. */
export async function purgeOldData(app: App): Promise<void> {
  const { messageDays, quoteDays, addressDays } = await retentionSetting.get(app);
  if (messageDays === 0 && quoteDays === 0 && addressDays === 0) return;

  await app.changes.commit({ source: "schedule" }, async ({ tx, at }) => {
    let purged = quoteDays > 0 ? await purgeQuotes(tx, at - quoteDays * DAY) : 0;
    for (const table of messageDays > 0 ? (["messages", "outbox"] as const) : []) {
      const { numDeletedRows } = await tx
        .deleteFrom(table)
        .where("createdAt", "<", at - messageDays * DAY)
        .executeTakeFirstOrThrow();
      purged += Number(numDeletedRows);
    }
    for (const table of addressDays > 0 ? (["messages", "quotes", "subscribers"] as const) : []) {
      const { numUpdatedRows } = await tx
        .updateTable(table)
        .set({ ipAddress: null, userAgent: null })
        .where("createdAt", "<", at - addressDays * DAY)
        .where((eb) => eb("ipAddress", "is not", null).or("userAgent", "is not", null))
        .executeTakeFirstOrThrow();
      purged += Number(numUpdatedRows);
    }
    return purged > 0 ? { action: "personalData.purged", label: String(purged) } : null;
  });
}

/** A quote's age counts from the last thing that happened to it, so one that is still in play never goes. */
async function purgeQuotes(tx: Writer, before: number): Promise<number> {
  const validSince = tx.selectFrom("quoteRevisions").select("quoteId").where("expiresAt", ">=", before);
  const touchedSince = tx
    .selectFrom("activity")
    .select("subjectId")
    .where("action", "like", "quotes.%")
    .where("at", ">=", before)
    .where("subjectId", "is not", null)
    .$narrowType<{ subjectId: number }>();
  const { numDeletedRows } = await tx
    .deleteFrom("quotes")
    .where("status", "!=", "accepted")
    .where("createdAt", "<", before)
    .where("id", "not in", validSince)
    .where("id", "not in", touchedSince)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

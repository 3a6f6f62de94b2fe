import { z } from "zod";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { defineSetting } from "~/platform/settings.server";

export const retentionSetting = defineSetting(
  "retention",
  z.object({ messageDays: z.number().default(0), addressDays: z.number().default(0) }),
);

/** Consent records are evidence, and keep their addresses. */
export async function purgeOldData(app: App): Promise<void> {
  const { messageDays, addressDays } = await retentionSetting.get(app);
  if (messageDays === 0 && addressDays === 0) return;

  await app.changes.commit({ source: "schedule" }, async ({ tx, at }) => {
    let purged = 0;
    for (const table of messageDays > 0 ? (["messages", "outbox"] as const) : []) {
      const { numDeletedRows } = await tx
        .deleteFrom(table)
        .where("createdAt", "<", at - messageDays * DAY)
        .executeTakeFirstOrThrow();
      purged += Number(numDeletedRows);
    }
    for (const table of addressDays > 0 ? (["messages", "subscribers"] as const) : []) {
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

import { z } from "zod";
import type { Writer } from "@database/connection";
import { removeLooseFiles } from "~/features/sales/attachments/store.server";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { number } from "~/platform/forms/fields.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { defineSetting } from "~/platform/settings.server";
import { ADDRESS_DAYS, RECORD_DAYS, type Retention } from "./retention";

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
  await removeLooseFiles(app);
}

/** A quote's age counts from its last activity, so an ongoing quote is never deleted. */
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

export function retentionForm(): EditForm<Retention> {
  const days = (offered: readonly number[]): z.ZodType<number> =>
    number(0).pipe(z.literal(offered, t("admin:personalData.retention.notOffered")));
  return defineForm(
    {
      messageDays: days(RECORD_DAYS),
      quoteDays: days(RECORD_DAYS),
      addressDays: days(ADDRESS_DAYS),
    },
    { label: (name) => t(`admin:personalData.retention.fields.${name}`) },
  );
}

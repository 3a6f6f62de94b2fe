import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { RawBuilder } from "kysely";
import { z } from "zod";
import { chunksOf } from "@database/bulk";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { removeLooseFiles } from "~/features/sales/attachments/store.server";
import { DAY } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { number } from "~/platform/forms/fields.server";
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

/** Each step holds the write lock and this thread for a few hundredths of a second. */
const QUOTES_A_STEP = 100;
const ROWS_A_STEP = 500;

/** Consent records are evidence, and keep their addresses. */
export async function purgeOldData(app: App): Promise<void> {
  const { messageDays, quoteDays, addressDays } = await retentionSetting.get(app);
  const before = (days: number): number => app.now() - days * DAY;
  let purged = quoteDays > 0 ? await purgeQuotes(app, before(quoteDays)) : 0;
  for (const table of messageDays > 0 ? (["messages", "outbox"] as const) : []) {
    const old = await app.db.read
      .selectFrom(table)
      .select("id")
      .where("createdAt", "<", before(messageDays))
      .execute();
    purged += await writeInSteps(app, old, ROWS_A_STEP, (tx, ids) =>
      tx.deleteFrom(table).where("id", "in", ids).returning("id").execute(),
    );
  }
  for (const table of addressDays > 0 ? (["messages", "quotes", "subscribers"] as const) : []) {
    await nextTurn();
    const old = await app.db.read
      .selectFrom(table)
      .select("id")
      .where("createdAt", "<", before(addressDays))
      .where((eb) => eb("ipAddress", "is not", null).or("userAgent", "is not", null))
      .execute();
    purged += await writeInSteps(app, old, ROWS_A_STEP, (tx, ids) =>
      tx
        .updateTable(table)
        .set({ ipAddress: null, userAgent: null })
        .where("id", "in", ids)
        .returning("id")
        .execute(),
    );
  }
  if (purged === 0) return;
  await app.changes.commit({ source: "schedule" }, () =>
    Promise.resolve({ action: "personalData.purged", label: String(purged) }),
  );
  await removeLooseFiles(app);
}

/** A quote's age counts from its last activity, so an ongoing quote is never deleted. */
async function purgeQuotes(app: App, before: number): Promise<number> {
  const db = app.db.read;
  const touched = db
    .selectFrom("activity")
    .select("subjectId")
    .where("action", "like", "quotes.%")
    .where("subjectId", "is not", null)
    .$narrowType<{ subjectId: number }>();
  const revision = await app.changes.revision();
  const busy = new Set((await touched.where("at", ">=", before).execute()).map(({ subjectId }) => subjectId));
  await nextTurn();
  const old = await db
    .selectFrom("quotes")
    .select("id")
    .where("status", "!=", "accepted")
    .where("createdAt", "<", before)
    .execute();
  return writeInSteps(
    app,
    old.filter(({ id }) => !busy.has(id)),
    QUOTES_A_STEP,
    (tx, ids) =>
      tx
        .deleteFrom("quotes")
        .where("id", "in", ids)
        .where("status", "!=", "accepted")
        .where(
          "id",
          "not in",
          tx
            .selectFrom("quoteRevisions")
            .select("quoteId")
            .where("quoteId", "in", ids)
            .where("expiresAt", ">=", before),
        )
        .where("id", "not in", touched.where("id", ">", revision))
        .returning("id")
        .execute(),
  );
}

/** Gives how many rows were changed. */
async function writeInSteps(
  app: App,
  rows: { id: number }[],
  size: number,
  write: (tx: Writer, ids: RawBuilder<number>) => Promise<unknown[]>,
): Promise<number> {
  let changed = 0;
  for (const step of chunksOf(rows, size)) {
    // Long enough for a waiting request to be read, and to queue its own write.
    await sleep(5);
    changed += (await app.db.write((tx) => write(tx, anyOf(step.map(({ id }) => id))))).length;
  }
  return changed;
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

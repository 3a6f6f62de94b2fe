import { sampleQuotes } from "@database/sample/quotes";
import { usualFollowUpDay } from "~/features/sales/quotes/follow-up-day";
import { dayOf, HOUR } from "~/lib/dates";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";

async function write({ tx, at }: Change): Promise<void> {
  for (const { customer, followUp } of sampleQuotes) {
    if (!followUp) continue;
    const quote = tx.selectFrom("quotes").select("id").where("name", "=", customer.name);
    const { id, quoteId } = await tx
      .selectFrom("quoteRevisions")
      .select(["id", "quoteId"])
      .where("quoteId", "=", quote)
      .orderBy("revision", "desc")
      .executeTakeFirstOrThrow();
    const {
      openedHoursAgo: [first, last],
      call,
    } = followUp;
    await tx
      .insertInto("offerOpenings")
      .values({ revisionId: id, firstAt: at - first * HOUR, lastAt: at - last * HOUR })
      .execute();
    const followUpOn = call ? dayOf(at) : usualFollowUpDay(dayOf(at - first * HOUR));
    await tx.updateTable("quotes").set({ followUpOn }).where("id", "=", quoteId).execute();
    if (!call) continue;
    await tx
      .insertInto("followUps")
      .values({
        quoteId,
        topic: "reminder",
        result: "reached",
        note: call.note,
        nextOn: followUpOn,
        createdAt: at - call.hoursAgo * HOUR,
      })
      .execute();
  }
}

/** Must be loaded after the sample quotes, with which its rows go. */
export const followUpSample: SamplePart = {
  prepare: () => Promise.resolve(write),
  remove: () => Promise.resolve(),
};

import { nextVersion } from "@database/expressions";
import { DEFAULT_LANGUAGE } from "~/lib/language";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { NO_LOSS, type LostReason } from "./loss";
import { effectivePicks } from "./options";
import { findQuote } from "./queries.server";
import { settledLines, type Answer, type Quote, type StoredStatus } from "./quote";
import { totalsOf } from "./totals";
import { deleteDraft, setAmendment } from "./writes.server";

const STATUS_AFTER: Record<Answer, StoredStatus> = {
  accepted: "accepted",
  declined: "declined",
  change: "preparing",
};

/**
 * Answers the last sent revision. An acceptance freezes `picks`; a change request only reports them.
 * Whether it may still be answered is for the caller to decide.
 */
export async function recordAnswer(
  change: Change,
  quote: Quote,
  answer: Answer,
  note: string,
  picks: number[] = [],
  lostReason: LostReason | null = null,
): Promise<void> {
  const { tx, at } = change;
  const offer = quote.sent.at(-1);
  if (!offer) throw new Error(`Quote ${quote.id} has no sent revision to answer`);
  const lines = settledLines(offer, picks);
  if (answer === "accepted" && lines.every((line) => line.isLeftOut))
    throw new Refusal(t("paper:answer.refused.nothingPicked"));
  const { netKurus, totalKurus } = totalsOf(lines, offer.discount);
  // `quote` is worded in the buyer's language, and the record is the seller's.
  const inTurkish = await inLanguage(DEFAULT_LANGUAGE, () => findQuote(tx, { id: quote.id }, at));
  const kept = answer === "declined" ? [] : effectivePicks(lines, picks);
  await tx
    .updateTable("quoteRevisions")
    .set({
      answer,
      answerNote: note,
      answeredAt: at,
      earlierReplies: JSON.stringify(inTurkish?.sent.at(-1)?.replies ?? []),
      picks: JSON.stringify(kept),
    })
    .$if(answer === "accepted" && kept.length > 0, (update) => update.set({ netKurus, totalKurus }))
    .where("id", "=", offer.id)
    .execute();
  if (answer === "accepted") {
    const awaitsDeposit = Boolean(offer.paymentPlan?.depositPercent) && !quote.order?.predatesStages;
    const stage = quote.order?.stage ?? (awaitsDeposit ? "deposit" : null);
    await tx
      .insertInto("orders")
      .values({ quoteId: quote.id, revisionId: offer.id, acceptedAt: at, stage })
      .onConflict((conflict) => conflict.column("quoteId").doUpdateSet({ revisionId: offer.id, stage }))
      .execute();
  }
  if (quote.order) await setAmendment(change, quote.id, answer === "change" ? answer : null);
  if (answer !== "change") await deleteDraft(change, quote);
  const status = quote.order ? "accepted" : STATUS_AFTER[answer];
  await tx
    .updateTable("quotes")
    .set({ status, ...NO_LOSS, ...(status === "declined" && { lostReason }), version: nextVersion })
    .where("id", "=", quote.id)
    .execute();
}

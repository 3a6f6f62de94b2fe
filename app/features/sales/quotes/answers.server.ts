import { nextVersion } from "@database/expressions";
import type { Change } from "~/platform/changes.server";
import type { Answer, Quote, StoredStatus } from "./quote";
import { deleteDraft } from "./writes.server";

const STATUS_AFTER: Record<Answer, StoredStatus> = {
  accepted: "accepted",
  declined: "declined",
  change: "preparing",
};

/** Answers the last sent revision. Whether it may still be answered is for the caller to decide. */
export async function recordAnswer(
  change: Change,
  quote: Quote,
  answer: Answer,
  note: string,
): Promise<void> {
  const { tx, at } = change;
  const offer = quote.sent.at(-1);
  if (!offer) throw new Error(`Quote ${quote.id} has no sent revision to answer`);
  await tx
    .updateTable("quoteRevisions")
    .set({ answer, answerNote: note, answeredAt: at, earlierReplies: JSON.stringify(offer.replies) })
    .where("id", "=", offer.id)
    .execute();
  if (quote.draft && answer !== "change") await deleteDraft(change, quote.id, quote.draft);
  await tx
    .updateTable("quotes")
    .set({ status: STATUS_AFTER[answer], version: nextVersion })
    .where("id", "=", quote.id)
    .execute();
}

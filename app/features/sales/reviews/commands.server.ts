import { insertRow } from "@database/rows";
import { flag } from "@database/tables";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { rateableLines } from "./queries.server";
import type { ReviewDraft, ReviewStatus } from "./review";

/** False when the product already has a different review from this quote. Sending the same one again succeeds. */
export async function receiveReview(
  app: App,
  token: string,
  productId: number,
  draft: ReviewDraft,
  consentText: string,
): Promise<boolean> {
  let isStored = true;
  await app.changes.commit({ source: "visitor" }, async ({ tx, at }) => {
    const quote = await findQuote(tx, { token }, at);
    if (!quote || !rateableLines(quote).some((line) => line.productId === productId))
      throw new Refusal(t("site:reviews.notRateable"));
    const key = { quoteId: quote.id, productId };
    const earlier = await tx
      .selectFrom("reviews")
      .select(["stars", "name", "text"])
      .where((where) => where.and(key))
      .executeTakeFirst();
    if (earlier) {
      isStored = earlier.stars === draft.stars && earlier.name === draft.name && earlier.text === draft.text;
      return null;
    }
    const id = await insertRow(tx, "reviews", {
      ...key,
      ...draft,
      consentText,
      status: "pending",
      isSample: flag(quote.isSample),
      createdAt: at,
    });
    return { action: "reviews.received", subjectId: id, label: "" };
  });
  return isStored;
}

/** Keeps `isSample`: approving a sample review does not make it a real one. */
export function moveReview(
  app: App,
  actor: Actor,
  id: number,
  status: ReviewStatus,
): Promise<Activity | null> {
  return app.changes.commit(actor, async ({ tx }) => {
    const review = await tx.selectFrom("reviews").select("status").where("id", "=", id).executeTakeFirst();
    if (requireRecord(review).status === status) return null;
    await tx.updateTable("reviews").set({ status }).where("id", "=", id).execute();
    return { action: `reviews.${status}`, subjectId: id, label: "" };
  });
}

export function deleteReview(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    requireRecord(await tx.deleteFrom("reviews").where("id", "=", id).returning("id").executeTakeFirst());
    return { action: "reviews.deleted", subjectId: id, label: "" };
  });
}

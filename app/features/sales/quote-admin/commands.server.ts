import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import { allProducts, listIds } from "~/features/catalogue/products/queries.server";
import { variantsOfProducts } from "~/features/catalogue/products/variants.server";
import { removeLooseFiles } from "~/features/sales/attachments/store.server";
import { customerOfQuote, restoreCustomer } from "~/features/sales/customers/linking.server";
import { usualFollowUpDay } from "~/features/sales/quotes/follow-up-day";
import { NO_LOSS, type Loss } from "~/features/sales/quotes/loss";
import { lastAnswer, orderedRevision, type CustomerDetails, type Offer } from "~/features/sales/quotes/quote";
import {
  customerColumns,
  deleteDraft,
  insertQuote,
  setAmendment,
  writeRevision,
} from "~/features/sales/quotes/writes.server";
import { dayOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { findPictures } from "~/platform/files/images.server";
import { Refusal, requireVersion } from "~/platform/refusal";
import { markedByHand, offerToEdit } from "./offers.server";
import { canClose, canDiscard, draftRevision, workingStatus } from "./quote-rules";
import { asShown, staleRefusal, storedQuote, unlocked, updateQuote } from "./writes.server";

export interface QuoteDraft {
  customer: CustomerDetails;
  offer: Offer;
}

export interface FollowUp {
  assigneeId: number | null;
  privateNotes: string;
}

export function createQuote(
  app: App,
  actor: Actor,
  { customer, offer, customerId = null }: QuoteDraft & { customerId?: number | null },
  messageId: number | null,
): Promise<Activity & { subjectId: number }> {
  return app.changes.commit(actor, async (change) => {
    const message = await change.tx
      .selectFrom("messages")
      .select(["id", "message", "customerId"])
      .where("id", "=", messageId ?? 0)
      .executeTakeFirst();
    const { id } = await insertQuote(change, customer, {
      status: "preparing",
      note: message?.message ?? "",
      messageId: message?.id,
      customerId: await customerOfQuote(change, customer, customerId ?? message?.customerId ?? null),
      assigneeId: userOf(actor),
      consentText: "",
    });
    const marked = await markedByHand(change.tx, offer, [], change.at);
    await writeRevision(change, id, 1, await withLiveReferences(change.tx, marked));
    await change.tx
      .updateTable("messages")
      .set({ status: "read" })
      .where("id", "=", messageId)
      .where("status", "=", "unread")
      .execute();
    return { action: "quotes.created", subjectId: id, label: "" };
  });
}

export function saveDraft(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  { customer, offer }: QuoteDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const quote = requireVersion(version, unlocked(await storedQuote(change, id)));
    const { tx, at } = change;
    const ordered = orderedRevision(quote);
    if (ordered && ordered.currency !== offer.currency) throw new Refusal(t("admin:quotes.basis.fixed"));
    const opened = await offerToEdit(tx, quote, at);
    const marked = await markedByHand(tx, offer, opened.currency === offer.currency ? opened.lines : [], at);
    await writeRevision(
      change,
      id,
      draftRevision(quote),
      await withLiveReferences(tx, marked),
      quote.customer,
    );
    await updateQuote(change, id, {
      ...customerColumns(customer),
      customerId: await customerOfQuote(change, customer, quote.customerId, id),
      status: workingStatus(quote, true, at),
      assigneeId: quote.assigneeId ?? userOf(actor),
    });
    return { action: "quotes.drafted", subjectId: id, label: "" };
  });
}

export function discardDraft(app: App, actor: Actor, id: number, version: number): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const quote = asShown(version, unlocked(await storedQuote(change, id)));
    if (!quote.draft || !canDiscard(quote)) throw new Refusal(t("admin:quotes.discard.none"));
    await deleteDraft(change, quote);
    await restoreCustomer(change, quote);
    await updateQuote(change, id, { status: workingStatus(quote, false, change.at) });
    return { action: "quotes.discarded", subjectId: id, label: "" };
  });
}

/** Closes a request, or withdraws an offer or an order's change. Nothing is deleted, so reopening undoes it. */
export function closeQuote(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  loss: Loss = NO_LOSS,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const quote = asShown(version, await storedQuote(change, id));
    const { number } = quote;
    if (!canClose(quote)) throw staleRefusal();
    if (quote.order) {
      await setAmendment(change, id, "withdrawn");
      await updateQuote(change, id, { followUpOn: null });
      return { action: "quotes.amendmentWithdrawn", subjectId: id, label: number ?? "" };
    }
    await updateQuote(change, id, { status: "closed", followUpOn: null, ...(number && loss) });
    return { action: number ? "quotes.withdrawn" : "quotes.closed", subjectId: id, label: number ?? "" };
  });
}

export function reopenQuote(app: App, actor: Actor, id: number): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const quote = await storedQuote(change, id);
    const last = quote.sent.at(-1);
    const followUpOn = last && !lastAnswer(last) ? usualFollowUpDay(dayOf(change.at)) : quote.followUpOn;
    if (quote.order?.amendment === "withdrawn") {
      await setAmendment(change, id, lastAnswer(unlocked(quote).sent.at(-1)) ? "change" : "sent");
      await updateQuote(change, id, { followUpOn });
      return { action: "quotes.amendmentReopened", subjectId: id, label: quote.number ?? "" };
    }
    if (quote.status !== "closed") return null;
    await updateQuote(change, id, {
      status: workingStatus(quote, quote.draft !== null, change.at),
      followUpOn,
      ...NO_LOSS,
    });
    return { action: "quotes.reopened", subjectId: id, label: "" };
  });
}

export function saveLoss(app: App, actor: Actor, id: number, version: number, loss: Loss): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const quote = await storedQuote(change, id);
    if (!quote.loss) throw new Refusal(t("admin:outcomes.loss.notLost"));
    requireVersion(version, quote);
    await updateQuote(change, id, loss);
    return { action: "quotes.lossNoted", subjectId: id, label: quote.number ?? "" };
  });
}

export function saveFollowUp(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  followUp: FollowUp,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    requireVersion(version, await storedQuote(change, id));
    const assignee = change.tx.selectFrom("users").where("id", "=", followUp.assigneeId);
    if (followUp.assigneeId !== null && !(await hasRows(assignee)))
      throw new Refusal(t("admin:quotes.followUp.userGone"), { field: "assignee" });
    await updateQuote(change, id, followUp);
    return { action: "quotes.noted", subjectId: id, label: "" };
  });
}

/** Only a request that nobody has worked on can be spam. */
export function markSpam(app: App, actor: Actor, id: number, isSpam: boolean): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const { status } = await storedQuote(change, id);
    const [from, to] = isSpam ? (["new", "spam"] as const) : (["spam", "new"] as const);
    if (status === to) return null;
    if (status !== from) throw new Refusal(t("admin:quotes.changed"));
    await updateQuote(change, id, { status: to });
    return { action: isSpam ? "quotes.spam" : "quotes.notSpam", subjectId: id, label: "" };
  });
}

export async function deleteQuote(app: App, actor: Actor, id: number): Promise<void> {
  await app.changes.commit(actor, async (change) => {
    const { status } = await storedQuote(change, id);
    if (status === "accepted") throw new Refusal(t("admin:quotes.locked.accepted"));
    await change.tx.deleteFrom("quotes").where("id", "=", id).execute();
    return { action: "quotes.deleted", subjectId: id, label: "" };
  });
  await removeLooseFiles(app);
}

function userOf(actor: Actor): number | null {
  return actor.source === "panel" ? actor.userId : null;
}

/** A product, its variant or its photo may have been deleted while the editor was open. */
async function withLiveReferences(db: Reader, offer: Offer): Promise<Offer> {
  const chosenIds = offer.lines.flatMap((line) => line.productId ?? []);
  const liveIds = await listIds(allProducts(db, chosenIds));
  const variantsOf = await variantsOfProducts(db, liveIds);
  const pictures = await findPictures(
    db,
    offer.lines.map((line) => line.photoId),
  );
  const live = new Set<number | null>(liveIds);
  const lines = offer.lines.map((line) => ({
    ...line,
    productId: live.has(line.productId) ? line.productId : null,
    variantId: variantsOf(line.productId ?? 0).find(({ id }) => id === line.variantId)?.id ?? null,
    photoId: pictures.has(line.photoId) ? line.photoId : null,
  }));
  return { ...offer, lines };
}

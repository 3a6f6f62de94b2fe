import { alertOwner } from "~/features/mail/alerts.server";
import { restoreCustomer } from "~/features/sales/customers/linking.server";
import { recordAnswer } from "~/features/sales/quotes/answers.server";
import type { LostReason } from "~/features/sales/quotes/loss";
import { effectivePicks } from "~/features/sales/quotes/options";
import { findQuote } from "~/features/sales/quotes/queries.server";
import {
  lastPicks,
  pickedLines,
  type Answer,
  type PickedLine,
  type Quote,
} from "~/features/sales/quotes/quote";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, ActivityAction } from "~/platform/changes.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { given, joined, type QuoteDocument } from "./document";
import { buildQuoteDocument } from "./document.server";
import { aboutCustomer, answerStands } from "./mail.server";
import { ANSWER_OF, MAX_CHANGE_REQUESTS, sentRevision, offerStateOf, stepsOf } from "./offer-state";

export interface BuyerAnswer {
  /** The revision that the buyer was looking at. */
  revision: number | null;
  answer: Answer;
  note: string;
  /** The places of the options that were ticked. */
  picks?: number[];
  reason?: LostReason | null;
}

const ACTIONS: Record<Answer, ActivityAction> = {
  accepted: "quotes.accepted",
  declined: "quotes.declined",
  change: "quotes.changeRequested",
};

/** Null for a repeat. */
export function answerQuote(
  app: App,
  token: string,
  { revision, answer, note, picks: ticked = [], reason }: BuyerAnswer,
): Promise<Activity | null> {
  return app.changes.commit({ source: "visitor" }, async (change) => {
    const { tx, at } = change;
    const quote = await findQuote(tx, { token }, at);
    const offer = quote && revision !== null && sentRevision(quote, revision, at);
    if (!quote || !offer) throw new Refusal(t("paper:answer.refused.unknown"), { status: 404 });

    const standing = offerStateOf(quote, offer, at);
    if (quote.order?.cancellation) throw new Refusal(t("paper:answer.refused.cancelled"), { status: 409 });
    const addsToRequest = answer === "change" && note !== "" && note !== offer.replies.at(-1)?.note;
    const picks = answer === "declined" ? [] : effectivePicks(offer.lines, ticked);
    const isSameChoice = picks.join() === lastPicks(offer).join();
    if (standing === answer && !addsToRequest && isSameChoice) return null;
    if (standing === "accepted" && answer === "accepted")
      throw new Refusal(t("paper:answer.refused.otherPicks"), { status: 409 });
    if (!stepsOf(standing, offer, at).some((step) => ANSWER_OF[step] === answer)) {
      const cause = standing === "open" || standing === "change" ? "expired" : standing;
      throw new Refusal(t(`paper:answer.refused.${cause}`), { status: 409 });
    }
    if (answer === "change" && offer.replies.length >= MAX_CHANGE_REQUESTS)
      throw new Refusal(t("paper:answer.refused.tooMany", { max: MAX_CHANGE_REQUESTS }));

    await recordAnswer(change, quote, answer, note, picks, reason);
    if (answer !== "change") await restoreCustomer(change, quote);
    await alertOwner(app, change, async () => {
      const sent = requireRecord(
        sentRevision(requireRecord(await findQuote(tx, { token }, at)), offer.revision, at),
      );
      return {
        ...alertAbout(
          quote,
          await buildQuoteDocument(tx, quote, sent, at, { picks }),
          answer,
          note,
          pickedLines(sent.lines, picks),
        ),
        onlyIf: [answerStands({ quoteId: quote.id, revision: offer.revision, answer })],
      };
    });
    return { action: ACTIONS[answer], subjectId: quote.id, label: "" };
  });
}

function alertAbout(
  quote: Quote,
  { number, total }: QuoteDocument,
  answer: Answer,
  note: string,
  picked: PickedLine[],
): Omit<Mail, "to"> {
  const { name, company, phone, email } = quote.customer;
  const texts = quote.order ? "amendmentAlert" : "alert";
  return {
    subject: t(`mail:offer.${texts}.subject.${answer}`, { number, name: company || name }),
    paragraphs: [t(`mail:offer.${texts}.opening.${answer}`)],
    details: given([
      { label: t("mail:offer.alert.note"), value: note },
      { label: t("mail:offer.picks"), value: picked.map(({ label }) => label).join("\n") },
      { label: t("paper:customer"), value: joined([name, company]) },
      { label: t("site:inbox.fields.phone"), value: phone },
      { label: t("mail:offer.total"), value: total.value },
    ]),
    link: { label: t("mail:offer.alert.open"), path: href("/admin/quotes/:id", { id: quote.id }) },
    replyTo: email || undefined,
    about: aboutCustomer(quote),
  };
}

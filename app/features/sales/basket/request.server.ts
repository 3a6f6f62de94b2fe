import { catalogueLines } from "~/features/sales/quotes/catalogue-lines.server";
import { REQUEST, type QuoteLine } from "~/features/sales/quotes/quote";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { NO_DISCOUNT } from "~/features/sales/quotes/totals";
import { insertQuote, writeRevision } from "~/features/sales/quotes/writes.server";
import { DAY } from "~/lib/dates";
import { phoneKey } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import type { Sender } from "~/platform/forms/visitor-form.server";
import { Refusal } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { onOffer, quantityProblem, type BasketLine } from "./basket";
import { announceRequest } from "./mails.server";
import { findBasket, readLines } from "./queries.server";
import type { RequestDraft } from "./schema.server";
import { changeSince } from "./shown-lines";

const REPEAT_WINDOW_MS = DAY;

/**
 * Turns the basket into a quote, and gives the token of its private link. A repeat finds the basket empty and gets
 * the first one's token; writes are serial, so that holds for two at once.
 */
export async function requestQuote(
  app: App,
  basketToken: string | null,
  { consentText, shown, ...draft }: RequestDraft & { consentText: string; shown?: string },
  { isSuspect, ...sender }: Sender,
): Promise<string> {
  // The cookie is part of it, so typing somebody else's details never gives their link.
  const contentHash = hashOf(
    JSON.stringify([basketToken, { ...draft, phone: phoneKey(draft.phone) }, isSuspect]),
  );
  let token = "";
  await app.changes.commit({ source: "visitor" }, async (change) => {
    const { tx, at } = change;
    const basket = await findBasket(tx, "own", basketToken);
    const held = basket ? await readLines(tx, basket.id, at) : [];
    const lines = onOffer(held);
    const earlier = lines.length === 0 || isSuspect ? await earlierToken(change, contentHash) : undefined;
    if (earlier) {
      token = earlier;
      return null;
    }
    const news = shown !== undefined && held.length > 0 && changeSince(shown, held);
    if (news) throw new Refusal(news, { status: 409 });
    if (!basket || lines.length === 0) throw new Refusal(t("site:basket.rules.nothing"));
    for (const { name, quantity, minQuantity } of lines) {
      const problem = quantityProblem(quantity, minQuantity);
      if (problem) throw new Refusal(`${name}: ${problem}`);
    }

    const { neededBy, note, ...customer } = draft;
    const quote = await insertQuote(
      change,
      { ...customer, address: "", taxOffice: "", taxNumber: "" },
      { status: isSuspect ? "spam" : "new", neededBy, note, consentText, contentHash, ...sender },
    );
    token = quote.token;
    await writeRevision(change, quote.id, REQUEST, {
      ...(await quoteTermsSetting.read(tx)).value,
      discount: NO_DISCOUNT,
      lines: await quoteLinesOf(change, lines),
    });
    // The basket stays, so that a copy in spam never swallows the real request.
    if (isSuspect) return { action: "quotes.suspected", subjectId: quote.id, label: "" };

    await tx.deleteFrom("basketLines").where("basketId", "=", basket.id).execute();
    await announceRequest(app, change, quote, draft, lines);
    return { action: "quotes.requested", subjectId: quote.id, label: "" };
  });
  return token;
}

async function earlierToken({ tx, at }: Change, contentHash: string): Promise<string | undefined> {
  const quote = await tx
    .selectFrom("quotes")
    .select("token")
    .where("contentHash", "=", contentHash)
    .where("createdAt", ">", at - REPEAT_WINDOW_MS)
    .orderBy("id", "desc")
    .executeTakeFirst();
  return quote?.token;
}

async function quoteLinesOf({ tx, at }: Change, lines: BasketLine[]): Promise<QuoteLine[]> {
  const picks = lines.flatMap((line) => (line.product ? [{ ...line, productId: line.product.id }] : []));
  const ids = picks.map(({ productId }) => productId);
  const lineOf = await catalogueLines(tx, ids, "buyer", at);
  return picks.flatMap(
    (pick) =>
      lineOf({ ...pick, variantId: null, finishIds: pick.finishId ? [pick.finishId] : [] }, pick.quantity) ??
      [],
  );
}

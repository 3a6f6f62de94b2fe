import type { Reader } from "@database/connection";
import { readMarket } from "~/features/pricing/prices/market.server";
import type { Market } from "~/features/pricing/prices/price";
import { NO_FILES, type RequestFiles } from "~/features/sales/attachments/request-files.server";
import { attach, namesOnly } from "~/features/sales/attachments/store.server";
import { customerOfEnquiry } from "~/features/sales/customers/linking.server";
import { sectionsOf } from "~/features/sales/quotes/areas";
import { linesFrom, readCatalogue } from "~/features/sales/quotes/catalogue-lines.server";
import { quantitiesOf } from "~/features/sales/quotes/quantities";
import { BLANK_LINE, REQUEST, type QuoteLine } from "~/features/sales/quotes/quote";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { NO_DISCOUNT } from "~/features/sales/quotes/totals";
import { insertQuote, writeRevision } from "~/features/sales/quotes/writes.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { DAY } from "~/lib/dates";
import { currentLanguage } from "~/lib/language";
import { phoneKey } from "~/lib/phone.server";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import type { Sender } from "~/platform/forms/visitor-form.server";
import { Refusal } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { filledAreas } from "./area-names";
import { dropAreas } from "./area-writes.server";
import { finishesAsked, isReady, onOffer, spokenName, type BasketLine, type Contents } from "./basket";
import { announceRequest } from "./mails.server";
import { variantAsked } from "./message";
import { shortfalls } from "./product-quantities";
import { contentsOf, findBasket } from "./queries.server";
import type { RequestDraft } from "./schema.server";
import { changeSince, shownLines } from "./shown-lines.server";

const REPEAT_WINDOW_MS = DAY;

/**
 * Turns the basket into a quote, and gives the token of its private link. A repeat finds the basket empty and gets
 * the first one's token; writes are serial, so that holds for two at once. A named list keeps its lines, and
 * its repeat is known by them.
 */
export async function requestQuote(
  app: App,
  basketToken: string | null,
  { consentText, shown, ...draft }: RequestDraft & { consentText: string; shown?: string },
  { isSuspect, ...sender }: Sender,
  files: RequestFiles = NO_FILES,
): Promise<string> {
  // The cookie is part of it, so typing somebody else's details never gives their link.
  const sent = [basketToken, { ...draft, phone: phoneKey(draft.phone) }, isSuspect, ...files.names];
  let token = "";
  await app.changes.commit({ source: "visitor" }, async (change) => {
    const { tx, at } = change;
    const basket = await findBasket(tx, "own", basketToken);
    const { lines: held, areas } = basket ? await contentsOf(tx, basket.id, at) : { lines: [], areas: [] };
    const lines = orderedLines({ lines: held, areas });
    const isList = Boolean(basket?.name);
    const asked = lines.map(({ id, note, area }) => [id, note, area]);
    const contentHash = hashOf(JSON.stringify(isList ? [sent, shownLines(lines), asked, areas] : sent));
    const earlier =
      lines.length === 0 || isSuspect || isList ? await earlierToken(change, contentHash) : undefined;
    if (earlier) {
      token = earlier;
      return null;
    }
    const news = shown !== undefined && held.length > 0 && changeSince(shown, held);
    if (news) throw new Refusal(news, { status: 409 });
    if (!basket || lines.length === 0) throw new Refusal(t("site:basket.rules.nothing"));
    requireComplete(lines);
    if (files.problems.length > 0) throw new Refusal(t("attachments:notSent"));

    const inTurkish =
      currentLanguage() === "tr"
        ? lines
        : orderedLines(await inLanguage("tr", () => contentsOf(tx, basket.id, at)));
    const { neededBy, note, ...customer } = draft;
    const quote = await insertQuote(
      change,
      { ...customer, address: "", taxOffice: "", taxNumber: "" },
      {
        status: isSuspect ? "spam" : "new",
        customerId: await customerOfEnquiry(tx, customer),
        neededBy,
        note,
        consentText,
        contentHash,
        ...sender,
      },
    );
    token = quote.token;
    const market = await readMarket(tx);
    await writeRevision(change, quote.id, REQUEST, {
      ...(await quoteTermsSetting.read(tx)).value,
      currency: market.currency,
      rates: market.rates,
      exportTerms: null,
      language: currentLanguage(),
      areas: filledAreas(areas, lines),
      discount: NO_DISCOUNT,
      lines: await inLanguage("tr", () => quoteLinesOf(tx, inTurkish, at, market)),
    });
    await attach(change, quote.id, isSuspect ? namesOnly(files.uploads) : files.uploads, "buyer");
    // The basket stays, so that a copy in spam never swallows the real request.
    if (isSuspect) return { action: "quotes.suspected", subjectId: quote.id, label: "" };

    if (!isList) {
      await tx.deleteFrom("basketLines").where("basketId", "=", basket.id).execute();
      await dropAreas(tx, basket.id);
    }
    await announceRequest(app, change, quote, draft, { lines: inTurkish, areas }, files.uploads);
    return { action: "quotes.requested", subjectId: quote.id, label: "" };
  });
  return token;
}

function orderedLines({ lines, areas }: Contents): BasketLine[] {
  return sectionsOf(onOffer(lines), areas).flatMap((section) => section.lines.map(({ line }) => line));
}

function requireComplete(lines: BasketLine[]): void {
  const unchosen = lines.filter(({ needsVariant }) => needsVariant).map(spokenName);
  if (unchosen.length > 0)
    throw new Refusal(t("site:basket.request.unchosen", { names: [...new Set(unchosen)].join(", ") }));
  const shortfallOf = shortfalls(lines);
  const short = lines.find(({ id }) => shortfallOf.has(id));
  if (short) throw new Refusal(`${short.name}: ${shortfallOf.get(short.id)}`);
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

/** As a buyer may see them, at the prices of that moment. */
export async function quoteLinesOf(
  db: Reader,
  lines: BasketLine[],
  at: number,
  market: Market,
): Promise<QuoteLine[]> {
  const picks = lines.flatMap((line) => (line.product ? [{ ...line, productId: line.product.id }] : []));
  const ids = picks.map(({ productId }) => productId);
  const lineOf = linesFrom({ ...(await readCatalogue(db, ids)), market }, "buyer", at);
  const quantityOf = quantitiesOf(picks.filter(isReady));
  const { vatPercent } = (await catalogueSetting.read(db)).value;
  return lines.flatMap((held) => {
    const { product, name, quantity, unit, note, area, multiplier } = held;
    if (!product) return { ...BLANK_LINE, name, quantity, unit, note, area, multiplier, vatPercent };
    const line = lineOf({ ...held, productId: product.id }, quantityOf(product.id));
    const worded = { name, variant: variantAsked(held), finish: finishesAsked(held) };
    return line
      ? { ...line, ...worded, area, multiplier, ...(held.needsVariant && { unitKurus: null }) }
      : [];
  });
}

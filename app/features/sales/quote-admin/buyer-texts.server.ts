import type { Opening } from "~/features/sales/inbox/message";
import type { OfferState } from "~/features/sales/quote-document/offer-state";
import { leadingOffer, quotePath, type Quote } from "~/features/sales/quotes/quote";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";

/** What the seller's WhatsApp and e-mail buttons start with, in the buyer's language. */
export interface BuyerTexts {
  opening: Opening;
  /** The buyer's private link. A viewer does not get it, because it can accept the quote. */
  link: string | null;
  /** Null while there is nothing to share. */
  message: string | null;
}

export function buyerTexts(quote: Quote, standing: OfferState | null, origin: string | null): BuyerTexts {
  return inLanguage(leadingOffer(quote).language, () => {
    const { customer, number, order } = quote;
    const link = origin && origin + quotePath(quote.token);
    const values = { name: customer.name, number: number ?? "", link: link ?? "" };
    const about = number ? "offer" : "request";
    const subject =
      standing === "accepted" && order?.stage
        ? order.stage
        : order && standing === "open"
          ? "amendment"
          : standing;
    return {
      opening: {
        greeting: t(`mail:toBuyer.opening.${about}.greeting`, values),
        subject: t(`mail:toBuyer.opening.${about}.subject`, values),
      },
      link,
      message:
        link && subject && subject !== "superseded" ? t(`mail:toBuyer.share.${subject}`, values) : null,
    };
  });
}

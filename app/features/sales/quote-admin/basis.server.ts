import { ratesFor } from "~/features/sales/quotes/catalogue-lines.server";
import type { Offer } from "~/features/sales/quotes/quote";
import { englishSetting } from "~/features/settings/settings.server";
import { currenciesWith, type Rates } from "~/lib/exchange";
import { DEFAULT_LANGUAGE } from "~/lib/language";
import type { App } from "~/platform/app.server";

/** What the editor offers besides a Turkish quote in lira. */
export interface BasisChoices {
  rates: Rates;
  /** False for a site that sells only in lira and Turkish. */
  isShown: boolean;
  /** An order's payments are in its currency. */
  isCurrencyFixed: boolean;
}

export async function readBasisChoices(app: App, offer: Offer, isOrder: boolean): Promise<BasisChoices> {
  const rates = await ratesFor(app.db.read, offer);
  const isUsed =
    offer.language !== DEFAULT_LANGUAGE || offer.exportTerms !== null || (await englishSetting.get(app)).isOn;
  return { rates, isShown: isUsed || currenciesWith(rates).length > 1, isCurrencyFixed: isOrder };
}

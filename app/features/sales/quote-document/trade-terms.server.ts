import { deliveryText, type Basis } from "~/features/sales/quotes/export-terms";
import { totalQuantity } from "~/features/sales/quotes/quantities";
import type { Revision, Seller } from "~/features/sales/quotes/quote";
import { decimalsIn } from "~/features/sales/quotes/units";
import { formatIban } from "~/features/settings/iban";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { joined, type Detail } from "./document";

/** The delivery term, why there is no KDV, and the load. Empty unless it is an export quote. */
export function exportDetails({ exportTerms, lines, facts }: Revision): Detail[] {
  if (!exportTerms) return [];
  const goods = lines.filter((line) => !line.isLeftOut);
  const loads = new Map(Object.entries(facts.loads ?? {}));
  const total = (measure: 0 | 1, unit: string, decimals: number): string => {
    const known = goods.flatMap((line) => {
      const each = decimalsIn(line.unit) === 0 && loads.get(line.code)?.[measure];
      return each ? each * totalQuantity(line) : [];
    });
    if (known.length === 0) return "";
    const sum = Math.max(10 ** -decimals, Number(known.reduce((a, b) => a + b).toFixed(decimals)));
    const amount = `${formatNumber(sum)} ${unit}`;
    return known.length === goods.length
      ? amount
      : t("paper:export.partly", { amount, total: goods.length - known.length });
  };
  return [
    { label: t("paper:export.delivery"), value: deliveryText(exportTerms) },
    { label: t("paper:export.vat"), value: exportTerms.vatReason || t("paper:export.usualReason") },
    { label: t("paper:export.weight"), value: total(0, "kg", 1) },
    { label: t("paper:export.volume"), value: total(1, "m³", 2) },
  ];
}

export function accountDetail({ iban, swift, tradeName }: Seller, offer: Basis): Detail {
  const isAbroad = needsSwift(offer);
  return {
    label: t(offer.currency === "TRY" ? "paper:terms.account" : "paper:terms.foreignAccount", {
      currency: offer.currency,
    }),
    value:
      iban && joined([formatIban(iban), isAbroad && Boolean(swift) && `SWIFT: ${swift}`, tradeName], "\n"),
  };
}

export function needsSwift({ currency, exportTerms }: Basis): boolean {
  return currency !== "TRY" || exportTerms !== null;
}

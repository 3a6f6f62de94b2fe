import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import { instalmentsOf, type Instalment, type PaymentPlan } from "./payment-plan";
import type { Offer } from "./quote";
import { totalsOf } from "./totals";

/** In a browser this needs the `offer` texts. */
export function instalmentLabel({ depositPercent, days }: PaymentPlan, due: Instalment["due"]): string {
  const when = t(`offer:plan.when.${due}`, { days });
  if (depositPercent === 0 || depositPercent === 100) return t("offer:plan.whole", { when });
  return due === "deposit"
    ? t("offer:plan.deposit", { percent: depositPercent, when })
    : t("offer:plan.rest", { percent: 100 - depositPercent, when });
}

/** A line for each instalment, with its amount if the offer is given. Blank without a plan. */
export function planText(plan: PaymentPlan | null, offer?: Offer): string {
  if (!plan) return "";
  const totalKurus = offer && totalsOf(offer.lines, offer.discount).totalKurus;
  return instalmentsOf(plan, totalKurus ?? 100)
    .map(
      ({ due, kurus }) =>
        instalmentLabel(plan, due) + (totalKurus ? `: ${formatMoney(kurus, offer.currency)}` : ""),
    )
    .join("\n");
}

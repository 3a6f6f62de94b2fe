import { formatSteps, type DiscountSteps } from "~/features/sales/quotes/discounts";
import { deliveryText } from "~/features/sales/quotes/export-terms";
import { planText } from "~/features/sales/quotes/plan-wording";
import { lineLabel, type QuoteLine } from "~/features/sales/quotes/quote";
import { quantityText } from "~/features/sales/quotes/units";
import { formatIban } from "~/features/settings/iban";
import { groupBy } from "~/lib/collections";
import type { Currency } from "~/lib/currency";
import { formatMoney } from "~/lib/money";
import { formatNumber, formatPercent } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { given, joined, type Detail } from "./document";
import type { Sent } from "./offer-state";

type Aspect<Subject> = [label: string, word: (subject: Subject) => string];

/** What accepting `after` would change in the order. Options that are not picked are not part of either. */
export function differencesOf(before: Sent, after: Sent): Detail[] {
  return given([
    ...lineDifferences(bought(before), bought(after), after.currency),
    ...areaDifferences(before, after),
    ...termAspects().map(([label, word]) => ({ label, value: fromTo(word(before), word(after)) })),
  ]);
}

function bought({ lines }: Sent): QuoteLine[] {
  return lines.filter((line) => !line.isLeftOut);
}

/** Equal lines are paired first, so that removing one of two lines of a product does not read as a change to it. */
function lineDifferences(before: QuoteLine[], after: QuoteLine[], currency: Currency): Detail[] {
  const priceOf = ({ unitKurus }: QuoteLine): string => formatMoney(unitKurus ?? 0, currency);
  const aspects = lineAspects(priceOf);
  const whole = (line: QuoteLine): string =>
    JSON.stringify([lineLabel(line), line.photoId, ...aspects.map(([, word]) => word(line))]);
  const equalTo = groupBy(before, whole);
  const changed = after.filter((line) => !equalTo(whole(line)).shift());
  const former = before.filter((line) => equalTo(whole(line)).includes(line));
  const namedLike = groupBy(former, lineLabel);
  const rows = changed.map((line) => {
    const old = namedLike(lineLabel(line)).shift();
    const changes = aspects.map(([label, word]) => {
      const change = old && fromTo(word(old), word(line));
      return change ? `${label}: ${change}` : "";
    });
    if (old && old.photoId !== line.photoId) changes.push(t("paper:amendment.photo"));
    const added = t("paper:amendment.added", { quantity: quantityOf(line), price: priceOf(line) });
    return { label: lineLabel(line), value: old ? joined(changes, "\n") : added };
  });
  const removed = former
    .filter((line) => namedLike(lineLabel(line)).includes(line))
    .map((line) => ({
      label: lineLabel(line),
      value: t("paper:amendment.removed", { quantity: quantityOf(line) }),
    }));
  return [...rows, ...removed];
}

function areaDifferences(before: Sent, after: Sent): Detail[] {
  const times = (multiplier: number): string => `× ${formatNumber(multiplier)}`;
  return after.areas.flatMap(({ name, multiplier }) => {
    if (!bought(after).some((line) => line.area === name)) return [];
    const old = bought(before).find((line) => line.area === name);
    const added = multiplier > 1 ? times(multiplier) : "";
    return { label: name, value: old ? fromTo(times(old.multiplier), times(multiplier)) : added };
  });
}

function lineAspects(priceOf: (line: QuoteLine) => string): Aspect<QuoteLine>[] {
  return [
    [t("paper:columns.measure"), quantityOf],
    [t("paper:columns.unit"), priceOf],
    [t("paper:columns.discount"), (line) => percentOf(line.discountSteps)],
    [t("paper:columns.vat"), (line) => formatPercent(line.vatPercent)],
    [t("paper:amendment.dimensions"), (line) => line.dimensions],
    [t("paper:amendment.description"), (line) => line.description],
    [t("paper:amendment.note"), (line) => line.note],
  ];
}

function termAspects(): Aspect<Sent>[] {
  return [
    [
      t("paper:sums.discount"),
      ({ discount, currency }) =>
        discount.kind === "percent"
          ? percentOf(discount.steps)
          : joined([discount.value > 0 && formatMoney(discount.value, currency)]),
    ],
    [t("paper:export.delivery"), ({ exportTerms }) => (exportTerms ? deliveryText(exportTerms) : "")],
    [t("specs.leadTimeDays"), (offer) => offer.leadTime],
    [t("paper:terms.paymentPlan"), (offer) => planText(offer.paymentPlan).replaceAll("\n", ", ")],
    [t("paper:terms.paymentTerms"), (offer) => offer.paymentTerms],
    [t("paper:terms.account"), ({ sending }) => formatIban(sending.seller.iban)],
    [t("paper:terms.remarks"), (offer) => offer.remarks],
    [
      t("paper:amendment.customer"),
      ({ sending: { customer } }) =>
        joined(
          [
            customer.company || customer.name,
            customer.address,
            customer.city,
            customer.taxOffice,
            customer.taxNumber,
          ],
          ", ",
        ),
    ],
  ];
}

function fromTo(before: string, after: string): string {
  const none = t("paper:amendment.none");
  return before === after ? "" : `${before || none} → ${after || none}`;
}

function quantityOf({ quantity, unit }: QuoteLine): string {
  return quantityText(quantity, unit);
}

function percentOf(steps: DiscountSteps): string {
  return steps.length > 0 ? formatPercent(formatSteps(steps)) : "";
}

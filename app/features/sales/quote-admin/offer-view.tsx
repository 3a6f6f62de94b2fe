import type { ReactNode } from "react";
import { filledSections, type Section } from "~/features/sales/quotes/areas";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { deliveryText } from "~/features/sales/quotes/export-terms";
import "~/locales/offer-texts.client";
import { planText } from "~/features/sales/quotes/plan-wording";
import { lineDetail, type Offer, type QuoteLine } from "~/features/sales/quotes/quote";
import { areaSums, totalsOf, type Totals } from "~/features/sales/quotes/totals";
import { quantityText } from "~/features/sales/quotes/units";
import { formatDate } from "~/lib/dates";
import { ratesText } from "~/lib/exchange";
import { DEFAULT_LANGUAGE } from "~/lib/language";
import { formatterIn, type Money } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { CurrencyContext, useMoney } from "~/ui/use-money";
import { Facts } from "./facts";
import { LinePhoto, lineTotalText } from "./line-parts";
import { TotalsList } from "./totals-list";

interface Props {
  offer: Offer;
  pictures: Picture[];
  /** For a re-issue: the same lines as they were last sent. */
  earlier?: QuoteLine[];
  lostVariants?: boolean[];
}

export function OfferLines({
  offer: { lines, areas, discount, currency },
  pictures,
  earlier,
  lostVariants,
}: Props): ReactNode {
  const totals = totalsOf(lines, discount);
  const hasAreas = lines.some((line) => line.area);
  return (
    <CurrencyContext value={currency}>
      <div>
        {" "}
        {filledSections(lines, areas).map((section) => (
          <div key={section.name}>
            {hasAreas && <AreaRow section={section} totals={totals} />}
            <ul className="divide-y border-b text-sm">
              {section.lines.map(({ line, index }) => (
                <LineRow key={index} line={line} kurus={totals.lineKurus[index]} pictures={pictures}>
                  {earlier && (
                    <p className="text-caption text-accent">
                      {lostVariants?.[index]
                        ? t(`admin:quotes.line.${line.variant ? "variantKept" : "unchosenKept"}`)
                        : changeOf(line, earlier[index], formatterIn(currency))}
                    </p>
                  )}
                </LineRow>
              ))}
            </ul>
          </div>
        ))}
        <TotalsList totals={totals} />
      </div>
    </CurrencyContext>
  );
}

function AreaRow({ section, totals }: { section: Section<QuoteLine>; totals: Totals }): ReactNode {
  const money = useMoney();
  const { oneKurus, allKurus } = areaSums(section, totals);
  const times = section.multiplier > 1 && ` × ${formatNumber(section.multiplier)}`;
  return (
    <div className="mt-3 flex flex-wrap justify-between gap-x-4 rounded-lg bg-wash px-3 py-2 text-sm font-semibold">
      <h3 className="min-w-0 wrap-anywhere">
        {section.name || t("admin:quotes.details.otherLines")}
        {times}
      </h3>
      <p className="ml-auto tabular-nums">
        {times && <span className="font-normal text-muted">{`${money(oneKurus)}${times} = `}</span>}
        {money(allKurus)}
      </p>
    </div>
  );
}

interface RowProps {
  line: QuoteLine;
  kurus: number | null | undefined;
  pictures: Picture[];
  children: ReactNode;
}

function LineRow({ line, kurus, pictures, children }: RowProps): ReactNode {
  const money = useMoney();
  const { name, role, isLeftOut, dimensions, description, note } = line;
  const marks = [
    role !== "required" && t(`admin:quotes.details.roles.${role}`),
    (isLeftOut || role !== "required") && t(`admin:quotes.details.${isLeftOut ? "leftOut" : "counted"}`),
  ].filter(Boolean);
  return (
    <li className="flex gap-3 py-3">
      <LinePhoto line={line} pictures={pictures} />
      <div className="min-w-0 flex-1">
        {marks.length > 0 && <p className="text-caption font-medium text-accent">{marks.join(" · ")}</p>}
        <p className="font-medium">{name}</p>
        <p className="text-caption text-muted">
          {[lineDetail(line), dimensions].filter(Boolean).join(" · ")}
        </p>
        {description && <p className="text-caption whitespace-pre-line">{description}</p>}
        {note && <p className="text-caption">{note}</p>}
        <p className="flex flex-wrap justify-between gap-x-4 tabular-nums">
          <span className="text-muted">{reckoningOf(line, money)}</span>
          {isLeftOut ? (
            <span className="ml-auto text-muted">({lineTotalText(kurus, money)})</span>
          ) : (
            <span className="ml-auto font-medium">{lineTotalText(kurus, money)}</span>
          )}
        </p>
        {children}
      </div>
    </li>
  );
}

function reckoningOf({ quantity, unit, unitKurus, discountSteps }: QuoteLine, money: Money): string {
  const count = unit === "piece" ? formatNumber(quantity) : quantityText(quantity, unit);
  const product = `${count} × ${unitKurus === null ? "–" : money(unitKurus)}`;
  if (discountSteps.length === 0) return product;
  return `${product} · ${t("admin:quotes.line.less", { percent: formatSteps(discountSteps) })}`;
}

function changeOf(line: QuoteLine, earlier: QuoteLine | undefined, money: Money): string | null {
  if (line.code !== "" && line.productId === null) return t("admin:quotes.line.uncatalogued");
  if (!earlier) return null;
  const changes = [
    earlier.unitKurus !== line.unitKurus &&
      t("admin:quotes.line.was", { price: lineTotalText(earlier.unitKurus, money) }),
    earlier.vatPercent !== line.vatPercent &&
      t("admin:quotes.line.vatWas", { earlier: earlier.vatPercent, percent: line.vatPercent }),
    line.byHand?.price && t("admin:quotes.line.priceKept"),
    line.byHand?.vat && t("admin:quotes.line.vatKept"),
  ];
  return changes.filter(Boolean).join(" · ");
}

export function OfferTerms({ terms, expiresAt }: { terms: Offer; expiresAt?: number }): ReactNode {
  const { language, exportTerms, rates } = terms;
  return (
    <Facts
      facts={[
        expiresAt
          ? [t("admin:quotes.details.validUntil"), formatDate(expiresAt - 1)]
          : [t("admin:quotes.fields.valid_days"), String(terms.validDays)],
        [
          t("admin:quotes.fields.language"),
          language === DEFAULT_LANGUAGE ? "" : t(`admin:quotes.basis.languages.${language}`),
        ],
        [t("admin:quotes.fields.delivery_term"), exportTerms ? deliveryText(exportTerms) : ""],
        [t("admin:quotes.fields.vat_reason"), exportTerms?.vatReason ?? ""],
        [t("admin:quotes.basis.rates"), ratesText(rates)],
        [t("admin:quotes.fields.lead_time"), terms.leadTime],
        [t("admin:quotes.fields.payment_plan"), planText(terms.paymentPlan, terms)],
        [t("admin:quotes.fields.payment_terms"), terms.paymentTerms],
        [t("admin:quotes.fields.remarks"), terms.remarks],
      ]}
    />
  );
}

import { clsx } from "clsx";
import { Fragment, type ReactNode } from "react";
import { Form, Link, useLocation, useNavigation } from "react-router";
import { CONFIRMATION_FIELD } from "~/features/catalogue/product-admin/price-question";
import { PriceWarning } from "~/features/pricing/prices/price-warning";
import { useCanEdit } from "~/features/users/use-user";
import type { Currency } from "~/lib/currency";
import { changeQuery } from "~/lib/links";
import { formatterIn } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button, ButtonLink } from "~/ui/button";
import { Pagination } from "~/ui/pagination";
import { Callout } from "~/ui/panel/callout";
import type { Prices } from "./adjustment";
import type { PlannedPrice } from "./plan.server";
import type { Preview } from "./preview.server";

export function RepricingPreview({ preview }: { preview: Preview }): ReactNode {
  const { label, totals, productTotals, shown, products, paging, shrinkingDiscounts, fingerprint, formKey } =
    preview;
  const { pathname, search } = useLocation();
  const canEdit = useCanEdit();
  const isApplying = useNavigation().formMethod === "POST";
  // The live update for this form's own write arrives before the action's response, and would mark the preview stale.
  const isStale = preview.isStale && !isApplying;
  const asks = !isStale && totals.large > 0;
  const large = { total: formatNumber(productTotals.large) };
  const to = (changes: Record<string, string | null>): string =>
    pathname + changeQuery(search, { page: null, show: null, ...changes });

  return (
    <section className="max-w-3xl space-y-4">
      <div>
        <h2 className="text-lg font-semibold">{label}</h2>
        {!isStale && (
          <p className="mt-1 text-sm text-muted">
            {totals.changing > productTotals.changing &&
              `${t("admin:prices.withVariants", { products: formatNumber(productTotals.changing), prices: formatNumber(totals.changing) })} `}
            {t("admin:prices.notYet")}
          </p>
        )}
      </div>
      {isStale && <PriceWarning text={t("admin:prices.stale")} />}
      {asks && (
        <Callout tone="attention" title={t("admin:prices.guard.manyTitle", large)}>
          {canEdit && <p>{t("admin:prices.guard.manyText")}</p>}
        </Callout>
      )}
      {!isStale && shrinkingDiscounts > 0 && (
        <PriceWarning text={t("admin:prices.discountNote", { total: formatNumber(shrinkingDiscounts) })} />
      )}
      {(totals.skipped > 0 || totals.large > 0) && (
        <div className="flex flex-wrap gap-2">
          {(["large", "changing", "skipped"] as const)
            .filter((list) => totals[list] > 0)
            .map((list) => (
              <Link
                key={list}
                to={to({ show: list })}
                aria-current={list === shown ? "true" : undefined}
                className={clsx("chip", list === shown && "border-ink font-semibold")}
              >
                {t(`admin:prices.${list}`, { total: formatNumber(totals[list]) })}
              </Link>
            ))}
        </div>
      )}
      {products.length > 0 ? (
        <PriceTable products={products} shown={shown} />
      ) : (
        <p className="card p-6 text-muted">{t("admin:prices.noProducts")}</p>
      )}
      <Pagination paging={paging} />
      <Form method="post" className="sticky bottom-0 flex flex-wrap justify-end gap-3 border-t bg-page py-3">
        <input type="hidden" name="form_key" value={formKey} />
        {asks && canEdit && (
          <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm font-medium max-sm:w-full sm:mr-auto">
            <input key={fingerprint} type="checkbox" name={CONFIRMATION_FIELD} value={fingerprint} required />
            {t("admin:prices.guard.confirmMany", large)}
          </label>
        )}
        <ButtonLink to={to({ seen: null })} variant="secondary">
          {t("admin:edit")}
        </ButtonLink>
        {isStale && (
          <ButtonLink to={to({ seen: null, preview: "1" })} className="max-sm:flex-1">
            {t("admin:prices.refresh")}
          </ButtonLink>
        )}
        {!isStale && canEdit && totals.changing > 0 && (
          <Button disabled={isApplying} className="max-sm:flex-1">
            {isApplying
              ? t("admin:prices.applying")
              : t("admin:prices.apply", { total: formatNumber(productTotals.changing) })}
          </Button>
        )}
      </Form>
    </section>
  );
}

function PriceTable({ products, shown }: Pick<Preview, "products" | "shown">): ReactNode {
  const columns = shown === "skipped" ? shown : "changing";
  return (
    <div className="card px-3 sm:px-5">
      <table className="w-full text-right text-sm">
        <thead className="text-caption text-muted">
          <tr className="*:py-2.5 *:font-medium">
            <th className="text-left">{t("admin:products.columns.product")}</th>
            <th className="w-1/3 sm:w-1/4">{t(`admin:prices.columns.${columns}.old`)}</th>
            <th className="w-1/3 sm:w-1/4">{t(`admin:prices.columns.${columns}.new`)}</th>
          </tr>
        </thead>
        <tbody>
          {products.map((price, index) => (
            <Fragment key={`${price.id}-${price.variant?.id}`}>
              {price.variant && products[index - 1]?.id !== price.id && (
                <tr className="border-t">
                  <td colSpan={3} className="pt-2.5 text-left font-medium wrap-anywhere">
                    {price.name}
                  </td>
                </tr>
              )}
              <PriceRow price={price} />
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PriceRow({ price }: { price: PlannedPrice }): ReactNode {
  const { name, code, variant, outcome } = price;
  return (
    <tr className={clsx("align-top", variant ? "*:pt-1 *:pb-2.5" : "border-t *:py-2.5")}>
      <td className={clsx("text-left wrap-anywhere", variant && "pl-3")}>
        {variant ? <p>{variant.options.join(" · ")}</p> : <p className="font-medium">{name}</p>}
        <p className={clsx("text-caption text-muted", variant && "max-sm:hidden")}>{code}</p>
        {variant?.active === false && <p className="text-caption text-muted">{t("admin:inactive")}</p>}
      </td>
      <td className="pl-2 text-muted">
        <PriceLines {...price} />
      </td>
      {typeof outcome === "string" ? (
        <td className="pl-2 text-caption">{t(`admin:prices.reasons.${outcome}`)}</td>
      ) : (
        <td className="pl-2 font-semibold">
          <PriceLines {...outcome} currency={price.currency} />
        </td>
      )}
    </tr>
  );
}

function PriceLines({
  priceKurus,
  discountPriceKurus,
  quantityBreaks,
  currency,
}: Prices & { currency: Currency }): ReactNode {
  const money = formatterIn(currency);
  return (
    <>
      <p className="tabular-nums">{money(priceKurus)}</p>
      {discountPriceKurus !== null && (
        <p className="text-caption font-normal tabular-nums">
          {t("admin:prices.discounted", { price: money(discountPriceKurus) })}
        </p>
      )}
      {quantityBreaks.map(
        (each) =>
          "priceKurus" in each && (
            <p key={each.from} className="text-caption font-normal tabular-nums">
              {t("admin:prices.quantityBreak", {
                from: formatNumber(each.from),
                price: money(each.priceKurus),
              })}
            </p>
          ),
      )}
    </>
  );
}

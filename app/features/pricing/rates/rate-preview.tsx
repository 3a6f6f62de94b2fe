import type { ReactNode } from "react";
import { Form, useLocation, useNavigation } from "react-router";
import { CONFIRMATION_FIELD } from "~/features/catalogue/product-admin/price-question";
import { SIGNS, type ForeignCurrency } from "~/lib/currency";
import { formatRate } from "~/lib/exchange";
import { formatLira, formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button, ButtonLink } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import type { RatePreview } from "./queries.server";
import { movementText } from "./rate";

export function RateEffect({
  currency,
  preview,
}: {
  currency: ForeignCurrency;
  preview: RatePreview;
}): ReactNode {
  const { old, rate, products, examples, doubt } = preview;
  const { search } = useLocation();
  const isApplying = useNavigation().formMethod === "POST";
  const values = { sign: SIGNS[currency], rate: formatRate(rate.value), total: formatNumber(products) };
  return (
    <section className="space-y-4">
      <div>
        <h2 className="text-lg font-semibold">
          {t("admin:rates.equation", values)}
          {old && old.value !== rate.value && ` · ${movementText(old.value, rate.value)}`}
        </h2>
        <p className="mt-1 text-sm text-muted">
          {t(products > 0 ? "admin:rates.effect" : "admin:rates.noEffect", values)}
        </p>
      </div>
      {doubt && (
        <Callout tone="attention" title={t("admin:rates.doubt")}>
          <p>{doubt}</p>
        </Callout>
      )}
      {examples.length > 0 && (
        <div className="card px-3 sm:px-5">
          <table className="w-full text-right text-sm tabular-nums">
            <thead className="text-caption text-muted">
              <tr className="*:py-2.5 *:font-medium">
                <th className="text-left">
                  {t(products > examples.length ? "admin:rates.examples" : "admin:products.columns.product")}
                </th>
                <th>{t("admin:prices.columns.changing.old")}</th>
                <th>{t("admin:prices.columns.changing.new")}</th>
              </tr>
            </thead>
            <tbody>
              {examples.map(({ id, name, code, listed, oldKurus, newKurus }) => (
                <tr key={id} className="border-t align-top *:py-2.5">
                  <td className="text-left wrap-anywhere">
                    <p className="font-medium">{name}</p>
                    <p className="text-caption text-muted">{`${code} · ${formatMoney(listed, currency)}`}</p>
                  </td>
                  <td className="pl-3 text-muted">{formatLira(oldKurus)}</td>
                  <td className="pl-3 font-semibold">{formatLira(newKurus)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <Form method="post" className="sticky bottom-0 flex flex-wrap justify-end gap-3 border-t bg-page py-3">
        <input type="hidden" name="seen" value={old?.id ?? 0} />
        {doubt && (
          <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm font-medium max-sm:w-full sm:mr-auto">
            <input key={rate.value} type="checkbox" name={CONFIRMATION_FIELD} required />
            {t("admin:rates.confirm", values)}
          </label>
        )}
        <ButtonLink to={`${search}&edit=1`} variant="secondary">
          {t("admin:edit")}
        </ButtonLink>
        <Button disabled={isApplying} className="max-sm:flex-1">
          {t("admin:rates.apply")}
        </Button>
      </Form>
    </section>
  );
}

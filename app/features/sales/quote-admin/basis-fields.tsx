import { memo, useId, useRef, type ReactNode } from "react";
import { DELIVERY_TERMS } from "~/features/sales/quotes/export-terms";
import { SIGNS, type Currency } from "~/lib/currency";
import { currenciesWith, ratesText } from "~/lib/exchange";
import { DEFAULT_LANGUAGE, LANGUAGES } from "~/lib/language";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { SelectField, TextField } from "~/ui/forms/fields";
import { RefreshButton } from "~/ui/forms/intent-button";
import { currencyOptions } from "~/ui/panel/currency-options";
import { Select } from "~/ui/select";
import type { BasisChoices } from "./basis.server";

interface Props extends BasisChoices {
  currency: Currency;
  isExport: boolean;
}

/** The hidden inputs say what the typed prices are in. The selects ask the server to convert them, which saves nothing. */
export const BasisFields = memo(function BasisFields({
  rates,
  isShown,
  isCurrencyFixed,
  currency,
  isExport,
}: Props): ReactNode {
  const id = useId();
  const refresh = useRef<HTMLButtonElement>(null);
  const apply = (): void => refresh.current?.click();
  if (!isShown) return null;
  return (
    <section
      id="basis"
      aria-label={t("admin:quotes.basis.title")}
      className="card grid grid-cols-2 gap-4 p-4 sm:grid-cols-3 sm:p-6"
    >
      <input type="hidden" name="currency" value={currency} />
      {isExport && <input type="hidden" name="is_export" value="on" />}
      <div className="max-sm:col-span-2">
        <label htmlFor={`${id}-currency`} className="field-label">
          {t("admin:quotes.fields.currency")}
        </label>
        <Select
          key={currency}
          id={`${id}-currency`}
          name="next_currency"
          defaultValue={currency}
          onChange={apply}
          options={currencyOptions(isCurrencyFixed ? [currency] : currenciesWith(rates))}
        />
      </div>
      <div>
        <label htmlFor={`${id}-kind`} className="field-label">
          {t("admin:quotes.fields.is_export")}
        </label>
        <Select
          key={String(isExport)}
          id={`${id}-kind`}
          name="next_kind"
          defaultValue={isExport ? "export" : "domestic"}
          onChange={apply}
          options={(["domestic", "export"] as const).map((value) => ({
            value,
            label: t(`admin:quotes.basis.kinds.${value}`),
          }))}
        />
      </div>
      <SelectField
        name="language"
        label={t("admin:quotes.fields.language")}
        options={LANGUAGES.map((value) => ({
          value: value === DEFAULT_LANGUAGE ? "" : value,
          label: t(`admin:quotes.basis.languages.${value}`),
        }))}
      />
      <RefreshButton
        ref={refresh}
        anchor="basis"
        className={buttonClass("secondary", "col-span-full scripted:hidden")}
      >
        {t("admin:quotes.basis.apply")}
      </RefreshButton>
      {isExport && (
        <>
          <SelectField
            name="delivery_term"
            label={t("admin:quotes.fields.delivery_term")}
            options={DELIVERY_TERMS.map((value) => ({
              value: value === "EXW" ? "" : value,
              label: t(`admin:quotes.basis.terms.${value}`),
            }))}
            className="max-sm:col-span-2"
          />
          <TextField
            name="delivery_place"
            label={t("admin:quotes.fields.delivery_place")}
            hint={t("admin:quotes.basis.placeHint")}
            className="col-span-2"
          />
          <TextField
            name="vat_reason"
            label={t("admin:quotes.fields.vat_reason")}
            hint={t("admin:quotes.basis.reasonHint")}
            className="col-span-full"
          />
        </>
      )}
      {currenciesWith(rates).length > 1 && (
        <p className="col-span-full text-caption text-muted">
          {t("admin:quotes.basis.ratesHint", {
            rates: ratesText(rates),
            example: currency === "TRY" ? `89 ${SIGNS[currenciesWith(rates)[1] ?? "EUR"]}` : "4.500 TL",
          })}
        </p>
      )}
    </section>
  );
});

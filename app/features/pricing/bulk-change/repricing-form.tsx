import { FormProvider, useForm, type SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { Form } from "react-router";
import { CategorySelect } from "~/features/catalogue/category-picker/category-select";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import type { Currency } from "~/lib/currency";
import { href } from "~/lib/href";
import { withSign } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { FieldFrame, SelectField, TextField, useBoundField } from "~/ui/forms/fields";
import { currencyOptions } from "~/ui/panel/currency-options";
import { DIRECTIONS, ROUNDINGS, UNITS } from "./adjustment";

export interface RepricingFormData {
  values: Record<string, string>;
  /** Set when the submitted form was invalid. */
  result?: SubmissionResult;
  /** How many products were ticked in the list. */
  selected: number;
  categories: CategoryChoices;
  currencies: Currency[];
}

export function RepricingForm({
  values,
  result,
  selected,
  categories,
  currencies,
}: RepricingFormData): ReactNode {
  const isMixed = currencies.length > 1;
  const [form] = useForm({ defaultValue: values, lastResult: result });
  return (
    <FormProvider context={form.context}>
      <Form id={form.id} method="get" action={href("/admin/prices")} noValidate className="card">
        {["ids", "list"].map(
          (name) => values[name] && <input key={name} type="hidden" name={name} value={values[name]} />,
        )}
        <input type="hidden" name="preview" value="1" />
        <div className="grid grid-cols-2 gap-4 p-4 sm:p-6">
          <ScopeField selected={selected} categories={categories} />
          {isMixed && (
            <SelectField
              name="currency"
              label={t("admin:products.fields.currency")}
              hint={t("admin:prices.currencyHint")}
              options={[{ value: "", label: t("admin:prices.anyCurrency") }, ...currencyOptions(currencies)]}
              className="col-span-2"
            />
          )}
          <SelectField
            name="direction"
            label={t("admin:prices.fields.direction")}
            options={DIRECTIONS.map((value) => ({ value, label: t(`admin:prices.directions.${value}`) }))}
          />
          <SelectField
            name="unit"
            label={t("admin:prices.fields.unit")}
            options={UNITS.map((value) => {
              const label = t(`admin:prices.units.${value}`);
              return { value, label: value === "amount" && !isMixed ? withSign(label, "TRY") : label };
            })}
          />
          <TextField
            name="value"
            label={t("admin:prices.fields.value")}
            hint={t("admin:prices.valueHint")}
            inputMode="decimal"
            required
            className="max-sm:col-span-2"
          />
          <SelectField
            name="rounding"
            label={t("admin:prices.fields.rounding")}
            hint={t("admin:prices.roundingHint")}
            options={ROUNDINGS.map((units) => ({
              value: String(units),
              label:
                units === 0
                  ? t("admin:prices.noRounding")
                  : t(isMixed ? "admin:prices.roundToUnits" : "admin:prices.roundTo", { units }),
            }))}
            className="max-sm:col-span-2"
          />
        </div>
        <div className="flex justify-end border-t px-4 py-3 sm:px-6">
          <Button className="max-sm:flex-1">{t("admin:prices.preview")}</Button>
        </div>
      </Form>
    </FormProvider>
  );
}

function ScopeField({ selected, categories }: Pick<RepricingFormData, "selected" | "categories">): ReactNode {
  const { field, initial, control } = useBoundField("scope");
  const selection = t("admin:prices.scopes.selection", { total: formatNumber(selected) });
  return (
    <FieldFrame
      field={field}
      label={t("admin:prices.fields.scope")}
      hint={t("admin:prices.scopeHint")}
      className="col-span-2"
    >
      <CategorySelect
        {...control}
        categories={categories}
        defaultValue={initial[0]}
        before={[
          ...(selected > 0 ? [{ value: "selection", label: selection }] : []),
          { value: "all", label: t("admin:prices.scopes.all") },
        ]}
        after={[{ value: "none", label: t("admin:prices.scopes.none") }]}
      />
    </FieldFrame>
  );
}

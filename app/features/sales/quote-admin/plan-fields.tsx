import type { ReactNode } from "react";
import { REST_DUES } from "~/features/sales/quotes/payment-plan";
import { t } from "~/locales/translate";
import { CheckboxField, SelectField, TextField } from "~/ui/forms/fields";

const ROW = "payment_plan[0]";

/** The style sheet shows the inputs that apply, so it works without JavaScript. */
export function PlanFields(): ReactNode {
  return (
    <div className="group/plan col-span-full">
      <CheckboxField name={`${ROW}.on`} label={t("admin:orders.plan.on")} className="text-sm font-medium" />
      <div className="mt-3 hidden grid-cols-[6rem_1fr] gap-4 group-has-[input:checked]/plan:grid sm:grid-cols-[6rem_1fr_8rem]">
        <TextField name={`${ROW}.deposit`} label={t("admin:orders.plan.deposit")} inputMode="numeric" />
        <SelectField
          name={`${ROW}.rest`}
          label={t("admin:orders.plan.rest")}
          options={REST_DUES.map((value) => ({ value, label: t(`admin:orders.plan.dues.${value}`) }))}
        />
        <TextField
          name={`${ROW}.days`}
          label={t("admin:orders.plan.days")}
          inputMode="numeric"
          className="hidden group-has-[[value=afterDelivery]:checked]/plan:block"
        />
        <p className="col-span-full -mt-2 text-caption text-muted">{t("admin:orders.plan.hint")}</p>
      </div>
    </div>
  );
}

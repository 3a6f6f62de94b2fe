import { use, type ReactNode } from "react";
import { withSign } from "~/lib/money";
import { t } from "~/locales/translate";
import { CheckboxField, SelectField, TextField, useBoundField } from "~/ui/forms/fields";
import { CurrencyContext } from "~/ui/use-money";

export function PaymentFields({ today }: { today: string }): ReactNode {
  const currency = use(CurrencyContext);
  const { field: excess, initial: confirmed } = useBoundField("is_excess");
  return (
    <div className="grid grid-cols-2 gap-4">
      <TextField
        name="amount"
        label={withSign(t("admin:orders.payment.fields.amount"), currency)}
        inputMode="decimal"
        required
        className="col-span-full"
      />
      {(excess.errors || confirmed.length > 0) && (
        <CheckboxField
          name="is_excess"
          label={t("admin:orders.payment.fields.is_excess")}
          className="col-span-full -mt-2 text-sm"
        />
      )}
      <SelectField
        name="kind"
        label={t("admin:orders.payment.fields.kind")}
        options={(["payment", "refund"] as const).map((value) => ({
          value,
          label: t(`admin:orders.payment.kinds.${value}`),
        }))}
      />
      <TextField
        name="paid_on"
        type="date"
        max={today}
        label={t("admin:orders.payment.fields.paid_on")}
        required
      />
      <TextField
        name="note"
        label={t("admin:orders.payment.fields.note")}
        hint={t("admin:orders.payment.noteHint")}
        className="col-span-full"
      />
    </div>
  );
}

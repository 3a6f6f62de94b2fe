import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { SelectField } from "~/ui/forms/fields";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { SelectOption } from "~/ui/select";
import { ADDRESS_DAYS, RECORD_DAYS } from "./retention";

const field = fieldLabels("admin:personalData.retention.fields");

export function RetentionFields(): ReactNode {
  return (
    <>
      <SelectField
        {...field("message_days")}
        hint={t("admin:personalData.retention.messageHint")}
        options={RECORD_DAYS.map(periodOption)}
      />
      <SelectField
        {...field("quote_days")}
        hint={t("admin:personalData.retention.quoteHint")}
        options={RECORD_DAYS.map(periodOption)}
      />
      <SelectField
        {...field("address_days")}
        hint={t("admin:personalData.retention.addressHint")}
        options={ADDRESS_DAYS.map(periodOption)}
      />
      <p className="font-semibold">{t("admin:personalData.retention.warning")}</p>
    </>
  );
}

export function periodLabel(days: number): string {
  if (days === 0) return t("admin:personalData.retention.forEver");
  return days % 365 === 0
    ? t("admin:personalData.retention.years", { total: days / 365 })
    : t("admin:personalData.retention.days", { total: days });
}

function periodOption(days: number): SelectOption {
  return { value: String(days), label: periodLabel(days) };
}

import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { SelectField } from "~/ui/forms/fields";
import type { SelectOption } from "~/ui/select";
import { ADDRESS_DAYS, RECORD_DAYS } from "./retention";

export function RetentionFields(): ReactNode {
  return (
    <>
      <SelectField
        name="message_days"
        label={t("admin:personalData.retention.fields.message_days")}
        hint={t("admin:personalData.retention.messageHint")}
        options={RECORD_DAYS.map(periodOption)}
      />
      <SelectField
        name="quote_days"
        label={t("admin:personalData.retention.fields.quote_days")}
        hint={t("admin:personalData.retention.quoteHint")}
        options={RECORD_DAYS.map(periodOption)}
      />
      <SelectField
        name="address_days"
        label={t("admin:personalData.retention.fields.address_days")}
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

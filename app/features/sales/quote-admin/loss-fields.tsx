import type { ReactNode } from "react";
import { LOST_REASONS } from "~/features/sales/quotes/loss";
import { t } from "~/locales/translate";
import { SelectField, TextAreaField } from "~/ui/forms/fields";

export function ReasonField({ name, label }: { name: string; label: string }): ReactNode {
  const options = [null, ...LOST_REASONS].map((reason) => ({
    value: reason ?? "",
    label: t(`admin:outcomes.reasons.${reason ?? "none"}`),
  }));
  return <SelectField name={name} label={label} options={options} />;
}

export function LossFields(): ReactNode {
  return (
    <>
      <ReasonField name="lost_reason" label={t("admin:outcomes.loss.lost_reason")} />
      <TextAreaField
        name="lost_note"
        rows={3}
        label={t("admin:outcomes.loss.lost_note")}
        hint={t("admin:outcomes.private")}
      />
    </>
  );
}

import type { ReactNode } from "react";
import type { FormReply } from "~/lib/forms";
import { t } from "~/locales/translate";
import { FormDialog } from "~/ui/forms/action-form";
import { SelectField } from "~/ui/forms/fields";

interface Props {
  reply?: FormReply;
  /** What is already chosen. */
  subject: ReactNode;
  children: ReactNode;
}

export function OfferDialog({ reply, subject, children }: Props): ReactNode {
  return (
    <FormDialog title={t("admin:finishes.offer.title")} reply={reply} submit={{ label: t("apply") }}>
      {subject}
      <SelectField
        name="mode"
        label={t("admin:finishes.offer.mode")}
        hint={t("admin:finishes.offer.modeHint")}
        options={(["give", "take"] as const).map((value) => ({
          value,
          label: t(`admin:finishes.offer.${value}.label`),
        }))}
      />
      {children}
    </FormDialog>
  );
}

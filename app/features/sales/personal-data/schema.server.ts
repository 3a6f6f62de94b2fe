import { z } from "zod";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { number } from "~/platform/forms/fields.server";
import { ADDRESS_DAYS, RECORD_DAYS, type Retention } from "./retention";

export function retentionForm(): EditForm<Retention> {
  const days = (offered: readonly number[]): z.ZodType<number> =>
    number(0).pipe(z.literal(offered, t("admin:personalData.retention.notOffered")));
  return defineForm(
    {
      messageDays: days(RECORD_DAYS),
      quoteDays: days(RECORD_DAYS),
      addressDays: days(ADDRESS_DAYS),
    },
    { label: (name) => t(`admin:personalData.retention.fields.${name}`) },
  );
}

import { z } from "zod";
import type { Reader } from "@database/connection";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { number } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { ADDRESS_DAYS, RECORD_DAYS, type Retention } from "./retention";
import { retentionSetting } from "./retention.server";

export function retentionForm(): FormDefinition<Retention> {
  const days = (offered: readonly number[]): z.ZodType<number> =>
    number(0).pipe(z.literal(offered, t("admin:personalData.retention.notOffered")));
  const schema = z
    .object({
      message_days: days(RECORD_DAYS),
      quote_days: days(RECORD_DAYS),
      address_days: days(ADDRESS_DAYS),
    })
    .transform(({ message_days, quote_days, address_days }) => ({
      messageDays: message_days,
      quoteDays: quote_days,
      addressDays: address_days,
    }));
  return { schema };
}

export async function storedRetentionForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await retentionSetting.read(db);
  const values = {
    message_days: String(value.messageDays),
    quote_days: String(value.quoteDays),
    address_days: String(value.addressDays),
  };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:personalData.retention.fields.${name}`)),
  };
}

import { z } from "zod";
import type { Reader } from "@database/connection";
import { contactSetting, type Contact } from "~/features/settings/settings.server";
import { isEmail } from "~/lib/email";
import { isPhone } from "~/lib/phone.server";
import { isWebAddress, withScheme } from "~/lib/links";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { line, paragraphs, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { coordinatesOrText } from "./map-links";

const MIN_LENGTH = 10;

function blankOrWritten(max: number, tooShort: string): z.ZodType<string, string> {
  return textRule(max).refine((text) => text === "" || text.length >= MIN_LENGTH, {
    error: tooShort,
    abort: true,
  });
}

function phoneNumber(rule: z.ZodType<string, string>): z.ZodType<string> {
  return line()
    .pipe(rule)
    .refine((text) => text === "" || isPhone(text), t("admin:contact.badPhone"));
}

export function contactForm(): FormDefinition<Contact> {
  const schema = z
    .object({
      phone: phoneNumber(
        // A 444 number is whole with seven digits.
        textRule(30).refine((text) => text.length >= MIN_LENGTH || isPhone(text), {
          error: t("admin:contact.details.short.phone"),
          abort: true,
        }),
      ),
      whatsapp: phoneNumber(blankOrWritten(30, t("admin:contact.details.short.whatsapp"))),
      email: line().pipe(textRule(254)).refine(isEmail, t("invalidEmail")),
      address: paragraphs().pipe(blankOrWritten(300, t("admin:contact.details.short.address"))),
      working_hours: paragraphs().pipe(blankOrWritten(400, t("admin:contact.details.short.workingHours"))),
      transit: paragraphs().pipe(textRule(500)),
      map_location: line()
        .transform(coordinatesOrText)
        .refine((text) => !isWebAddress(withScheme(text)), t("admin:contact.details.mapLink"))
        .pipe(textRule(200)),
    })
    .transform(({ working_hours, map_location, ...form }) => ({
      ...form,
      workingHours: working_hours,
      mapLocation: map_location,
    }));
  return { schema };
}

export async function storedContactForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await contactSetting.read(db);
  const { workingHours, mapLocation, ...others } = value;
  const values = { ...others, working_hours: workingHours, map_location: mapLocation };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:contact.details.fields.${name}`)),
  };
}

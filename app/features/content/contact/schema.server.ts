import type { z } from "zod";
import type { Contact } from "~/features/settings/settings.server";
import { isEmail } from "~/lib/email";
import { isWebAddress, withScheme } from "~/lib/links";
import { isPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, paragraphs, textRule } from "~/platform/forms/fields.server";
import { coordinatesOrText } from "./map-links";

const MIN_LENGTH = 10;

function optionalText(max: number, tooShort: string): z.ZodType<string, string> {
  return textRule(max).refine((text) => text === "" || text.length >= MIN_LENGTH, {
    error: tooShort,
    abort: true,
  });
}

function phoneNumber(rule: z.ZodType<string, string>): z.ZodType<string> {
  return line()
    .pipe(rule)
    .refine((text) => text === "" || isPhone(text), t("admin:rules.badPhone"));
}

export function contactForm(): EditForm<Contact> {
  return defineForm(
    {
      phone: phoneNumber(
        // Turkish 444 numbers have only seven digits.
        textRule(30).refine((text) => text.length >= MIN_LENGTH || isPhone(text), {
          error: t("admin:contact.details.short.phone"),
          abort: true,
        }),
      ),
      whatsapp: phoneNumber(optionalText(30, t("admin:contact.details.short.whatsapp"))),
      email: line().pipe(textRule(254)).refine(isEmail, t("invalidEmail")),
      address: paragraphs().pipe(optionalText(300, t("admin:contact.details.short.address"))),
      workingHours: paragraphs().pipe(optionalText(400, t("admin:contact.details.short.workingHours"))),
      transit: paragraphs().pipe(textRule(500)),
      mapLocation: line()
        .transform(coordinatesOrText)
        .refine((text) => !isWebAddress(withScheme(text)), t("admin:contact.details.mapLink"))
        .pipe(textRule(200)),
    },
    { label: (name) => t(`admin:contact.details.fields.${name}`) },
  );
}

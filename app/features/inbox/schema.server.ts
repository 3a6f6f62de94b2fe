import { z } from "zod";
import { normalizeEmail } from "~/lib/email";
import { t } from "~/locales/translate";
import { checkbox, line, paragraphs } from "~/platform/forms/fields.server";
import type { VisitorFormDefinition } from "~/platform/forms/visitor-form.server";
import { MAX_SUBJECT_LENGTH, type MessageDraft, type MessageKind } from "./message";

const PHONE_CHARACTERS = /^\+?[\d\s()-]{10,}$/;
// Turkey's shortest numbers, the 444 lines, have seven digits.
const ENOUGH_DIGITS = /^(\D*\d){7}/;

function bounded(field: "name" | "subject" | "message", min: number, max: number): z.ZodString {
  return z
    .string()
    .min(min, t(`site:inbox.rules.${field}.tooShort`, { min }))
    .max(max, t(`site:inbox.rules.${field}.tooLong`));
}

function blankOr(rule: z.ZodType<string, string>): z.ZodString {
  return z.string().superRefine((text, context) => {
    const issue = text === "" ? undefined : rule.safeParse(text).error?.issues[0];
    if (issue) context.addIssue(issue.message);
  });
}

/** A number that is copied from a phone's contacts comes with direction marks and unusual dashes. */
const phoneLine = line().transform((text) =>
  text
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .trim(),
);

function dialable(rule: z.ZodString): z.ZodString {
  const invalid = t("site:inbox.rules.badPhone");
  return rule.max(40, invalid).regex(ENOUGH_DIGITS, invalid);
}

const emailLine = line().transform(normalizeEmail);
const emailRule = z.email(t("invalidEmail")).max(254, t("invalidEmail"));

/** Who is writing, for any form that asks to be called back. */
export const senderFields = {
  name: line().pipe(bounded("name", 2, 50)),
  phone: phoneLine.pipe(dialable(z.string().min(1, t("site:inbox.rules.phoneRequired")))),
  optionalEmail: emailLine.pipe(blankOr(emailRule)),
};

const detailed = z
  .object({
    name: senderFields.name,
    email: emailLine.pipe(emailRule),
    phone: phoneLine.pipe(
      blankOr(dialable(z.string().regex(PHONE_CHARACTERS, t("site:inbox.rules.badPhone")))),
    ),
    subject: line().pipe(blankOr(bounded("subject", 3, MAX_SUBJECT_LENGTH))),
    message: paragraphs().pipe(bounded("message", 10, 1000)),
    consent: checkbox().refine(Boolean, t("site:form.consentRequired")),
  })
  .transform(({ consent: _given, ...draft }) => draft);

const quick = z
  .object({
    name: line()
      .refine(Boolean, t("site:inbox.rules.name.required"))
      .pipe(bounded("name", 0, 50)),
    phone: senderFields.phone,
    message: paragraphs().pipe(bounded("message", 0, 1000)),
  })
  .transform((typed) => ({
    ...typed,
    email: "",
    subject: t("site:inbox.quick.subject"),
    message: typed.message || t("site:inbox.quick.noMessage"),
  }));

const callback = z
  .object({
    name: senderFields.name,
    phone: phoneLine.pipe(dialable(z.string().min(10, t("site:inbox.rules.phoneTooShort")))),
    message: paragraphs().pipe(blankOr(bounded("message", 5, 1000))),
  })
  .transform((typed) => ({ ...typed, email: "", subject: t("site:inbox.callback.subject") }));

export const messageForms: Record<MessageKind, VisitorFormDefinition<MessageDraft>> = {
  contact: { name: "contact", schema: detailed, failure: t("errors.generic") },
  quick: { name: "quick", schema: quick, failure: t("errors.generic") },
  callback: { name: "callback", schema: callback, failure: t("site:inbox.failed") },
};

import { z } from "zod";
import { isPhone, looksLikePhone, MAX_PHONE_LENGTH, plainPhone } from "~/lib/phone.server";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { checkbox, emailRule, line, optionalEmailRule, paragraphs } from "~/platform/forms/fields.server";
import type { VisitorFormDefinition } from "~/platform/forms/visitor-form.server";
import { MAX_SUBJECT_LENGTH, type MessageDraft, type MessageKind } from "./message";

const MIN_PHONE_LENGTH = 10;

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

const phoneLine = line().transform(plainPhone);

/** Only Turkish 444 numbers are valid with fewer than ten characters. */
function phoneRule(tooShort = t("site:inbox.rules.badPhone")): z.ZodString {
  return z.string().superRefine((text, context) => {
    if (text.length <= MAX_PHONE_LENGTH && isPhone(text)) return;
    if (text.length < MIN_PHONE_LENGTH) context.addIssue(tooShort);
    else context.addIssue(t(looksLikePhone(text) ? "wrongDigits" : "site:inbox.rules.badPhone"));
  });
}

/** The name, phone and e-mail rules that contact forms share. */
export function senderFields(): Record<"name" | "phone" | "optionalEmail", z.ZodType<string>> {
  return {
    name: line().pipe(bounded("name", 2, 50)),
    phone: phoneLine.refine(Boolean, t("site:inbox.rules.phoneRequired")).pipe(phoneRule()),
    optionalEmail: line().pipe(optionalEmailRule()),
  };
}

const detailed = (): z.ZodType<MessageDraft> =>
  z
    .object({
      name: senderFields().name,
      email: line().pipe(emailRule()),
      phone: phoneLine.pipe(blankOr(phoneRule())),
      subject: line().pipe(blankOr(bounded("subject", 3, MAX_SUBJECT_LENGTH))),
      message: paragraphs().pipe(bounded("message", 10, 1000)),
      consent: checkbox().refine(Boolean, t("site:form.consentRequired")),
    })
    .transform(({ consent: _given, ...draft }) => draft);

const quick = (): z.ZodType<MessageDraft> =>
  z
    .object({
      name: line()
        .refine(Boolean, t("site:inbox.rules.name.required"))
        .pipe(bounded("name", 0, 50)),
      phone: senderFields().phone,
      message: paragraphs().pipe(bounded("message", 0, 1000)),
    })
    .transform((typed) => ({
      ...typed,
      email: "",
      subject: inLanguage("tr", () => t("site:inbox.quick.subject")),
      message: typed.message || inLanguage("tr", () => t("site:inbox.quick.noMessage")),
    }));

const callback = (): z.ZodType<MessageDraft> =>
  z
    .object({
      name: senderFields().name,
      phone: phoneLine.pipe(phoneRule(t("site:inbox.rules.phoneTooShort"))),
      message: paragraphs().pipe(blankOr(bounded("message", 5, 1000))),
    })
    .transform((typed) => ({
      ...typed,
      email: "",
      subject: inLanguage("tr", () => t("site:inbox.callback.subject")),
    }));

export function messageForm(kind: MessageKind): VisitorFormDefinition<MessageDraft> {
  const schema = { contact: detailed, quick, callback }[kind]();
  return { name: kind, schema, failure: t(kind === "callback" ? "site:inbox.failed" : "errors.generic") };
}

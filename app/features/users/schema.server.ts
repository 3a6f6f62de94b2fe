import { z } from "zod";
import { normalizeEmail } from "~/lib/email";
import { t } from "~/locales/translate";
import { line, requiredTextRule, textRule, verbatim } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./user";

export interface Credentials {
  email: string;
  password: string;
}

export interface NewAccount extends Credentials {
  name: string;
}

export function accountRules(): Record<keyof NewAccount, z.ZodType<string, string>> {
  return {
    name: requiredTextRule(80),
    email: requiredTextRule(254)
      .transform(normalizeEmail)
      .pipe(z.email(t("invalidEmail"))),
    password: textRule(MAX_PASSWORD_LENGTH).min(
      MIN_PASSWORD_LENGTH,
      t("admin:setup.shortPassword", { min: MIN_PASSWORD_LENGTH }),
    ),
  };
}

export function signInForm(): FormDefinition<Credentials> {
  const schema = z.object({
    email: line().pipe(requiredTextRule(254)),
    password: verbatim().pipe(requiredTextRule(MAX_PASSWORD_LENGTH)),
  });
  return { schema, secretFields: ["password"] };
}

export function setupForm(): FormDefinition<NewAccount> {
  const rules = accountRules();
  const schema = z.object({
    name: line().pipe(rules.name),
    email: line().pipe(rules.email),
    password: verbatim().pipe(rules.password),
  });
  return { schema, secretFields: ["password"] };
}

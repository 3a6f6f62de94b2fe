import { z } from "zod";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import {
  checkbox,
  emailRule,
  line,
  phoneField,
  requiredTextRule,
  textRule,
  verbatim,
} from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, ROLES, type Role, type UserDraft } from "./user";

export interface Credentials {
  email: string;
  password: string;
}

export interface NewAccount extends Credentials {
  name: string;
  phone?: string;
}

type AccountField = "name" | "email" | "password";

export interface UserEdit extends UserDraft {
  /** Blank keeps the stored one. */
  password: string;
  resetSecondStep: boolean;
}

export interface PasswordChange {
  current: string;
  password: string;
}

export function accountRules(): Record<AccountField, z.ZodType<string, string>> {
  return {
    name: requiredTextRule(80),
    email: requiredTextRule(254).pipe(emailRule()),
    password: textRule(MAX_PASSWORD_LENGTH).min(
      MIN_PASSWORD_LENGTH,
      t("admin:setup.shortPassword", { min: MIN_PASSWORD_LENGTH }),
    ),
  };
}

export function signInForm(): FormDefinition<Credentials & { remember: boolean }> {
  const schema = z.object({
    email: line().pipe(requiredTextRule(254)),
    password: verbatim().pipe(requiredTextRule(MAX_PASSWORD_LENGTH)),
    remember: checkbox(),
  });
  return { schema, secretFields: ["password"] };
}

export function setupForm(): FormDefinition<NewAccount> {
  return { schema: z.object(accountFields()), secretFields: ["password"] };
}

export function newUserForm(): FormDefinition<NewAccount & { role: Role }> {
  return {
    schema: z.object({ ...accountFields(), phone: phoneField(), role: roleField() }),
    secretFields: ["password"],
  };
}

export function editUserForm(): EditForm<UserEdit, UserDraft> {
  const form = defineForm(
    {
      ...accountFields(),
      phone: phoneField(),
      role: roleField(),
      active: {
        name: "status",
        read: line()
          .pipe(z.enum(["active", "inactive"], t("admin:rules.required")))
          .transform((status) => status === "active"),
        show: (active: boolean) => (active ? "active" : "inactive"),
      },
      password: verbatim()
        .transform((text) => text || null)
        .pipe(accountRules().password.nullable())
        .transform((password) => password ?? ""),
      resetSecondStep: checkbox(),
    },
    { label: (name) => t(`admin:users.fields.${name}`), secretFields: ["password"] },
  );
  return { ...form, valuesOf: (user) => form.valuesOf({ ...user, password: "", resetSecondStep: false }) };
}

export function phoneForm(): EditForm<{ phone: string }> {
  return defineForm({ phone: phoneField() }, { label: (name) => t(`admin:users.fields.${name}`) });
}

export function passwordChangeForm(): FormDefinition<PasswordChange> {
  const schema = z
    .object({
      current_password: verbatim().pipe(requiredTextRule(MAX_PASSWORD_LENGTH)),
      password: accountFields().password,
    })
    .transform(({ current_password, password }) => ({ current: current_password, password }));
  return { schema, secretFields: ["current_password", "password"] };
}

export function forgotPasswordForm(): FormDefinition<{ email: string }> {
  return { schema: z.object({ email: accountFields().email }) };
}

export function resetPasswordForm(): FormDefinition<{ password: string }> {
  return { schema: z.object({ password: accountFields().password }), secretFields: ["password"] };
}

function accountFields(): Record<AccountField, z.ZodType<string>> {
  const rules = accountRules();
  return {
    name: line().pipe(rules.name),
    email: line().pipe(rules.email),
    password: verbatim().pipe(rules.password),
  };
}

function roleField(): z.ZodType<Role> {
  return line().pipe(z.enum(ROLES, t("admin:rules.required")));
}

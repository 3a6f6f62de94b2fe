import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { TextField } from "~/ui/forms/fields";
import { MIN_PASSWORD_LENGTH } from "./user";

export function UsernameField(): ReactNode {
  return (
    <TextField
      name="email"
      label={t("admin:users.fields.email")}
      type="email"
      autoComplete="username"
      required
    />
  );
}

export function NewPasswordField({
  label = t("admin:users.fields.newPassword"),
  hint = "",
  required = true,
}: {
  label?: string;
  hint?: string;
  required?: boolean;
}): ReactNode {
  return (
    <TextField
      name="password"
      label={label}
      type="password"
      autoComplete="new-password"
      required={required}
      hint={`${t("admin:setup.passwordHint", { min: MIN_PASSWORD_LENGTH })} ${hint}`.trim()}
    />
  );
}

/** Tells a password manager whose password the form changes. */
export function UsernameHint({ email }: { email: string }): ReactNode {
  return <input type="email" autoComplete="username" value={email} readOnly hidden />;
}

import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { FieldNotes, TextField, useBoundField } from "~/ui/forms/fields";
import { ROLES, MIN_PASSWORD_LENGTH } from "./user";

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

export function PasswordField(props: { name: string; label: string }): ReactNode {
  return <TextField {...props} type="password" autoComplete="current-password" required />;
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

export function PhoneField(): ReactNode {
  return (
    <TextField
      name="phone"
      type="tel"
      label={t("admin:users.fields.phone")}
      hint={t("admin:users.phoneHint")}
    />
  );
}

export function UserFields(): ReactNode {
  return (
    <>
      <TextField name="name" label={t("admin:users.fields.name")} required />
      <TextField name="email" label={t("admin:users.fields.email")} type="email" required />
      <PhoneField />
      <RoleField />
    </>
  );
}

function RoleField(): ReactNode {
  const { field, initial, choice } = useBoundField("role");
  return (
    <fieldset aria-describedby={field.descriptionId} className="min-w-0">
      <legend className="field-label">{t("admin:users.fields.role")}</legend>
      <div className="space-y-2">
        {ROLES.map((role) => (
          <label
            key={role}
            className="grid cursor-pointer grid-cols-[auto_1fr] items-center gap-x-3 rounded-lg border px-3 py-2.5 text-sm font-medium has-checked:border-ink"
          >
            <input type="radio" {...choice} value={role} defaultChecked={initial[0] === role} />
            {t(`admin:users.roles.${role}`)}
            <span className="col-start-2 text-caption font-normal text-muted">
              {t(`admin:users.roleTexts.${role}`)}
            </span>
          </label>
        ))}
      </div>
      <FieldNotes field={field} />
    </fieldset>
  );
}

import type { ReactNode } from "react";
import { accountForm, accountFormValues, saveMailAccount } from "~/features/mail/account.server";
import { PROVIDERS, type Provider } from "~/features/mail/providers";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { SelectField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/account";

export async function loader(args: Route.LoaderArgs): Promise<Record<string, string>> {
  return accountFormValues(panel(args).app);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor, session } = panel(args);
  const { email } = session.user;
  return submitForm(args, accountForm(), {
    failure: t("admin:failed"),
    async save(account) {
      await saveMailAccount(app, actor, account, email, args.request.signal);
      return redirectToList(args, "/admin/mail", success(t("admin:mail.test.sent", { email })));
    },
  });
}

export const clientAction = keepDraft;

// Written out, because Tailwind reads whole class names. CSS does this so that it works without JavaScript.
const SHOWN_FOR: Record<Provider, string> = {
  google: "group-has-[[value=google]:checked]:block",
  yandex: "group-has-[[value=yandex]:checked]:block",
  microsoft: "group-has-[[value=microsoft]:checked]:block",
  brevo: "group-has-[[value=brevo]:checked]:block",
  smtp2go: "group-has-[[value=smtp2go]:checked]:block",
  other: "group-has-[[value=other]:checked]:block",
};

export default function EditMailAccount({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const submit = { label: t("admin:mail.account.save"), pendingLabel: t("admin:mail.account.trying") };
  const asTyped = { autoCapitalize: "none", spellCheck: false };
  return (
    <FormDialog
      title={t("admin:mail.account.title")}
      defaults={loaderData}
      reply={actionData}
      submit={submit}
    >
      <div className="group">
        <SelectField
          name="provider"
          label={t("admin:mail.account.provider")}
          options={PROVIDERS.map(({ name }) => ({
            value: name,
            label: t(`admin:mail.account.providers.${name}`),
          }))}
        />
        {PROVIDERS.map(({ name }) => (
          <p key={name} className={`mt-3 hidden rounded-lg bg-wash p-3 text-sm ${SHOWN_FOR[name]}`}>
            {t(`admin:mail.account.advice.${name}`)}
          </p>
        ))}
        <div className="mt-6 grid grid-cols-[1fr_6rem] gap-4 group-not-has-[[value=other]:checked]:hidden">
          <TextField
            name="host"
            label={t("admin:mail.account.host")}
            placeholder="mail.firmaniz.com"
            {...asTyped}
          />
          <TextField name="port" label={t("admin:mail.account.port")} inputMode="numeric" />
        </div>
      </div>
      <TextField name="address" type="email" label={t("admin:mail.account.address")} required />
      <TextField
        name="user"
        label={t("admin:mail.account.user")}
        hint={t("admin:mail.account.userHint")}
        {...asTyped}
      />
      <TextField
        name="password"
        type="password"
        autoComplete="new-password"
        label={t("admin:users.fields.password")}
        hint={t(loaderData.provider ? "admin:mail.account.keepHint" : "admin:mail.account.passwordHint")}
      />
    </FormDialog>
  );
}

import type { ReactNode } from "react";
import { data } from "react-router";
import { AuthCard } from "~/features/users/auth-card";
import { createFirstAdmin } from "~/features/users/commands.server";
import { findUserByEmail } from "~/features/users/queries.server";
import { setupForm } from "~/features/users/schema.server";
import { isSetupToken } from "~/features/users/setup-link.server";
import { signInAndRedirect } from "~/features/users/sign-in.server";
import { NewPasswordField, UsernameField } from "~/features/users/user-fields";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { ActionForm, FormAlert, SubmitButton } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import type { Route } from "./+types/setup";

function hasValidToken({ url, context }: RouteArgs): Promise<boolean> {
  return isSetupToken(context.get(appContext), url.searchParams.get("token") ?? "");
}

export async function loader(args: Route.LoaderArgs): Promise<Reply<{ isValid: boolean }>> {
  const isValid = await hasValidToken(args);
  return data({ isValid }, isValid ? 200 : 404);
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitForm(args, setupForm(), {
    failure: t("errors.generic"),
    async save(account) {
      if (!(await hasValidToken(args))) throw new Refusal(t("admin:setup.used"));
      const app = args.context.get(appContext);
      await createFirstAdmin(app, account);
      return signInAndRedirect(args, requireRecord(await findUserByEmail(app.db.read, account.email)));
    },
  });
}

export default function Setup({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  if (!loaderData.isValid) {
    return (
      <AuthCard title={t("admin:setup.invalidTitle")} text={t("admin:setup.used")}>
        <ButtonLink to={href("/admin/login")} className="w-full">
          {t("admin:signIn.submit")}
        </ButtonLink>
      </AuthCard>
    );
  }
  return (
    <AuthCard title={t("admin:setup.title")} text={t("admin:setup.text")}>
      <ActionForm reply={actionData} className="space-y-4">
        <FormAlert />
        <TextField name="name" label={t("admin:users.fields.name")} autoComplete="name" required />
        <UsernameField />
        <NewPasswordField label={t("admin:users.fields.password")} />
        <SubmitButton label={t("admin:setup.submit")} className="mt-2 w-full" />
      </ActionForm>
    </AuthCard>
  );
}

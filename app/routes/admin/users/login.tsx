import type { ReactNode } from "react";
import { Link, redirect } from "react-router";
import { AuthCard } from "~/features/users/auth-card";
import { authenticate } from "~/features/users/authenticator.server";
import { pathAfterSignIn } from "~/features/users/guard.server";
import { hasAdmin } from "~/features/users/queries.server";
import { signInForm } from "~/features/users/schema.server";
import { findSession } from "~/features/users/sessions.server";
import { callerOf, signInAndRedirect } from "~/features/users/sign-in.server";
import { UsernameField, PasswordField } from "~/features/users/user-fields";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readCookies } from "~/platform/cookies.server";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { ActionForm, FormAlert, SubmitButton } from "~/ui/forms/action-form";
import { CheckboxField } from "~/ui/forms/fields";
import type { Route } from "./+types/login";

export async function loader({ request, url, context }: Route.LoaderArgs): Promise<{ needsSetup: boolean }> {
  const app = context.get(appContext);
  if (await findSession(app, readCookies(request).sessionToken)) throw redirect(pathAfterSignIn(url));
  return { needsSetup: !(await hasAdmin(app.db.read)) };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitForm(args, signInForm(), {
    failure: t("errors.generic"),
    save: async ({ remember, ...credentials }) =>
      signInAndRedirect(args, await authenticate(args.context.get(appContext), callerOf(args), credentials), {
        remembered: remember,
      }),
  });
}

export default function Login({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <AuthCard
      title={t("admin:signIn.title")}
      text={t(loaderData.needsSetup ? "admin:signIn.needsSetup" : "admin:signIn.text")}
    >
      <ActionForm reply={actionData} className="space-y-4">
        <FormAlert title={t("admin:signIn.failed")} />
        <UsernameField />
        <PasswordField name="password" label={t("admin:users.fields.password")} />
        <CheckboxField
          name="remember"
          label={t("admin:users.signIn.remember")}
          hint={t("admin:users.signIn.rememberHint")}
          className="text-sm"
        />
        <SubmitButton
          label={t("admin:signIn.submit")}
          pendingLabel={t("admin:signIn.pending")}
          className="mt-2 w-full"
        />
        <Link
          to={href("/admin/forgot-password")}
          className="link mx-auto -mt-2 mb-1 block w-fit py-3 text-sm"
        >
          {t("admin:users.forgot.link")}
        </Link>
        <p className="text-center text-caption text-muted">{t("admin:signIn.note")}</p>
      </ActionForm>
    </AuthCard>
  );
}

import type { ReactNode } from "react";
import { data } from "react-router";
import { AuthCard } from "~/features/users/auth-card";
import { findResetUser, resetPasswordByLink } from "~/features/users/reset-links.server";
import { resetPasswordForm } from "~/features/users/schema.server";
import { signInAndRedirect } from "~/features/users/sign-in.server";
import { NewPasswordField, UsernameHint } from "~/features/users/user-fields";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { success, type Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { ActionForm, FormAlert, SubmitButton } from "~/ui/forms/action-form";
import type { Route } from "./+types/reset-password";

function tokenOf(url: URL): string {
  return url.searchParams.get("token") ?? "";
}

export async function loader({ url, context }: Route.LoaderArgs): Promise<Reply<{ email: string | null }>> {
  const app = context.get(appContext);
  const user = await findResetUser(app.db.read, tokenOf(url), app.now());
  return data({ email: user?.email ?? null }, user ? 200 : 404);
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitForm(args, resetPasswordForm(), {
    failure: t("errors.generic"),
    async save({ password }) {
      const user = await resetPasswordByLink(args.context.get(appContext), tokenOf(args.url), password);
      return signInAndRedirect(args, user, { toast: success(t("admin:users.account.changed")) });
    },
  });
}

export default function ResetPassword({
  loaderData: { email },
  actionData,
}: Route.ComponentProps): ReactNode {
  if (email === null) {
    return (
      <AuthCard title={t("admin:setup.invalidTitle")} text={t("admin:users.reset.invalid")}>
        <ButtonLink to={href("/admin/forgot-password")} className="w-full">
          {t("admin:users.reset.again")}
        </ButtonLink>
      </AuthCard>
    );
  }
  return (
    <AuthCard title={t("admin:users.reset.title")} text={t("admin:users.reset.text", { email })}>
      <ActionForm reply={actionData} className="space-y-4">
        <FormAlert />
        <UsernameHint email={email} />
        <NewPasswordField />
        <SubmitButton label={t("admin:users.reset.submit")} className="mt-2 w-full" />
      </ActionForm>
    </AuthCard>
  );
}

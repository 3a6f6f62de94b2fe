import type { ReactNode } from "react";
import { Link, redirect } from "react-router";
import { AuthCard } from "~/features/users/auth-card";
import { askForResetLink, canMailResetLinks } from "~/features/users/reset-links.server";
import { forgotPasswordForm } from "~/features/users/schema.server";
import { callerOf } from "~/features/users/sign-in.server";
import { UsernameField } from "~/features/users/user-fields";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { ButtonLink } from "~/ui/button";
import { ActionForm, FormAlert, SubmitButton } from "~/ui/forms/action-form";
import type { Route } from "./+types/forgot-password";

export async function loader({ url, context }: Route.LoaderArgs): Promise<{ step: "off" | "ask" | "sent" }> {
  if (!(await canMailResetLinks(context.get(appContext)))) return { step: "off" };
  return { step: url.searchParams.has("sent") ? "sent" : "ask" };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitForm(args, forgotPasswordForm(), {
    failure: t("errors.generic"),
    async save({ email }) {
      await askForResetLink(args.context.get(appContext), callerOf(args).network, email);
      return redirect(`${href("/admin/forgot-password")}?sent`, 303);
    },
  });
}

export default function ForgotPassword({
  loaderData: { step },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <AuthCard
      title={t(step === "sent" ? "admin:users.forgot.sentTitle" : "admin:users.forgot.title")}
      text={t(`admin:users.forgot.${step}`)}
    >
      {step === "off" && (
        <div className="mb-6 space-y-2 text-sm text-muted">
          <p>{t("admin:users.forgot.onlyAdmin")}</p>
          <code className="block rounded-lg bg-wash p-3 text-caption text-ink">
            {t("admin:users.forgot.command")
              .split(/(?<= )/)
              .map((word) => (
                <span key={word} className="inline-block whitespace-pre">
                  {word}
                </span>
              ))}
          </code>
          <p>{t("admin:users.forgot.otherInstalls")}</p>
        </div>
      )}
      {step === "ask" ? (
        <ActionForm reply={actionData} className="space-y-4">
          <FormAlert />
          <UsernameField />
          <SubmitButton
            label={t("admin:users.forgot.submit")}
            pendingLabel={t("site:form.sending")}
            className="mt-2 w-full"
          />
          <Link to={href("/admin/login")} className="link mx-auto -my-2 block w-fit py-3 text-sm">
            {t("admin:users.forgot.back")}
          </Link>
        </ActionForm>
      ) : (
        <ButtonLink to={href("/admin/login")} className="w-full">
          {t("admin:users.forgot.backButton")}
        </ButtonLink>
      )}
    </AuthCard>
  );
}

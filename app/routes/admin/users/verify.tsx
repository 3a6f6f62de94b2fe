import type { ReactNode } from "react";
import { redirect } from "react-router";
import { AuthCard } from "~/features/users/auth-card";
import { codeForm } from "~/features/users/second-step/schema.server";
import { finishSignIn, readPendingSignIn } from "~/features/users/sign-in.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { ActionForm, FormAlert, SubmitButton } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import type { Route } from "./+types/verify";

export function loader(args: Route.LoaderArgs): null {
  if (!readPendingSignIn(args)) throw redirect(href("/admin/login"));
  return null;
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitForm(args, codeForm(), {
    failure: t("errors.generic"),
    save: ({ code }) => finishSignIn(args, code),
  });
}

export default function Verify({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <AuthCard title={t("admin:secondStep.title")} text={t("admin:secondStep.ask")}>
      <ActionForm reply={actionData} className="space-y-4">
        <FormAlert />
        <TextField
          name="code"
          label={t("admin:secondStep.code")}
          hint={t("admin:secondStep.codeHint")}
          autoComplete="one-time-code"
          autoCapitalize="characters"
          spellCheck={false}
          required
        />
        <SubmitButton
          label={t("admin:signIn.submit")}
          pendingLabel={t("admin:signIn.pending")}
          className="mt-2 w-full"
        />
      </ActionForm>
    </AuthCard>
  );
}

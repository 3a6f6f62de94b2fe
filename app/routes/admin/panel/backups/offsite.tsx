import type { ReactNode } from "react";
import { connectStore } from "~/features/panel/backup/offsite/commands.server";
import { storeFormValues } from "~/features/panel/backup/offsite/queries.server";
import { storeForm } from "~/features/panel/backup/offsite/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/offsite";

export function loader(args: Route.LoaderArgs): Promise<Record<string, string>> {
  return storeFormValues(panel(args).app);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, session } = panel(args);
  return submitForm(args, storeForm(), {
    failure: t("admin:failed"),
    async save(store) {
      await connectStore(app, session.user.id, store);
      return redirectToUnfilteredList(
        args,
        "/admin/backups/recovery-sheet",
        success(t("admin:offsite.connected")),
      );
    },
  });
}

export const clientAction = keepDraft;

export default function EditStore({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const submit = { label: t("admin:mail.account.save"), pendingLabel: t("admin:mail.account.trying") };
  const asTyped = { autoCapitalize: "none", spellCheck: false };
  return (
    <FormDialog title={t("admin:offsite.formTitle")} defaults={loaderData} reply={actionData} submit={submit}>
      <p className="text-sm">
        {t(loaderData.endpoint ? "admin:offsite.editText" : "admin:offsite.formText")}
      </p>
      <TextField
        name="endpoint"
        label={t("admin:offsite.fields.endpoint")}
        placeholder="s3.eu-central-003.backblazeb2.com"
        inputMode="url"
        required
        {...asTyped}
      />
      <div className="grid gap-6 sm:grid-cols-2 sm:gap-x-4">
        <TextField name="bucket" label={t("admin:offsite.fields.bucket")} required {...asTyped} />
        <TextField
          name="region"
          label={t("admin:offsite.fields.region")}
          hint={t("admin:offsite.regionHint")}
          {...asTyped}
        />
      </div>
      <TextField name="access_key" label={t("admin:offsite.fields.access_key")} required {...asTyped} />
      <TextField
        name="secret_key"
        label={t("admin:offsite.fields.secret_key")}
        type="password"
        autoComplete="new-password"
        required
      />
    </FormDialog>
  );
}

import type { ReactNode } from "react";
import { saveRedirect } from "~/features/content/redirects/commands.server";
import { findStoredRedirect } from "~/features/content/redirects/queries.server";
import { redirectForm } from "~/features/content/redirects/schema.server";
import { editedId, submitRecord } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  return id === null
    ? {}
    : { stored: await storedForm(db, redirectForm(), found(await findStoredRedirect(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const done = t("admin:redirects.done");
  return submitRecord(args, redirectForm(), {
    create: (app, actor, draft) => saveRedirect(app, actor, null, 0, draft),
    update: saveRedirect,
    reload: () => loader(args),
    list: href("/admin/redirects/list"),
    done: { created: done, updated: done },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:redirects.fields");

export default function RedirectDialog({
  loaderData: { stored },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:redirects.editTitle" : "admin:redirects.add")}
      stored={stored}
      reply={actionData}
    >
      <TextField
        {...field("address")}
        required
        autoCapitalize="none"
        hint={t("admin:redirects.addressHint")}
      />
      <TextField {...field("target")} required autoCapitalize="none" hint={t("admin:redirects.targetHint")} />
    </FormDialog>
  );
}

import type { ReactNode } from "react";
import { renameFaqCategory, createFaqCategory } from "~/features/content/pages/faq/commands.server";
import { findFaqCategory } from "~/features/content/pages/faq/queries.server";
import { faqCategoryForm } from "~/features/content/pages/faq/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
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
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  if (id === null) return {};
  return { stored: await storedForm(db, faqCategoryForm(), found(await findFaqCategory(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, faqCategoryForm(), {
    create: (app, actor, { name }) => createFaqCategory(app, actor, name),
    update: (app, actor, id, version, { name }) => renameFaqCategory(app, actor, id, version, name),
    reload: () => loader(args),
    list: href("/admin/faq"),
    done: { created: t("admin:categories.created"), updated: t("admin:categories.updated") },
    failed: t(args.params.id ? "admin:categories.updateFailed" : "admin:categories.createFailed"),
  });
}

export const clientAction = keepDraft;

export default function FaqCategoryDialog({
  loaderData,
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { stored } = loaderData;
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:categories.editTitle" : "admin:categories.newTitle")}
      stored={stored}
      reply={actionData}
      size="small"
    >
      <TextField
        name="name"
        label={t("admin:categories.fields.name")}
        required
        hint={t("admin:pages.faq.categories.hint")}
      />
    </FormDialog>
  );
}

import type { ReactNode } from "react";
import { COLLECTION_COVER } from "~/features/catalogue/collections/collection";
import { createCollection } from "~/features/catalogue/collections/commands.server";
import { findCollection } from "~/features/catalogue/collections/queries.server";
import { collectionForm } from "~/features/catalogue/collections/schema.server";
import { runUpdateCollection } from "~/features/catalogue/collections/tasks.server";
import { editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { found, redirectToList, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  return id === null
    ? {}
    : { stored: await storedForm(db, collectionForm(), found(await findCollection(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = editedId(args.params);
  return submitForm(args, collectionForm(), {
    failure: t("admin:failed"),
    reload: async () => (await loader(args)).stored ?? null,
    async save(draft, version) {
      if (id !== null) {
        await runUpdateCollection(app, actor, id, version, draft);
        return redirectToList(args, "/admin/collections", success(t("admin:collections.updated")));
      }
      // A new one needs products next.
      const { subjectId } = await createCollection(app, actor, draft);
      const products = href("/admin/collections/:id", { id: subjectId });
      return redirectToUnfilteredList(args, products, success(t("admin:collections.created")));
    },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:collections.fields");

export default function CollectionDialog({
  loaderData: { stored },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:collections.editTitle" : "admin:collections.newTitle")}
      stored={stored}
      reply={actionData}
      hasFiles
    >
      <TextField {...field("name")} required />
      <TextAreaField {...field("description")} rows={5} hint={t("admin:collections.textHint")} />
      <FormSection title={field("image").label}>
        <p className="text-caption text-muted">{t("admin:collections.coverHint")}</p>
        <ImageField definition={COLLECTION_COVER} label={field("image").label} />
      </FormSection>
    </FormDialog>
  );
}

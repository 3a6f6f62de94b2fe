import type { ReactNode } from "react";
import { createOwnPage, updateOwnPage } from "~/features/content/own-pages/commands.server";
import { PLACES } from "~/features/content/own-pages/own-page";
import { findStoredOwnPage } from "~/features/content/own-pages/queries.server";
import { ownPageForm } from "~/features/content/own-pages/schema.server";
import { MarkdownField } from "~/features/content/pages/markdown-field";
import { TextPhotosField } from "~/features/content/text-photos/text-photos-field";
import { editedId, submitRecord } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, SelectField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  return id === null
    ? {}
    : { stored: await storedForm(db, ownPageForm(), found(await findStoredOwnPage(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, ownPageForm(), {
    create: createOwnPage,
    update: updateOwnPage,
    reload: () => loader(args),
    list: href("/admin/pages"),
    done: { created: t("admin:ownPages.created"), updated: t("admin:ownPages.updated") },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:ownPages.fields");

export default function OwnPageDialog({
  loaderData: { stored },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:ownPages.editTitle" : "admin:ownPages.add")}
      stored={stored}
      defaults={{ place: "footer", published: "on" }}
      reply={actionData}
      size="large"
      hasFiles
    >
      <div className="grid gap-4 md:grid-cols-2">
        <TextField {...field("title")} required hint={t("admin:ownPages.titleHint")} />
        <TextField {...field("slug")} hint={t("admin:blog.hints.slug")} autoCapitalize="none" />
        <SelectField
          {...field("place")}
          options={PLACES.map((value) => ({ value, label: t(`admin:ownPages.places.${value}`) }))}
        />
        <CheckboxField {...field("published")} className="md:mt-6.5" />
      </div>
      <MarkdownField
        {...field("content")}
        hint={t("admin:pages.markdownHint")}
        previewPath={href("/admin/blog/unsaved")}
        required
      />
      <TextPhotosField
        textName="content"
        hint={t("admin:textPhotos.hint")}
        unplaced={t("admin:textPhotos.atEnd")}
      />
    </FormDialog>
  );
}

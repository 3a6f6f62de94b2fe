import type { ReactNode } from "react";
import { createProject, updateProject } from "~/features/content/projects/commands.server";
import { findStoredProject } from "~/features/content/projects/queries.server";
import { projectForm } from "~/features/content/projects/schema.server";
import { TextPhotosField } from "~/features/content/text-photos/text-photos-field";
import { editedId, submitRecord } from "~/features/panel/actions/submit.server";
import { ProductsField } from "~/features/pricing/campaigns/products-field";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{ stored?: StoredForm }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  return id === null
    ? {}
    : { stored: await storedForm(db, projectForm(), found(await findStoredProject(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, projectForm(), {
    create: createProject,
    update: updateProject,
    reload: () => loader(args),
    list: href("/admin/projects"),
    done: { created: t("admin:projects.created"), updated: t("admin:projects.updated") },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:projects.fields");

export default function ProjectDialog({
  loaderData: { stored },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:projects.editTitle" : "admin:projects.add")}
      stored={stored}
      defaults={{ published: "on" }}
      reply={actionData}
      size="large"
      hasFiles
    >
      <div className="grid gap-4 md:grid-cols-3">
        <TextField {...field("title")} required className="md:col-span-2" />
        <TextField {...field("slug")} hint={t("admin:blog.hints.slug")} autoCapitalize="none" />
        <TextField {...field("kind")} placeholder={t("admin:projects.kindPlaceholder")} />
        <TextField {...field("city")} />
        <CheckboxField {...field("published")} className="md:mt-6.5" />
      </div>
      <TextAreaField {...field("story")} rows={8} hint={t("admin:projects.storyHint")} />
      <TextPhotosField
        textName="story"
        hint={t("admin:projects.photosHint")}
        unplaced={t("admin:projects.inGallery")}
        hasCover
      />
      <FormSection title={field("products").label}>
        <ProductsField label={t("admin:print.fields.products")} />
      </FormSection>
    </FormDialog>
  );
}

import type { ReactNode, ChangeEvent } from "react";
import { updateCategory, createCategory } from "~/features/catalogue/categories/commands.server";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { categoryForm } from "~/features/catalogue/categories/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { FormValues } from "~/lib/forms";
import { nextPlace } from "~/platform/ordering.server";
import { slugify } from "~/lib/slug";
import { FormSection, SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { SeoFields } from "~/ui/forms/seo-fields";
import { CATEGORY_IMAGE } from "~/features/catalogue/categories/category";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored?: StoredForm; defaults?: FormValues }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  if (id === null) return { defaults: { sort_order: String(await nextPlace(db, "categories")) } };
  return { stored: await storedForm(db, categoryForm(), found(await findAdminCategory(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, categoryForm(), {
    create: createCategory,
    update: updateCategory,
    reload: () => loader(args),
    list: href("/admin/categories"),
    done: { created: t("admin:categories.created"), updated: t("admin:categories.updated") },
    failed: t(args.params.id ? "admin:categories.updateFailed" : "admin:categories.createFailed"),
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:categories.fields");

export default function CategoryDialog({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { stored, defaults } = loaderData;
  const statuses = [
    { value: "active", label: t("admin:active") },
    { value: "inactive", label: t("admin:inactive") },
  ];
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:categories.editTitle" : "admin:categories.newTitle")}
      stored={stored}
      defaults={defaults}
      reply={actionData}
      hasFiles
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field("name")} required onChange={regenerateSlug} />
        <TextField {...field("slug")} autoCapitalize="none" hint={t("admin:categories.slugHint")} />
        <TextAreaField {...field("description")} rows={3} className="sm:col-span-2" />
        <SelectField {...field("status")} options={statuses} hint={t("admin:categories.statusHint")} />
        <TextField {...field("sort_order")} type="number" min={1} hint={t("admin:categories.orderHint")} />
      </div>
      <FormSection title={t("admin:categories.fields.image")}>
        <ImageField definition={CATEGORY_IMAGE} label={t("admin:categories.fields.image")} />
      </FormSection>
      <SeoFields />
    </FormDialog>
  );
}

function regenerateSlug({ target }: ChangeEvent<HTMLInputElement>): void {
  const slug = target.form?.elements.namedItem("slug");
  if (slug instanceof HTMLInputElement) slug.value = slugify(target.value);
}

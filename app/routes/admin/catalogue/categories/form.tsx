import type { ReactNode, ChangeEvent } from "react";
import { CATEGORY_IMAGE } from "~/features/catalogue/categories/category";
import { createCategory } from "~/features/catalogue/categories/commands.server";
import { findAdminCategory, nextCategoryPlace } from "~/features/catalogue/categories/queries.server";
import { categoryForm } from "~/features/catalogue/categories/schema.server";
import { runUpdateCategory } from "~/features/catalogue/categories/tasks.server";
import { listShowing, openedCategory } from "~/features/catalogue/category-admin/levels";
import { ParentField } from "~/features/catalogue/category-admin/parent-field";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import type { FormValues } from "~/lib/forms";
import { paramsChanged } from "~/lib/revalidation";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { found, redirectToList, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { FormSection, SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { keepDraft } from "~/ui/forms/keep-draft";
import { SeoFields } from "~/ui/forms/seo-fields";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/form";

export async function loader(args: Route.LoaderArgs): Promise<{
  stored?: StoredForm;
  defaults?: FormValues;
  id: number | null;
  categories: CategoryChoices;
  isFlat: boolean;
}> {
  const { app } = panel(args);
  const db = app.db.read;
  const id = editedId(args.params);
  const tree = await getCategoryTree(app);
  const choices = {
    id,
    categories: await getCategoryChoices(app),
    isFlat: tree.all.every(({ parentId }) => parentId === null),
  };
  if (id !== null)
    return {
      ...choices,
      stored: await storedForm(db, categoryForm(), found(await findAdminCategory(db, id))),
    };
  const parentId = openedCategory(tree, args.url.searchParams);
  const sortOrder = await nextCategoryPlace(db, parentId);
  return { ...choices, defaults: { parent_id: String(parentId ?? ""), sort_order: String(sortOrder) } };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = editedId(args.params);
  // A new or moved category is shown where it now is.
  const show = async (shownId: number | undefined, text: string): Promise<Response> =>
    redirectToUnfilteredList(args, listShowing(await getCategoryTree(app), shownId ?? null), success(text));
  return submitForm(args, categoryForm(), {
    failure: t(id ? "admin:categories.updateFailed" : "admin:categories.createFailed"),
    reload: async () => (await loader(args)).stored ?? null,
    async save(edit, version) {
      if (id === null)
        return show((await createCategory(app, actor, edit)).subjectId, t("admin:categories.created"));
      const formerParentId = (await getCategoryTree(app)).find(id)?.parentId;
      await runUpdateCategory(app, actor, id, version, edit);
      return edit.parentId === undefined || edit.parentId === formerParentId
        ? redirectToList(args, "/admin/categories", success(t("admin:categories.updated")))
        : show(id, t("admin:categories.updated"));
    },
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:categories.fields");

export default function CategoryDialog({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { stored, defaults, id, categories, isFlat } = loaderData;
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
        <SelectField
          {...field("status")}
          options={statuses}
          hint={t(isFlat ? "admin:categories.statusHint" : "admin:categories.branchStatusHint")}
        />
        <TextField {...field("sort_order")} type="number" min={1} hint={t("admin:categories.orderHint")} />
        <ParentField categories={categories} id={id} isFolded={isFlat} />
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

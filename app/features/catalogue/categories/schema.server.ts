import { z } from "zod";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import {
  line,
  number,
  numberRule,
  paragraphs,
  requiredTextRule,
  slugRule,
  textRule,
} from "~/platform/forms/fields.server";
import { fieldLabels } from "~/platform/forms/conflict.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { CATEGORY_IMAGE, type AdminCategory, type CategoryDraft, type MoveTarget } from "./category";

export function categoryNameRule(): z.ZodString {
  return requiredTextRule(80);
}

export function categoryForm(): FormDefinition<CategoryDraft> {
  const schema = z
    .object({
      name: line().pipe(categoryNameRule()),
      slug: line().pipe(slugRule(80)),
      description: paragraphs().pipe(textRule(1000)),
      status: line(),
      sort_order: number(0).pipe(numberRule(0, 9999).nullable()),
      image: line(),
      meta_title: line().pipe(textRule(120)),
      meta_description: line().pipe(textRule(160)),
    })
    .transform((form) => ({
      name: form.name,
      slug: form.slug,
      description: form.description,
      active: form.status !== "inactive",
      sortOrder: form.sort_order ?? 0,
      imageId: form.image || null,
      metaTitle: form.meta_title,
      metaDescription: form.meta_description,
    }));
  return { schema, images: CATEGORY_IMAGE, requiredMessage: t("admin:categories.required") };
}

export function storedCategoryForm(category: AdminCategory): StoredForm {
  const values = {
    name: category.name,
    slug: category.slug,
    description: category.description,
    status: category.active ? "active" : "inactive",
    sort_order: String(category.sortOrder),
    image: category.imageId ?? "",
    meta_title: category.metaTitle,
    meta_description: category.metaDescription,
  };
  return {
    baseline: { version: category.version, values },
    pictures: category.picture ? [category.picture] : [],
    labels: fieldLabels(values, (name) => t(`admin:categories.fields.${name}`)),
  };
}

export function deleteCategoryForm(): FormDefinition<MoveTarget> {
  const schema = z
    .object({ move_to: line() })
    .transform(({ move_to }) => (move_to === "none" ? "none" : parseId(move_to)));
  return { schema };
}

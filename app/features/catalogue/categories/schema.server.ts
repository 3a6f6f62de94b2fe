import { z } from "zod";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { defineForm, image, type EditForm } from "~/platform/forms/define-form.server";
import {
  line,
  number,
  numberRule,
  paragraphs,
  requiredTextRule,
  slugRule,
  textRule,
} from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { CATEGORY_IMAGE, MAX_CATEGORY_NAME, type CategoryEdit, type MoveTarget } from "./category";

export function categoryNameRule(): z.ZodString {
  return requiredTextRule(MAX_CATEGORY_NAME);
}

export function categoryForm(): EditForm<CategoryEdit> {
  return defineForm(
    {
      parentId: z
        .string(t("admin:categories.parentGone"))
        .refine((id) => id === "" || parseId(id) !== null, t("admin:categories.parentGone"))
        .transform(parseId)
        .optional(),
      name: line().pipe(categoryNameRule()),
      slug: line().pipe(slugRule(80)),
      description: paragraphs().pipe(textRule(1000)),
      active: {
        name: "status",
        read: line().transform((status) => status !== "inactive"),
        show: (active: boolean) => (active ? "active" : "inactive"),
      },
      sortOrder: number(0)
        .pipe(numberRule(0, 9999).nullable())
        .transform((order) => order ?? 0),
      imageId: image(CATEGORY_IMAGE),
      metaTitle: line().pipe(textRule(120)),
      metaDescription: line().pipe(textRule(160)),
    },
    {
      label: (name) => t(`admin:categories.fields.${name}`),
      requiredMessage: t("admin:categories.required"),
    },
  );
}

export function deleteCategoryForm(): FormDefinition<MoveTarget> {
  const schema = z
    .object({ move_to: line() })
    .transform(({ move_to }) => (move_to === "none" ? "none" : parseId(move_to)));
  return { schema };
}

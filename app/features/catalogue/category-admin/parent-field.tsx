import type { ReactNode } from "react";
import { CategoryField } from "~/features/catalogue/category-picker/category-fields";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { t } from "~/locales/translate";
import { useBoundField } from "~/ui/forms/fields";
import { FormFold } from "~/ui/forms/form-fold";
import { canHold } from "./levels";

interface Props {
  categories: CategoryChoices;
  /** Null for a new category. */
  id: number | null;
  /** Until the site has a category under another. */
  isFolded: boolean;
}

export function ParentField({ categories, id, isFolded }: Props): ReactNode {
  const { initial } = useBoundField("parent_id");
  const sought = useBoundField("parent_id_search").initial;
  if (!categories) return null;
  const picker = (
    <CategoryField
      name="parent_id"
      label={t("admin:categories.fields.parent_id")}
      hint={t("admin:categories.parentHint")}
      blank={t("admin:categories.topLevel")}
      categories={categories}
      only={(candidate, tree) => canHold(tree, candidate.id, id)}
      className="sm:col-span-2"
    />
  );
  if (!isFolded) return picker;
  return (
    <FormFold
      title={t("admin:categories.nest")}
      isOpen={initial.length + sought.length > 0}
      className="min-w-0 sm:col-span-2"
    >
      {picker}
    </FormFold>
  );
}

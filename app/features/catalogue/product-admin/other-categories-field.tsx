import { useState, type ReactNode } from "react";
import { CategoriesField } from "~/features/catalogue/category-picker/category-fields";
import type { CategoryOffer } from "~/features/catalogue/category-picker/choices";
import { MAX_OTHER_CATEGORIES } from "~/features/catalogue/products/product";
import { t } from "~/locales/translate";
import { useSought } from "~/ui/forms/choice-list";
import { useBoundField } from "~/ui/forms/fields";
import { FormFold } from "~/ui/forms/form-fold";
import { field } from "./price-fields";

/** Folded until a product has one. */
export function OtherCategoriesField(offer: CategoryOffer): ReactNode {
  const props = field("other_categories");
  const { field: bound, initial } = useBoundField(props.name);
  const sought = useSought(props.name);
  const [isUsed] = useState(initial.length > 0 || sought !== "");
  return (
    <FormFold
      title={t("admin:products.otherCategories.open")}
      isOpen={isUsed || bound.errors !== undefined}
      className="-mt-4"
    >
      {/* Tells a list with nothing ticked from a form that has no such list. */}
      <input type="hidden" name={props.name} value="" />
      <CategoriesField
        {...props}
        {...offer}
        hint={t("admin:products.otherCategories.hint", { max: MAX_OTHER_CATEGORIES })}
      />
    </FormFold>
  );
}

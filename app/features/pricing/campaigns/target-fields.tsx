import type { ReactNode } from "react";
import { CategoriesField } from "~/features/catalogue/category-picker/category-fields";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { t } from "~/locales/translate";
import { FieldNotes, useBoundField } from "~/ui/forms/fields";
import { TARGETS } from "./campaign";
import { ProductsField } from "./products-field";

/** CSS shows the field that the chosen target needs, so that this works without JavaScript. */
export function TargetFields({ categories }: { categories: CategoryChoices }): ReactNode {
  const { field, initial, choice } = useBoundField("target");
  return (
    <div className="group/target">
      <fieldset aria-describedby={field.descriptionId} className="min-w-0">
        <legend className="mb-1.5 text-sm font-medium">{t("admin:campaigns.fields.target")}</legend>
        <div className="flex flex-wrap gap-2">
          {TARGETS.map((target) => (
            <label key={target} className="chip cursor-pointer has-checked:border-ink">
              <input type="radio" {...choice} value={target} defaultChecked={initial[0] === target} />
              {t(`admin:campaigns.targets.${target}`)}
            </label>
          ))}
        </div>
        <FieldNotes field={field} />
      </fieldset>
      <div className="mt-4 hidden group-has-[[value=categories]:checked]/target:block">
        <CategoriesField
          name="categories"
          label={t("admin:campaigns.fields.categories")}
          hint={categories ? t("admin:campaigns.categoriesHint") : t("noCategories")}
          categories={categories}
          covers
        />
      </div>
      <div className="mt-4 hidden group-has-[[value=products]:checked]/target:block">
        <ProductsField label={t("admin:campaigns.fields.products")} />
      </div>
    </div>
  );
}

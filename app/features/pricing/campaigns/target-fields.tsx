import type { ReactNode } from "react";
import type { CategoryOption } from "~/features/catalogue/categories/category";
import { t } from "~/locales/translate";
import { CheckboxGroupField, FieldNotes, useBoundField } from "~/ui/forms/fields";
import { TARGETS } from "./campaign";
import { ProductsField } from "./products-field";

/** CSS shows the field that the chosen target needs, so that this works without JavaScript. */
export function TargetFields({ categories }: { categories: CategoryOption[] }): ReactNode {
  const { field, initial, choice } = useBoundField("target");
  return (
    <div className="group/target">
      <fieldset aria-describedby={field.descriptionId} className="min-w-0">
        <legend className="mb-1.5 text-sm font-medium">{t("admin:campaigns.fields.target")}</legend>
        <div className="flex flex-wrap gap-2">
          {TARGETS.map((target) => (
            <label key={target} className="chip cursor-pointer has-checked:border-ink">
              <input
                type="radio"
                {...choice}
                value={target}
                defaultChecked={initial[0] === target}
                className="size-4.5 accent-accent"
              />
              {t(`admin:campaigns.targets.${target}`)}
            </label>
          ))}
        </div>
        <FieldNotes field={field} />
      </fieldset>
      <div className="mt-4 hidden group-has-[[value=categories]:checked]/target:block">
        <CheckboxGroupField
          name="categories"
          label={t("admin:campaigns.fields.categories")}
          hint={categories.length > 0 ? t("admin:campaigns.categoriesHint") : t("noCategories")}
          options={categories.map(({ id, name, active }) => ({
            value: String(id),
            label: <span className="truncate">{active ? name : `${name} (${t("admin:inactive")})`}</span>,
          }))}
        />
      </div>
      <div className="mt-4 hidden group-has-[[value=products]:checked]/target:block">
        <ProductsField />
      </div>
    </div>
  );
}

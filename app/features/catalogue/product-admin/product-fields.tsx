import { useState, type ReactNode } from "react";
import { CategoryField } from "~/features/catalogue/category-picker/category-fields";
import { useCategoryChoices } from "~/features/catalogue/category-picker/choices";
import type { CategoryNode } from "~/features/catalogue/category-tree/tree";
import { decimalsOf, isNumber, type Field } from "~/features/catalogue/products/field";
import { keysWith, PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { CheckboxField, FormSection, SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import { SeoFields } from "~/ui/forms/seo-fields";
import { TagField } from "~/ui/forms/tag-field";
import { CollectionField } from "./collection-field";
import { DocumentsFold } from "./documents-fold";
import { EnglishFields } from "./english-fields";
import { useFinishOptions } from "./finish-options";
import { FinishesField } from "./finishes-field";
import { OldAddressesField } from "./old-addresses-field";
import { OtherCategoriesField } from "./other-categories-field";
import { PhotosField } from "./photos-field";
import { field, PriceFields, VariantPrices } from "./price-fields";
import type { ProductFormOptions } from "./queries.server";
import { SpecificationFields } from "./specification-fields";
import { UnusedFold } from "./unused-fold";

const BUILD_FIELDS = keysWith("section").map((key): Field => PRODUCT_FIELDS[key]);

/** Numbers are text fields, because a number field refuses `12.499,90`. */
export function ProductFields({ options }: { options: ProductFormOptions }): ReactNode {
  const offer = {
    categories: options.categories,
    only: ({ id, active }: CategoryNode) => active || options.ownCategoryIds.includes(id),
  };
  const categoryCount = useCategoryChoices(offer).length;
  const finishes = useFinishOptions(options.finishes);
  // As when the form opened: moving a field into a fold or out of it would empty it.
  const [unused] = useState(options.unused);
  const Build = unused.build ? UnusedFold : FormSection;

  return (
    <>
      {options.variants && <VariantPrices withCost={options.withCost} />}
      <div className="grid gap-4 sm:grid-cols-3">
        <TextField {...field("name")} required className="sm:col-span-2" />
        <TextField {...field("code")} hint={t("admin:products.hints.code")} />
        <CategoryField
          {...field("category_id")}
          required
          {...offer}
          hint={
            categoryCount === 0 && (
              <a href={href("/admin/categories/new")} className="link">
                {t("admin:products.hints.noCategories")}
              </a>
            )
          }
          className="sm:col-span-2"
        />
        <SelectField
          {...field("is_active")}
          options={[
            { value: "true", label: t("admin:active") },
            { value: "false", label: t("admin:inactive") },
          ]}
        />
        <CollectionField collections={options.collections} />
      </div>
      {categoryCount > 1 && <OtherCategoriesField {...offer} />}

      <PriceFields options={{ ...options, unused }} />

      <FormSection title={t("admin:products.sections.photos")}>
        <PhotosField finishes={finishes} />
        {finishes.length > 0 && (
          <FinishesField
            finishes={finishes}
            label={field("finishes").label}
            hint={t("admin:products.hints.finishes")}
          />
        )}
      </FormSection>

      <FormSection title={t("admin:products.sections.text")}>
        <TextAreaField {...field("description")} rows={5} hint={t("admin:products.hints.description")} />
        <TextAreaField {...field("features")} hint={t("admin:products.hints.features")} />
        <TagField {...field("tags")} max={PRODUCT_FIELDS.tags.maxItems} />
      </FormSection>

      <Build title={t("admin:products.sections.build")}>
        <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
          {BUILD_FIELDS.filter(isNumber).map((each) => (
            <TextField
              key={each.input}
              {...field(each.input)}
              inputMode={decimalsOf(each) > 0 || each.type === "money" ? "decimal" : "numeric"}
            />
          ))}
        </div>
        {BUILD_FIELDS.map(
          ({ type, input }) => type === "line" && <TextField key={input} {...field(input)} />,
        )}
        <div className="flex flex-wrap gap-x-8">
          {BUILD_FIELDS.map(
            ({ type, input }) => type === "yesNo" && <CheckboxField key={input} {...field(input)} />,
          )}
        </div>
      </Build>

      <SpecificationFields inputs={options.specifications} />

      <DocumentsFold names={options.documentNames} />

      <SeoFields />
      <OldAddressesField />
      {options.isEnglishOn && <EnglishFields />}
    </>
  );
}

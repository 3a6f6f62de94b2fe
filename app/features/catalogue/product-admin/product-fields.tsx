import type { ReactNode } from "react";
import { finishLabel, type Finish } from "~/features/catalogue/finishes/finish";
import { href } from "~/lib/href";
import { decimalsOf, isNumber, type Field } from "~/features/catalogue/products/field";
import { keysWith, PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { t } from "~/locales/translate";
import {
  CheckboxField,
  FieldNotes,
  FormSection,
  SelectField,
  TextAreaField,
  TextField,
  useBoundField,
} from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { SeoFields } from "~/ui/forms/seo-fields";
import { TagField } from "~/ui/forms/tag-field";
import { DocumentsFold } from "./documents-fold";
import { CollectionField } from "./collection-field";
import { FinishChoices } from "./finish-choices";
import { field, PriceFields } from "./price-fields";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { SpecificationFields } from "./specification-fields";
import type { ProductFormOptions } from "./queries.server";

const BUILD_FIELDS = keysWith("section").map((key): Field => PRODUCT_FIELDS[key]);

/** Numbers are text fields, because a number field refuses `12.499,90`. */
export function ProductFields({ options }: { options: ProductFormOptions }): ReactNode {
  const categories = options.categories.map(({ id, name, active }) => ({
    value: String(id),
    label: active ? name : `${name} (${t("admin:inactive")})`,
  }));
  const finishes = options.finishes.map((finish) => ({
    value: String(finish.id),
    label: finishLabel(finish),
  }));

  return (
    <>
      <div className="grid gap-4 sm:grid-cols-3">
        <TextField {...field("name")} required className="sm:col-span-2" />
        <TextField {...field("code")} hint={t("admin:products.hints.code")} />
        <SelectField
          {...field("category_id")}
          required
          options={[{ value: "", label: t("admin:products.chooseCategory") }, ...categories]}
          hint={
            categories.length === 0 && (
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

      <PriceFields options={options} />

      <FormSection title={t("admin:products.sections.photos")}>
        <ImageField
          definition={PRODUCT_PHOTOS}
          label={field("images").label}
          choice={{
            label: t("admin:products.photoFinish"),
            none: t("admin:products.photoNoFinish"),
            options: finishes,
          }}
        />
        {finishes.length > 0 && <FinishesField finishes={options.finishes} />}
      </FormSection>

      <FormSection title={t("admin:products.sections.text")}>
        <TextAreaField {...field("description")} rows={5} hint={t("admin:products.hints.description")} />
        <TextAreaField {...field("features")} hint={t("admin:products.hints.features")} />
        <TagField {...field("tags")} max={PRODUCT_FIELDS.tags.maxItems} />
      </FormSection>

      <FormSection title={t("admin:products.sections.build")}>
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
      </FormSection>

      <SpecificationFields inputs={options.specifications} />

      <DocumentsFold names={options.documentNames} />

      <SeoFields />
    </>
  );
}

function FinishesField({ finishes }: { finishes: Finish[] }): ReactNode {
  const { field: bound, initial, choice } = useBoundField("finishes");
  return (
    <fieldset aria-describedby={bound.descriptionId} className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{field("finishes").label}</legend>
      <FinishChoices finishes={finishes} initial={initial} input={choice} />
      <FieldNotes field={bound} hint={t("admin:products.hints.finishes")} />
    </fieldset>
  );
}

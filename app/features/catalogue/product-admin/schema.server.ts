import { z } from "zod";
import type { Reader } from "@database/connection";
import { decimalsOf, isNumber, type Field, type ProductFieldName } from "~/features/catalogue/products/field";
import { FIELD_LIST, type FieldKey } from "~/features/catalogue/products/fields";
import {
  PRODUCT_PHOTOS,
  type ProductDraft,
  type ProductPhoto,
  type StoredProduct,
} from "~/features/catalogue/products/product";
import { discountProblem, ruleOf } from "~/features/catalogue/products/rules.server";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { parseId, parseIds } from "~/lib/ids";
import { joinImageValue, splitImageValue } from "~/lib/picture";
import { distinctNames, linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import {
  defineForm,
  storedForm,
  type EditForm,
  type Field as Input,
} from "~/platform/forms/define-form.server";
import { checkbox, kurus, line, number, paragraphs, repeated } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { CONFIRMATION_FIELD } from "./price-question";

type Inputs = { [Key in FieldKey]: Input<ProductDraft[Key]> & { name: ProductFieldName } };

export function moveProductsForm(): FormDefinition<number> {
  return { schema: z.object({ category_id: chosenCategory() }).transform((form) => form.category_id) };
}

export function productForm(): FormDefinition<{ draft: ProductDraft; confirmed: string }> {
  const { schema, files } = draftForm();
  const confirmation = z.object({ [CONFIRMATION_FIELD]: line() });
  return {
    schema: schema
      .and(confirmation)
      .transform(({ [CONFIRMATION_FIELD]: confirmed, ...draft }) => ({ draft, confirmed })),
    files,
  };
}

export function storedProductForm(db: Reader, { version, draft }: StoredProduct): Promise<StoredForm> {
  return storedForm(db, draftForm(), { ...draft, version });
}

function draftForm(): EditForm<ProductDraft> {
  const inputs = FIELD_LIST.map(([key, field]) => [key, { name: field.input, ...inputOf(field) }]);
  return defineForm(Object.fromEntries(inputs) as Inputs, {
    label: (name) => t(`admin:products.fields.${name}`),
    checks: [
      {
        test: ({ priceKurus, discountPriceKurus }) => !discountProblem(priceKurus, discountPriceKurus),
        path: ["discount_price"],
        error: t("admin:products.discountTooHigh"),
        // Checked whenever both prices could be read, so that it shows together with other fields' errors.
        when: ({ issues }) => !issues.some(({ path }) => String(path?.[0]).endsWith("price")),
      },
    ],
  });
}

function inputOf(field: Field): Input<unknown> {
  const checked = (reader: z.ZodType): Input<unknown> => ({ read: reader.pipe(ruleOf(field)) });
  if (isNumber(field)) {
    const reader = field.type === "money" ? kurus() : number(decimalsOf(field));
    return checked(field.required ? reader : reader.transform((value) => value ?? field.blank ?? null));
  }
  switch (field.type) {
    case "code":
    case "line":
      return checked(line());
    case "text":
      return checked(paragraphs());
    case "lines":
      return checked(paragraphs().transform(linesOf));
    case "commaList":
      return {
        ...checked(line().transform((text) => distinctNames(splitCommaList(text)))),
        show: joinCommaList,
      };
    case "yesNo":
      return { read: checkbox() };
    case "status":
      return { read: line().transform((value) => value !== "false") };
    case "category":
      return { read: chosenCategory() };
    case "finishes":
      return { read: repeated().transform(parseIds) };
    case "images":
      return photosInput();
    case "breaks":
    case "axes":
    case "variants":
      return { read: line().transform(() => []), show: () => "" };
  }
}

function chosenCategory(): z.ZodType<number> {
  return line()
    .transform(parseId)
    .pipe(z.number(t("admin:rules.required")));
}

function photosInput(): Input<ProductPhoto[]> {
  const { max } = PRODUCT_PHOTOS;
  return {
    file: PRODUCT_PHOTOS,
    read: repeated()
      .refine((values) => values.length <= max, t("admin:images.tooMany", { max }))
      .transform((values) =>
        values.map(splitImageValue).map(({ id, choice }) => ({ fileId: id, finishId: parseId(choice) })),
      ),
    show: (photos: ProductPhoto[]) => photos.map(({ fileId, finishId }) => joinImageValue(fileId, finishId)),
  };
}

import { z } from "zod";
import type { Reader } from "@database/connection";
import { AMOUNT_FIELDS } from "~/features/catalogue/products/amounts";
import { formatBreaks, parseBreaks } from "~/features/catalogue/products/break-notation.server";
import { decimalsOf, isNumber, type Field, type ProductFieldName } from "~/features/catalogue/products/field";
import {
  ENGLISH_FIELDS,
  FIELD_LIST,
  PRODUCT_FIELDS,
  type FieldKey,
} from "~/features/catalogue/products/fields";
import {
  PRODUCT_PHOTOS,
  type ProductDraft,
  type ProductPhoto,
  type StoredProduct,
} from "~/features/catalogue/products/product";
import type { QuantityBreak } from "~/features/catalogue/products/quantity-breaks";
import { discountProblem, ruleOf } from "~/features/catalogue/products/rules.server";
import { oneOf } from "~/lib/collections";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { CURRENCIES, type Currency } from "~/lib/currency";
import { href, type Href } from "~/lib/href";
import { parseId, parseIds } from "~/lib/ids";
import { joinImageValue, splitImageValue } from "~/lib/picture";
import { distinctNames, linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import {
  chosenBy,
  defineForm,
  storedForm,
  type EditForm,
  type Field as Input,
} from "~/platform/forms/define-form.server";
import {
  checkbox,
  line,
  money,
  number,
  paragraphs,
  repeated,
  textRule,
} from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { Refusal } from "~/platform/refusal";
import { CONFIRMATION_FIELD } from "./price-question";

const MAX_BREAKS_LENGTH = 500;

/** Variants and documents have screens of their own, and each specification its own input. */
const UNPLACED = ["axes", "variants", "documents", "specifications"] as const;
/** A form that was opened without one of these inputs leaves its value alone. */
const OPTIONAL = [
  "quantityBreaks",
  "collectionId",
  "otherCategoryIds",
  "costKurus",
  "currency",
  ...ENGLISH_FIELDS,
] as const;
type FormKey = Exclude<FieldKey, (typeof UNPLACED)[number]>;
type Inputs = { [Key in FormKey]: Input<ProductDraft[Key]> & { name: ProductFieldName } };

interface ProductFormValue {
  edits: Partial<ProductDraft>;
  confirmed: string;
  /** Where saving leads. */
  nextPath: (id: number) => Href;
}

export function moveProductsForm(): FormDefinition<number> {
  return { schema: z.object({ category_id: chosenCategory() }).transform((form) => form.category_id) };
}

export function productForm(withCost: boolean): FormDefinition<ProductFormValue> {
  const others = z
    .object({ [CONFIRMATION_FIELD]: line(), next: line() })
    .transform((form) => ({ others: form }));
  const schema = chosenBy((sent) =>
    draftForm(withCost, oneOf(CURRENCIES, sent.currency) ?? "TRY")
      .schema.and(others)
      .transform(({ others: form, ...draft }): ProductFormValue => {
        const edits: Partial<ProductDraft> = draft;
        for (const key of OPTIONAL) if (sent[PRODUCT_FIELDS[key].input] === undefined) delete edits[key];
        return {
          edits,
          confirmed: form[CONFIRMATION_FIELD],
          nextPath: (id) =>
            form.next === "variants" || form.next === "documents"
              ? href(`/admin/products/:id/${form.next}`, { id })
              : href("/admin/products"),
        };
      }),
  );
  return {
    schema,
    files: [PRODUCT_PHOTOS],
    // An amount means nothing without the currency that it was typed in.
    linkedFields: (typed, stored) =>
      (typed.currency ?? "TRY") === stored.currency
        ? []
        : ["currency", ...AMOUNT_FIELDS.map((key) => PRODUCT_FIELDS[key].input)],
  };
}

export function storedProductForm(
  db: Reader,
  { version, draft }: StoredProduct,
  withCost: boolean,
): Promise<StoredForm> {
  // The sum of the variants' stocks is not edited here, and may pass the field's limit.
  const stock = draft.variants.length > 0 ? null : draft.stock;
  return storedForm(db, draftForm(withCost, draft.currency), { ...draft, stock, version });
}

function draftForm(withCost: boolean, currency: Currency): EditForm<Pick<ProductDraft, FormKey>> {
  const inputs = FIELD_LIST.filter(
    ([key]) => !UNPLACED.some((other) => other === key) && (withCost || key !== "costKurus"),
  ).map(([key, field]) => [key, { name: field.input, ...inputOf(field, currency) }]);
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

export function inputOf(field: Field, currency: Currency): Input<unknown> {
  const checked = (reader: z.ZodType): Input<unknown> => ({ read: reader.pipe(ruleOf(field)) });
  if (isNumber(field)) {
    const reader = field.type === "money" ? money(currency) : number(decimalsOf(field));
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
    case "collection":
      return { read: line().transform(parseId) };
    case "categories":
    case "finishes":
      return { read: repeated().transform(parseIds) };
    case "images":
      return photosInput();
    case "breaks":
      return {
        read: paragraphs()
          .pipe(textRule(MAX_BREAKS_LENGTH))
          .transform((text, context) => readBreaks(text, currency, context)),
        show: formatBreaks,
      };
    case "currency":
      return {
        read: line()
          .transform((value) => value || "TRY")
          .pipe(z.enum(CURRENCIES, t("admin:prices.badChoice"))),
      };
    case "axes":
    case "variants":
    case "documents":
    case "specifications":
      throw new Error(`No one input holds ${field.input}`);
  }
}

function readBreaks(text: string, currency: Currency, context: z.RefinementCtx): QuantityBreak[] {
  try {
    return parseBreaks(text, currency);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    context.addIssue(error.message);
    return z.NEVER;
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

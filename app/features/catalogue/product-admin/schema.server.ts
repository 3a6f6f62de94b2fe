import { z } from "zod";
import type { Reader } from "@database/connection";
import type { FormValues } from "~/lib/forms";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { line } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { chosenCategory, productFormFields, type FormField } from "./form-fields.server";
import { CONFIRMATION_FIELD } from "./price-question";
import {
  BLANK_DRAFT,
  PRODUCT_PHOTOS,
  type ProductDraft,
  type StoredProduct,
} from "~/features/catalogue/products/product";
import { discountProblem } from "~/features/catalogue/products/rules.server";

export function moveProductsForm(): FormDefinition<number> {
  return { schema: z.object({ category_id: chosenCategory() }).transform((form) => form.category_id) };
}

export function productForm(): FormDefinition<{ draft: ProductDraft; confirmed: string }> {
  const fields = fieldList();
  const draftOf = (form: Record<string, unknown>): ProductDraft => ({
    ...BLANK_DRAFT,
    ...Object.fromEntries(fields.map(([key, { name }]) => [key, form[name]])),
  });
  const schema = z
    .object({
      ...Object.fromEntries(fields.map(([, { name, read }]) => [name, read])),
      [CONFIRMATION_FIELD]: line(),
    })
    .refine(
      (form) => {
        const { priceKurus, discountPriceKurus } = draftOf(form);
        return !discountProblem(priceKurus, discountPriceKurus);
      },
      {
        path: ["discount_price"],
        error: t("admin:products.discountTooHigh"),
        // Checked whenever both prices could be read, so that it shows together with other fields' errors.
        when: ({ issues }) => !issues.some(({ path }) => String(path?.[0]).endsWith("price")),
      },
    )
    .transform((form) => ({ draft: draftOf(form), confirmed: form[CONFIRMATION_FIELD] }));
  return { schema, files: [PRODUCT_PHOTOS] };
}

export async function storedProductForm(db: Reader, { version, draft }: StoredProduct): Promise<StoredForm> {
  const values: FormValues = {};
  const labels: StoredForm["labels"] = {};
  for (const [key, { name, show }] of fieldList()) {
    values[name] = show(draft[key]);
    labels[name] = t(`admin:products.fields.${name}`);
  }
  const pictures = await findPictures(
    db,
    draft.photos.map((photo) => photo.fileId),
  );
  return { baseline: { version, values }, pictures: [...pictures.values()], labels };
}

function fieldList(): [keyof ProductDraft, FormField<unknown>][] {
  return Object.entries(productFormFields()) as [keyof ProductDraft, FormField<unknown>][];
}

import { z } from "zod";
import type { Reader } from "@database/connection";
import { FIELD_LIST } from "~/features/catalogue/products/fields";
import type { FormValues } from "~/lib/forms";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { line } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { chosenCategory, formFieldOf } from "./form-fields.server";
import { CONFIRMATION_FIELD } from "./price-question";
import { PRODUCT_PHOTOS, type ProductDraft, type StoredProduct } from "~/features/catalogue/products/product";
import { discountProblem } from "~/features/catalogue/products/rules.server";

export function moveProductsForm(): FormDefinition<number> {
  return { schema: z.object({ category_id: chosenCategory() }).transform((form) => form.category_id) };
}

export function productForm(): FormDefinition<{ draft: ProductDraft; confirmed: string }> {
  const draftOf = (form: Record<string, unknown>): ProductDraft =>
    Object.fromEntries(FIELD_LIST.map(([key, { input }]) => [key, form[input]])) as ProductDraft;
  const schema = z
    .object({
      ...Object.fromEntries(FIELD_LIST.map(([, field]) => [field.input, formFieldOf(field).read])),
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
  for (const [key, field] of FIELD_LIST) {
    values[field.input] = formFieldOf(field).show(draft[key]);
    labels[field.input] = t(`admin:products.fields.${field.input}`);
  }
  const pictures = await findPictures(
    db,
    draft.photos.map((photo) => photo.fileId),
  );
  return { baseline: { version, values }, pictures: [...pictures.values()], labels };
}

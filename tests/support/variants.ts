import { createFinish } from "~/features/catalogue/finishes/commands.server";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { BLANK_VARIANT } from "~/features/catalogue/products/variant";
import type { App } from "~/platform/app.server";
import { actor, addProduct, editProduct, storedProduct } from "./app";

export function variant(options: string[], priceKurus: number, changes: Partial<Variant> = {}): Variant {
  return { ...BLANK_VARIANT, options, priceKurus, ...changes };
}

/** MS-10 in three variants, MS-10-A to MS-10-C, at ₺3.900, ₺6.800 and ₺18.500. */
export function addTable(app: App, changes: Partial<ProductDraft> = {}) {
  return addProduct(app, "Kare Masa", {
    code: "MS-10",
    axes: ["Ölçü", "Tabla"],
    variants: [
      variant(["70x70", "Werzalit"], 3900_00, { code: "MS-10-A" }),
      variant(["80x80", "Compact"], 6800_00, { code: "MS-10-B" }),
      variant(["80x80", "Mermer"], 18_500_00, { code: "MS-10-C" }),
    ],
    ...changes,
  });
}

export async function editVariant(app: App, productId: number, code: string, changes: Partial<Variant>) {
  const { variants } = (await storedProduct(app, productId)).draft;
  await editProduct(app, productId, {
    variants: variants.map((each) => (each.code === code ? { ...each, ...changes } : each)),
  });
}

export async function addFinish(app: App, group: string, name: string, swatch = "#5b3a29") {
  return (await createFinish(app, actor, { group, name, swatch, imageId: null })).subjectId!;
}

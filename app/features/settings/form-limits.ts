import type { ImageField } from "~/lib/picture";

export const BRAND_IMAGE: ImageField<"image"> = { name: "image", kind: "image", max: 1 };
export const MAX_PRODUCT_NOTES = 6;

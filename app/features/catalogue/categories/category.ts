import type { ImageField, Picture } from "~/lib/picture";

export const MAX_CATEGORY_NAME = 80;

export const CATEGORY_IMAGE: ImageField<"image"> = { name: "image", kind: "image", max: 1 };

export interface CategoryDraft {
  parentId: number | null;
  name: string;
  /** Made from the name when blank. */
  slug: string;
  description: string;
  active: boolean;
  sortOrder: number;
  imageId: string | null;
  metaTitle: string;
  metaDescription: string;
}

/** A form that is posted without a parent leaves the category where it is. */
export interface CategoryEdit extends Omit<CategoryDraft, "parentId"> {
  parentId: number | null | undefined;
}

export interface AdminCategory extends CategoryDraft {
  id: number;
  version: number;
  /** Those that have it as their main category, inactive ones included. */
  productCount: number;
}

export interface PublicCategory {
  id: number;
  parentId: number | null;
  name: string;
  slug: string;
  description: string;
  /** The category's picture, or else a picture of one of its products. */
  picture: Picture | null;
  metaTitle: string;
  metaDescription: string;
  /** All the active products that it lists, its descendants' included, each once. */
  productCount: number;
}

/** Where to move a deleted category's products: a category's id, or "none". Null is allowed only if it has no products. */
export type MoveTarget = number | "none" | null;

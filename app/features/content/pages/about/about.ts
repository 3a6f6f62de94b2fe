import type { ImageField, Picture } from "~/lib/picture";

export const ABOUT_IMAGE: ImageField<"image"> = { name: "image", kind: "image", max: 1 };

/** The lists on the about page, in display order. */
export const ITEM_KINDS = ["figures", "values", "team", "certificates"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export function hasImage(kind: ItemKind): boolean {
  return kind === "team" || kind === "certificates";
}

export interface ItemDraft {
  /** The number of a figure, or the name of a value, person or certificate. */
  title: string;
  /** Only for team members. */
  role: string;
  description: string;
  imageId: string | null;
}

export interface AboutItem extends ItemDraft {
  id: number;
  kind: ItemKind;
  version: number;
  picture: Picture | null;
}

import type { ImageField, Picture } from "~/lib/picture";

export const ABOUT_IMAGE: ImageField<"image"> = { name: "image", kind: "image", max: 1 };

/** The page's lists, in its order. */
export const ITEM_KINDS = ["figures", "values", "team", "certificates"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export function hasImage(kind: ItemKind): boolean {
  return kind === "team" || kind === "certificates";
}

export interface ItemDraft {
  /** The figure itself, or the name of the value, person or certificate. */
  title: string;
  /** Only a team member has one. */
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

import type { ImageField } from "~/lib/picture";

export const MAX_COLLECTION_NAME = 80;
export const MAX_COLLECTION_TEXT = 2000;

export const COLLECTION_COVER: ImageField<"image"> = { name: "image", kind: "image", max: 1 };

export interface CollectionDraft {
  name: string;
  description: string;
  imageId: string | null;
}

export interface Collection extends CollectionDraft {
  id: number;
  slug: string;
  version: number;
}

export type CollectionOption = Pick<Collection, "id" | "name">;

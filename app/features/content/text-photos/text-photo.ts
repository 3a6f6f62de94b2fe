import type { ImageField } from "~/lib/picture";

export const TEXT_PHOTOS: ImageField<"photos"> = { name: "photos", kind: "photo", max: 30 };

/** A photo is placed by paragraph rather than by a mark in the text, so a translation gets it too. */
export interface TextPhoto {
  fileId: string;
  /** Null puts it at the end. */
  afterParagraph: number | null;
}

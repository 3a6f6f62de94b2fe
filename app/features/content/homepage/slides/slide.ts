import type { ImageField, Picture } from "~/lib/picture";

export const SLIDE_IMAGE: ImageField<"image"> = { name: "image", kind: "slide", max: 1 };

export interface SlideDraft {
  title: string;
  description: string;
  imageId: string | null;
  imageUrl: string;
  linkUrl: string;
  linkText: string;
  active: boolean;
}

export interface Slide extends Omit<SlideDraft, "imageId"> {
  id: number;
  version: number;
  picture: Picture | null;
}

export type SlideContent = Pick<
  Slide,
  "title" | "description" | "picture" | "imageUrl" | "linkUrl" | "linkText"
>;

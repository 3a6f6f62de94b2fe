import type { ImageField, Picture } from "~/lib/picture";

export const POST_IMAGE: ImageField<"image"> = { name: "image", kind: "image", max: 1 };
export const POST_COUNT = { min: 3, max: 12, usual: 6 };

export interface InstagramPostDraft {
  imageId: string;
  url: string;
  caption: string;
}

export interface InstagramPost {
  id: number;
  version: number;
  url: string;
  caption: string;
  picture: Picture;
}

export interface InstagramFeed {
  username: string;
  /** Empty when `showOnHomepage` is off. */
  posts: InstagramPost[];
}

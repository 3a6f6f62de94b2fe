import type { TextPhoto } from "~/features/content/text-photos/text-photo";
import { href } from "~/lib/href";
import type { RenderedMarkdown } from "~/lib/markdown.server";
import type { ImageField, Picture } from "~/lib/picture";

export const POST_COVER: ImageField<"cover"> = { name: "cover", kind: "image", max: 1 };
export const EXCERPT_LENGTH = { home: 120, list: 150, intro: 200 };

export interface PostDraft {
  title: string;
  /** Made from the title when blank. */
  slug: string;
  content: string;
  category: string;
  /** When blank, the brand's name is shown. */
  author: string;
  coverId: string | null;
  coverUrl: string;
  photos: TextPhoto[];
  published: boolean;
  /** It stays a draft until then. */
  scheduledAt: number | null;
}

/** An uploaded picture, or the address of one. */
export type Cover = Picture | string | null;

export interface PostCardData {
  id: number;
  title: string;
  slug: string;
  category: string;
  categoryKey: string;
  author: string;
  cover: Cover;
  excerpt: string;
  readingMinutes: number;
  views: number;
  published: boolean;
  publishedAt: number | null;
  scheduledAt: number | null;
  createdAt: number;
  updatedAt: number;
}

export interface Article extends PostCardData {
  /** A short first paragraph. It is shown under the title and left out of `body`. */
  lead: RenderedMarkdown | null;
  body: RenderedMarkdown;
}

export interface PostCategory {
  /** The name after `foldText`, as used in the `category` query parameter. */
  key: string;
  name: string;
}

export function postPath({ slug }: { slug: string }): string {
  return href("/blog/:slug", { slug });
}

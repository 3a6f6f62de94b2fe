import type { TextPhoto } from "~/features/content/text-photos/text-photo";

export const PLACES = ["header", "footer", "none"] as const;

export interface OwnPageDraft {
  title: string;
  /** Made from the title when blank. */
  slug: string;
  place: (typeof PLACES)[number];
  published: boolean;
  content: string;
  photos: TextPhoto[];
}

export interface StoredOwnPage extends OwnPageDraft {
  id: number;
  version: number;
}

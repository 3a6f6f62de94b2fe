export const SECTION_NAMES = [
  "hero",
  "categories",
  "featured_products",
  "campaigns",
  "blog",
  "instagram",
  "social",
  "newsletter",
] as const;
export type SectionName = (typeof SECTION_NAMES)[number];

export interface HomeSection {
  name: SectionName;
  visible: boolean;
}

/** The changes that an open home page follows, which are all that the public event stream tells of. */
export const HOME_TOPICS = ["slides", "sections", "homepage", "videos", "site"];

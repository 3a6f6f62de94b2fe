export const SECTION_NAMES = [
  "hero",
  "categories",
  "featured_products",
  "projects",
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

/** The activity topics that reload an open home page. The public event stream sends no others. */
export const HOME_TOPICS = ["slides", "sections", "homepage", "videos", "site"];

import type { Translatable } from "~/platform/translations.server";

/** By table: what the English site translates. A product's English is in its own fields, and a setting names its own. */
export const TRANSLATED = {
  categories: {
    place: "categories",
    names: ["name"],
    texts: ["description", "metaTitle", "metaDescription"],
  },
  collections: { place: "collections", names: ["name"], texts: ["description"] },
  campaigns: { place: "campaigns", texts: ["title", "description", "conditions"] },
  posts: { place: "posts", names: ["category", "author"], texts: ["title", "content"] },
  ownPages: { place: "ownPages", texts: ["title", "content"] },
  projects: { place: "projects", names: ["kind", "city"], texts: ["title", "story"] },
  faqCategories: { place: "faqCategories", names: ["name"] },
  faqEntries: { place: "faqEntries", texts: ["question", "answer"] },
  aboutItems: { place: "aboutItems", names: ["title", "role"], texts: ["description"] },
  heroSlides: { place: "heroSlides", texts: ["title", "description", "linkText"] },
  videoBanners: { place: "videoBanners", names: ["title"] },
  instagramPosts: { place: "instagramPosts", names: ["caption"] },
  specifications: { place: "specifications", names: ["name", "unit"] },
} as const satisfies Record<string, Translatable>;

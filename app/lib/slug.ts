import { foldText } from "./turkish-text";

const MAX_LENGTH = 80;

/** The result may be empty or all digits. Use `addressSlug` for a URL. */
export function slugify(text: string): string {
  return foldText(text.replace(/['’]/g, ""))
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, MAX_LENGTH)
    .replace(/^-|-$/g, "");
}

/** Never all digits, because a numeric URL segment is read as an id. */
export function addressSlug(text: string, noun: string): string {
  const slug = slugify(text);
  if (slug === "") return noun;
  return /^\d+$/.test(slug) ? `${noun}-${slug}` : slug;
}

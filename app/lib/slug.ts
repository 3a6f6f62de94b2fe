import { foldText } from "./turkish-text";

const MAX_LENGTH = 80;

/** May be empty or all digits; `addressSlug` makes it fit for an address. */
export function slugify(text: string): string {
  return foldText(text.replace(/['’]/g, ""))
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, MAX_LENGTH)
    .replace(/^-|-$/g, "");
}

/** A slug is never all digits, because digits in its place are an id. */
export function addressSlug(text: string, noun: string): string {
  const slug = slugify(text);
  if (slug === "") return noun;
  return /^\d+$/.test(slug) ? `${noun}-${slug}` : slug;
}

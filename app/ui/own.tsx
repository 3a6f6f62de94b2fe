import type { ReactNode } from "react";
import { useMatches, type UIMatch } from "react-router";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { JOINTS, textStart } from "~/lib/untranslated";

let turkish = new Set<string>();

/** The site's frame calls this before anything on the page is drawn. Loaders of English pages list such texts. */
export function useUntranslated(): void {
  const matches = useMatches() as UIMatch<{ untranslated?: string[] } | null>[];
  rememberUntranslated(matches.flatMap(({ loaderData }) => loaderData?.untranslated ?? []));
}

export function rememberUntranslated(starts: string[]): void {
  turkish = new Set(starts);
}

/** One of the owner's texts. On an English page, what is still in Turkish is marked as such. */
export function own(text: ReactNode): ReactNode {
  if (turkish.size === 0 || typeof text !== "string" || currentLanguage() === DEFAULT_LANGUAGE) return text;
  const parts = turkish.has(textStart(text)) ? [text] : text.split(JOINTS);
  return parts.map((part, index) =>
    turkish.has(textStart(part)) ? (
      <span key={index} lang="tr">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** For an element that holds nothing but such a text. */
export function ownLang(text: string): "tr" | undefined {
  return currentLanguage() !== DEFAULT_LANGUAGE && turkish.has(textStart(text)) ? "tr" : undefined;
}

import { useLocation, useMatches, type UIMatch } from "react-router";
import type { Site } from "~/features/settings/site";
import { href } from "~/lib/href";
import { currentLanguage, pathIn, type Language } from "~/lib/language";

/** This page's path in the other language. Null while English is off. A post that is not translated has only the blog. */
export function useOtherLanguage(): { language: Language; path: string; isSamePage: boolean } | null {
  const { pathname } = useLocation();
  const matches = useMatches() as UIMatch<{ site?: Site; isTurkishOnly?: boolean } | null>[];
  if (!matches.some(({ loaderData }) => loaderData?.site?.hasEnglish)) return null;
  const language = currentLanguage() === "en" ? "tr" : "en";
  const isSamePage = !matches.at(-1)?.loaderData?.isTurkishOnly;
  return {
    language,
    path: pathIn(language, isSamePage ? pathname.replace(/^\/+/, "/") : href("/blog")),
    isSamePage,
  };
}

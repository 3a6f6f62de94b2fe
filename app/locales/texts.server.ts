import { AsyncLocalStorage } from "node:async_hooks";
import type { ResourceLanguage } from "i18next";
import { RemixI18Next } from "remix-i18next/server";
import {
  currentLanguage,
  DEFAULT_LANGUAGE,
  languageOfPath,
  setLanguageSource,
  type Language,
} from "~/lib/language";
import { english } from "./en";
import { admin } from "./tr/admin";
import { areas } from "./tr/areas";
import { attachments } from "./tr/attachments";
import { common } from "./tr/common";
import { compare } from "./tr/compare";
import { lists } from "./tr/lists";
import { mail } from "./tr/mail";
import { offer } from "./tr/offer";
import { paper } from "./tr/paper";
import { paste } from "./tr/paste";
import { sheet } from "./tr/sheet";
import { site } from "./tr/site";
import { installTranslator } from "./translate";

export const resources: Record<Language, ResourceLanguage> = {
  tr: { common, site, admin, areas, attachments, compare, lists, mail, offer, paper, paste, sheet },
  en: english,
};

// Set up once: remix-i18next's middleware would build a new i18next instance for every request.
const remixI18next = new RemixI18Next({
  detection: {
    supportedLanguages: Object.keys(resources),
    fallbackLanguage: DEFAULT_LANGUAGE,
    // Only the address decides, because the page cache is keyed by it.
    order: ["custom"],
    findLocale: async ({ url }) => languageOfPath(new URL(url).pathname),
  },
  i18next: { fallbackLng: DEFAULT_LANGUAGE, defaultNS: "common", resources, initAsync: false },
});

const translate = await remixI18next.getFixedT(DEFAULT_LANGUAGE, "common");
installTranslator((key, lng) => translate(key, { lng, skipInterpolation: true }));

const requestLanguage = new AsyncLocalStorage<Language>();
setLanguageSource(() => requestLanguage.getStore());

/** Middleware: the loaders, actions and rendering below it get texts and formats in the request's language. */
export async function detectLanguage(
  { request, pattern }: { request: Request; pattern: string },
  next: () => Promise<Response>,
): Promise<Response> {
  // While English is off, its addresses are unknown ones of the Turkish site.
  if (languageOfPath(`/${pattern.replace(/^\//, "")}`) === DEFAULT_LANGUAGE)
    return inLanguage(DEFAULT_LANGUAGE, next);
  return inLanguage((await remixI18next.getLocale(request)) as Language, next);
}

/** For what is written in another language than the request's, such as an owner's alert or an English quote's PDF. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  // On Node.js 20 a storage slows every promise once it has been entered, so a Turkish site never enters it.
  return language === currentLanguage() ? work() : requestLanguage.run(language, work);
}

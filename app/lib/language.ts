/** The languages, and how each writes numbers and dates. Not `Intl`, whose first formatter is slow on a phone. */
export const FORMATS = {
  tr: {
    locale: "tr_TR",
    thousands: ".",
    decimal: ",",
    percent: "%#",
    numbers: "turkish",
    months: "Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık".split(" "),
  },
  en: {
    locale: "en_GB",
    thousands: ",",
    decimal: ".",
    percent: "#%",
    numbers: "english",
    months: "January February March April May June July August September October November December".split(
      " ",
    ),
  },
};

export type Language = keyof typeof FORMATS;
export const LANGUAGES: Language[] = ["tr", "en"];

/** The language of the panel, of commands and jobs, and of every address without a language prefix. */
export const DEFAULT_LANGUAGE: Language = "tr";

let source = (): Language | undefined => undefined;

/** The server reads the language from the request's async context, and the browser from `<html lang>`. */
export function setLanguageSource(next: typeof source): void {
  source = next;
}

export function currentLanguage(): Language {
  return source() ?? DEFAULT_LANGUAGE;
}

export function currentFormats(): (typeof FORMATS)[Language] {
  return FORMATS[currentLanguage()];
}

/** What an address of the site starts with in a language. */
export function prefixOf(language: Language): string {
  return language === DEFAULT_LANGUAGE ? "" : `/${language}`;
}

/** Takes a page's path or its `.data` request's, with or without a query. */
export function languageOfPath(path: string): Language {
  return /^\/en([/?]|\.data|$)/i.test(path) ? "en" : DEFAULT_LANGUAGE;
}

/** A path of the site without its language. */
export function barePath(path: string): string {
  return path.slice(prefixOf(languageOfPath(path)).length) || "/";
}

/** The same page in a language. */
export function pathIn(language: Language, path: string): string {
  return (prefixOf(language) + barePath(path)).replace(/(?<=.)\/$/, "");
}

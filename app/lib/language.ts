/** The languages, and how each writes numbers and dates. Not `Intl`, whose first formatter is slow on a phone. */
export const FORMATS = {
  tr: {
    locale: "tr_TR",
    thousands: ".",
    decimal: ",",
    months: "Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık".split(" "),
  },
};

export type Language = keyof typeof FORMATS;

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

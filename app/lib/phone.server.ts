import { parsePhoneNumberFromString, type PhoneNumber } from "libphonenumber-js/min";
import { currentLanguage, DEFAULT_LANGUAGE } from "./language";

export const MAX_PHONE_LENGTH = 40;

const EXTENSION = /(?<=\d)[\s,(]{0,3}(\/|dah[iİ]l[iİ]|dah\.?)[\s:]{0,3}\d{1,5}\)?$/i;

/** `0532 000 00 00` becomes `+905320000000`. Null when the text cannot be a number. */
export function internationalPhone(text: string): string | null {
  const phone = parse(text);
  return phone?.isPossible() ? phone.number : null;
}

/** As it was typed, but with its country code for readers abroad. */
export function shownPhone(text: string): string {
  const phone = currentLanguage() === DEFAULT_LANGUAGE ? undefined : parsePhoneNumberFromString(text, "TR");
  return phone?.isPossible() ? phone.formatInternational() : text;
}

/** Checks only the characters (digits and separators), not the length. */
export function looksLikePhone(text: string): boolean {
  return /^(?=\D*\d)\(?\+?[\d\s()./-]+$/.test(plainPhone(text).replace(EXTENSION, ""));
}

/** Validates the length and prefix for the number's country. Every form uses this. */
export function isPhone(text: string): boolean {
  return looksLikePhone(text) && Boolean(parse(plainPhone(text))?.isValid());
}

/** A number that is copied from a phone's contacts comes with direction marks and unusual dashes. */
export function plainPhone(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .trim();
}

/** A key that is equal for all spellings of a number. Blank when the text is not a number. */
export function phoneKey(text: string): string {
  return (internationalPhone(text) ?? text).replace(/\D/g, "");
}

function parse(text: string): PhoneNumber | undefined {
  // Try the whole text first: in 0532/000/00/00 the last slash does not start an extension.
  const whole = parsePhoneNumberFromString(text, "TR");
  return whole?.isValid() ? whole : parsePhoneNumberFromString(text.replace(EXTENSION, ""), "TR");
}

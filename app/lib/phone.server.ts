import { parsePhoneNumberFromString, type PhoneNumber } from "libphonenumber-js/min";

const EXTENSION = /(?<=\d)[\s,(]{0,3}(\/|dah[iİ]l[iİ]|dah\.?)[\s:]{0,3}\d{1,5}\)?$/i;

/** `0532 000 00 00` becomes `+905320000000`. Null when the text cannot be a number. */
export function internationalPhone(text: string): string | null {
  const phone = parse(text);
  return phone?.isPossible() ? phone.number : null;
}

/** Digits and the marks between them, however many. */
export function looksLikePhone(text: string): boolean {
  return /^(?=\D*\d)\(?\+?[\d\s()./-]+$/.test(plainPhone(text).replace(EXTENSION, ""));
}

/** The rule for every number that is typed: it has the length and the prefix that its country gives out. */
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

/** The same for every way of writing one number; blank for no number. */
export function phoneKey(text: string): string {
  return (internationalPhone(text) ?? text).replace(/\D/g, "");
}

function parse(text: string): PhoneNumber | undefined {
  // In 0532/000/00/00 the last slash is no extension.
  const whole = parsePhoneNumberFromString(text, "TR");
  return whole?.isValid() ? whole : parsePhoneNumberFromString(text.replace(EXTENSION, ""), "TR");
}

import { parsePhoneNumberFromString } from "libphonenumber-js/min";

/** `0532 000 00 00` becomes `+905320000000`. Null when the text cannot be a number. */
export function internationalPhone(text: string): string | null {
  const phone = parsePhoneNumberFromString(text, "TR");
  return phone?.isPossible() ? phone.number : null;
}

/** The same for every way of writing one number; blank for no number. */
export function phoneKey(text: string): string {
  return (internationalPhone(text) ?? text).replace(/\D/g, "");
}

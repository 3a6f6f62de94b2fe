import { isEmail, normalizeEmail } from "~/lib/email";
import { phoneKey } from "~/lib/phone.server";

/** Somebody known by one e-mail address or one phone number, in the form that the tables store. */
export interface Person {
  by: "email" | "phoneKey";
  key: string;
  /** Narrows a number to its records that have this name and no e-mail address. */
  onlyName?: string;
}

const MIN_PHONE_DIGITS = 7;

export function parsePerson(text: string): Person | null {
  const email = normalizeEmail(text);
  if (isEmail(email)) return { by: "email", key: email };
  const key = /^[\d\s+()./-]+$/.test(text) ? phoneKey(text) : "";
  return key.length >= MIN_PHONE_DIGITS ? { by: "phoneKey", key } : null;
}

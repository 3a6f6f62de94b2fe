import { randomBytes } from "node:crypto";

/**
 * The cookie's token on a device that opened a list by its private link. Each device gets another, because an unsent
 * form, its files and a repeated request are found by the token, and are no business of the list's other holders.
 */
export function linkKeyOf(linkToken: string): string {
  return `${linkToken}~${randomBytes(16).toString("base64url")}`;
}

export function isLinkKey(token: string): boolean {
  return token.includes("~");
}

export function linkTokenIn(key: string): string {
  return key.slice(0, key.lastIndexOf("~"));
}

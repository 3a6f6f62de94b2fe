/** Never Turkish lower-casing, which would make INFO into ınfo. */
export function normalizeEmail(email: string): string {
  return email.trim().replaceAll("İ", "i").toLowerCase();
}

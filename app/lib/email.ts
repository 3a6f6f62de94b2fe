export const MAX_EMAIL_LENGTH = 254;
const ADDRESS =
  /^(?=[^@]{1,64}@)[\w'+&=-]+(\.[\w'+&=-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+([a-z]{2,}|xn--[a-z\d-]+)$/;
const DOMAIN_IN_ANY_LETTERS = /@([\p{L}\p{M}\d.-]+\.\p{L}+)$/u;
// Typos from a Turkish keyboard, which has ı where others have i. Mail to them would reach a stranger.
const MISTYPED_PROVIDER = /@(gmaıl|hotmaıl|ıcloud|(w[ıi]ndows)?lıve|wındowslive)\./;

/**
 * One spelling for each address. Never Turkish lower-casing, which would make INFO into ınfo. A domain with Turkish
 * letters takes its `xn--` form, which is what Chrome sends and mail servers need.
 */
export function normalizeEmail(email: string): string {
  const lower = email.trim().replaceAll("İ", "i").toLowerCase();
  if (MISTYPED_PROVIDER.test(lower)) return lower;
  return lower.replace(DOMAIN_IN_ANY_LETTERS, (typed, domain: string) => {
    try {
      return `@${new URL(`http://${domain}`).hostname}`;
    } catch {
      return typed;
    }
  });
}

export function isEmail(text: string): boolean {
  const email = normalizeEmail(text);
  return email.length <= MAX_EMAIL_LENGTH && ADDRESS.test(email);
}

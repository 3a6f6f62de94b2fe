export interface OnlineUser {
  id: number;
  name: string;
  /** Only a Yönetici is told the others' addresses. */
  email: string | null;
  /** Such as `/admin/products`, whichever dialog is open over it. */
  screen: string;
}
export const REPORT_EVERY_MS = 30_000;

/** Null for a path outside the panel. */
export function screenOfPath(path: string): string | null {
  return /^\/admin\/[a-z-]{1,40}(?=\/|$)/.exec(path)?.[0] ?? null;
}

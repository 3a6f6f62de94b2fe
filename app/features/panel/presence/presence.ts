export interface OnlineUser {
  id: number;
  name: string;
  /** Only admins see other users' addresses. */
  email: string | null;
  /** The screen's path without any dialog, such as `/admin/products`. Blank if it is closed to the reader. */
  screen: string;
}
export const REPORT_EVERY_MS = 30_000;

/** Null for a path outside the panel. */
export function screenOfPath(path: string): string | null {
  return /^\/admin\/[a-z-]{1,40}(?=\/|$)/.exec(path)?.[0] ?? null;
}

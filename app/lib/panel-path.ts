/** Matches the panel's page URLs and their `.data` requests. */
export function isPanelPath(path: string): boolean {
  return /^\/admin([/.?]|$)/i.test(path);
}

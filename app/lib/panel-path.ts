/** The panel's addresses, as pages and as the router's data requests. */
export function isPanelPath(path: string): boolean {
  return /^\/admin([/.?]|$)/i.test(path);
}

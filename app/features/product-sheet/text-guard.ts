/**
 * A spreadsheet runs a CSV cell that starts with = + - or @ as a formula, and our import gives `-` and `[sil]`
 * a meaning. An apostrophe in front keeps such a cell text. Text that already starts with apostrophes gets one
 * more, so that removing the guard gives back exactly what was stored.
 */
const NEEDS_GUARD = /^'*([=+\-@＝＋－＠]|[–—]$|\[s[iıİI]l\]$)/i;

export function guardText(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

export function unguardText(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}

/** Cell values that have a special meaning to the product import. */
export const SPECIAL_CELLS = {
  keep: /^[-–—]$/,
  clear: /^\[s[iıİI]l\]$/i,
  formulaError: /^#(N\/A|YOK|REF!|BAŞV!|VALUE!|DEĞER!|DIV\/0!|SAYI\/0!|NAME\?|AD\?|#+)$/,
  ditto: /^["“”„〃]$/,
  exponent: /^\d([.,]\d+)?E\+\d+$/i,
};

const FORMULA_START = /^[=+\-@＝＋－＠]/;

/**
 * Prefixes an apostrophe to a CSV cell that a spreadsheet would run as a formula, or that the import treats
 * specially. Such text that already starts with apostrophes gets one more, so that `unguardText` restores it exactly.
 */
export function guardText(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** An XLSX text cell is never run as a formula, so only the import's special values need the apostrophe. */
export function guardTypedText(text: string): string {
  const isPlain = FORMULA_START.test(text) && !SPECIAL_CELLS.keep.test(text) && !/^=".*"$/.test(text);
  return isPlain ? text : guardText(text);
}

export function unguardText(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  return FORMULA_START.test(bare) || Object.values(SPECIAL_CELLS).some((pattern) => pattern.test(bare));
}

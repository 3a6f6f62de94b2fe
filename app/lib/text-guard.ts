/** Cells that the product import does not take as they are written. */
export const SPECIAL_CELLS = {
  keep: /^[-–—]$/,
  clear: /^\[s[iıİI]l\]$/i,
  formulaError: /^#(N\/A|YOK|REF!|BAŞV!|VALUE!|DEĞER!|DIV\/0!|SAYI\/0!|NAME\?|AD\?|#+)$/,
  ditto: /^["“”„〃]$/,
  exponent: /^\d([.,]\d+)?E\+\d+$/i,
};

const FORMULA_START = /^[=+\-@＝＋－＠]/;

/**
 * An apostrophe keeps a CSV cell text, where a spreadsheet would run it as a formula or our import would give
 * it a meaning. Such text that already has apostrophes in front gets one more, so that removing the guard
 * gives back exactly what was stored.
 */
export function guardText(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** A workbook's text cell is never run, so it needs the guard only against our import. */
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

/** Of a pasted text. Its items are limited to `MAX_LINES`. */
export const MAX_LIST_LENGTH = 100_000;
/** Of an uploaded sheet, which may hold a photo for each line. */
export const MAX_SHEET_BYTES = 10 * 1024 * 1024;
export const MAX_CANDIDATES = 12;

import { cleanText } from "~/lib/turkish-text";

/** A workbook writes a character that XML cannot hold as `_x000D_`, and XML counts its own CR LF as one break. */
export function shownText(stored: string): string {
  return cleanText(
    stored
      .replaceAll("\r\n", "\n")
      .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
  );
}

export function escapeCellText(text: string): string {
  // write-excel-file keeps texts as the keys of a plain object, where "constructor" is already taken.
  return text.replace(
    text in {} ? /^./ : /_(?=x[\da-f]{4}_)/gi,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

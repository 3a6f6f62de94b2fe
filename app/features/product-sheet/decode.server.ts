import { isUtf8 } from "node:buffer";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

// What DOS and classic Mac code pages look like when they are read as Windows-1254.
const OTHER_CODE_PAGE = /[\u0080-\u009f]|\p{L}[‡†˜Ÿšƒ§¦ßÛ]|[‡†˜Ÿ¦]\p{L}|\p{Ll}[”™]\p{Ll}/u;
// UTF-8 that was once read as a single-byte encoding, or letters that were already replaced.
const BROKEN_LETTERS = /Ã[¼¶§œ–‡]|Ä[±°Ÿ]|Å[Ÿž]|\uFFFD/;

/** The text of a CSV file as Excel, LibreOffice or Google Sheets saves it. */
export function decodeSheet(bytes: Buffer): string {
  const head = bytes.toString("latin1", 0, 1024);
  const encoding = encodingOf(bytes, head);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new Refusal(t("sheet:file.wrongType"));
  if (/^\s*(<[a-z!?]|MIME-Version:)/i.test(text)) throw new Refusal(t("sheet:file.webPage"));
  if (BROKEN_LETTERS.test(text) || (encoding === "windows-1254" && OTHER_CODE_PAGE.test(text))) {
    throw new Refusal(t("sheet:file.encoding"));
  }
  return text;
}

function encodingOf(bytes: Buffer, head: string): string {
  if (head.startsWith("\xff\xfe")) return "utf-16le";
  if (head.startsWith("\xfe\xff")) return "utf-16be";
  // Without a byte-order mark, UTF-16 shows by the zero half of each plain letter.
  const zero = head.indexOf("\0");
  if (zero >= 0 && zero < 8) return zero % 2 === 1 ? "utf-16le" : "utf-16be";
  return isUtf8(bytes) || head.startsWith("\xef\xbb\xbf") ? "utf-8" : "windows-1254";
}

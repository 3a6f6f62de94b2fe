// Most text is one line of common letters and single spaces, which needs none of the slow Unicode passes below.
const BEYOND_ASCII_LINE = /[^ -~]| {2}/;
const BEYOND_TURKISH_LINE = /[^ -~çğıöşüâîûÇĞİÖŞÜ]| {2}/;

/** Lower case that treats İ, I, ı and i as one letter, for codes that people type on any keyboard. */
export function foldCase(text: string): string {
  return text.normalize("NFC").replace(/[İIı]/g, "i").toLowerCase();
}

/** The form in which names are compared and searched: blind to case, diacritics and spacing. */
export function foldText(text: string): string {
  if (!BEYOND_ASCII_LINE.test(text)) return text.toLowerCase().trim();
  return foldCase(text).normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").trim();
}

export function foldedWords(text: string): string[] {
  return foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz";

/** A key whose byte order is Turkish alphabetical order, with "Masa 2" before "Masa 10". */
export function sortKey(text: string): string {
  const lower = text.normalize("NFC").trim().toLocaleLowerCase("tr");
  return lower.replace(/\d+|\p{L}|[^\p{L}\d]+/gu, (part) => {
    if (/\d/.test(part)) return part.padStart(12, "0");
    if (!/\p{L}/u.test(part)) return " ";
    const position = ALPHABET.indexOf(ALPHABET.includes(part) ? part : foldText(part));
    return position < 0 ? part : String.fromCharCode(65 + position);
  });
}

// The first group is the joiners and selectors that an emoji or an Arabic letter needs.
const INVISIBLE =
  /([\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Script=Arabic}](?:\u200C|\u200D|\uFE0F)+)|[^\P{Cc}\n\t]|[\p{DI}\uFFFE\uFFFF]/gu;

/** Typed or pasted text as it is stored: composed letters, plain line breaks, no invisible characters. */
export function cleanText(text: string): string {
  if (!BEYOND_TURKISH_LINE.test(text)) return text.trim();
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "$1")
    .normalize("NFC")
    .trim();
}

export function cleanLine(text: string): string {
  return BEYOND_TURKISH_LINE.test(text) ? cleanText(text).replace(/\s+/g, " ") : text.trim();
}

export function linesOf(text: string): string[] {
  return cleanText(text).split("\n").map(cleanLine).filter(Boolean);
}

export function excerpt(text: string, length: number): string {
  const line = cleanLine(text);
  if (line.length <= length) return line;
  return `${line.slice(0, length).replace(/[\s,;:.]*\s\S*$/, "")}…`;
}

/** Keeps the first spelling of each name. */
export function distinctNames(names: string[]): string[] {
  const keys = names.map(foldText);
  return names.filter((name, index) => keys.indexOf(foldText(name)) === index);
}

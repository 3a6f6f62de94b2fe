// The numbers in a folded text that are not quantities.
import { DIGITS, NUMERAL } from "./numerals";
import { isGood } from "./words";

/** Before a number that is no part of a word, a code or another number. */
export const APART = String.raw`(?<![\p{L}\d#%]|[\p{L}\d#][-/_]|\d[.,:])`;
export const LINK = /(?:https?:\/\/|www\.)\S+/gi;
export const PHONE =
  /(?<![\d-])(?:(?:\+\d{2} ?|0 ?)\(?\d{3}\)?|\(0?\d{3}\)|5\d\d)[ .-]?\d{3}[ .-]?\d{2}[ .-]?\d{2}(?!\d)|\b444 ?\d ?\d\d ?\d\b/g;

const MONTHS = "ocak|subat|mart|nisan|mayis|haziran|temmuz|agustos|eylul|ekim|kasim|aralik";
const ADJECTIVES = String.raw`'? ?l[iu]k?\b| ?(?:kisi|kisilik|metrelik|yildizli|odali|katli|ayakli|kapakli|kapili|cekmeceli|rafli|kollu|gozlu|parca|parcali|renk|renkli|no|nolu|numara|numarali)\b`;
const MEASURES = String.raw` ?(?:cm|mm|santim|kg|gr|lt|inc|cap|gun|hafta|ay|yil|saat|taksit|derece|${MONTHS})(?:'?(?:l[iu]k?|[iu]|[iu]nda|[iu]nde|[dt][ae]n?|y?[ae]))?\b`;
const MONEY = String.raw`(?:tl|lira|euro|eur|usd|dolar)(?:'?\p{L}{1,4})?\b|[₺$€]`;

const SIZE = new RegExp(
  String.raw`${APART}(${DIGITS})(?: ?cm)?( ?[x*] ?)(${DIGITS})(?:(?: ?cm)?\2${DIGITS})?(?![\d,]*[x*]\d|\d)( ?(?:cm|mm|metre|mt|m)\b)?`,
  "gu",
);
const COUNTED = new RegExp(String.raw`^(?:${ADJECTIVES}| ?(?:adet|ad|tane|takim)\b)`);
/** No side of a piece of furniture is shorter, in centimetres. */
const LEAST_SIDE = 20;

const OTHERS = [
  String.raw`${APART}${NUMERAL}(?:${ADJECTIVES}|${MEASURES}| ?(?:${MONEY}))`,
  String.raw`(?:[₺$€%ø]|\b(?:no|kod|kodu|model|tip|cap|capi|boy|boyu|eni|genislik|derinlik|yukseklik|tanesi|fiyati|butce)\b[:.]?) ?${DIGITS}(?![\d.,]| ?(?:adet|ad|tane)\b)(?: ?(?:metre|mt|m)\b)?`,
  String.raw`\b\d\d?[./]\d\d?[./]\d{2,4}\b|\b\d\d?:\d\d\b|\b\d+\. ?(?:kat|blok|etap|sinif|kalite)|\b\d\+\d\b`,
  String.raw`${APART}\d+'(?!s?[ae]r\b)\p{L}+`,
  // "Ön" without its dots.
  String.raw`\bon (?=bahce\b(?! \p{L}+s[iu]\b)|cephe|buro\b|taraf|teras\b|salon\b)`,
].map((source) => new RegExp(source, "gu"));

export function blot(text: string): string {
  return "#".repeat(text.length);
}

/** Blots out links, phone numbers, sizes, prices, dates and "4 kişilik". */
export function withoutOtherNumbers(plain: string): string {
  const sized = plain
    .replace(LINK, blot)
    .replace(PHONE, blot)
    .replace(
      SIZE,
      (size, first: string, times: string, second: string, unit: string | undefined, at: number) => {
        const [before, after] = [plain.slice(0, at), plain.slice(at + size.length)];
        const isPair = size === first + times + second + (unit ?? "");
        const isProduct =
          times.length > 1 && isPair && isTimes(parseInt(first), parseInt(second), before, after);
        return isProduct ? size : blot(size);
      },
    );
  return OTHERS.reduce((text, pattern) => text.replace(pattern, blot), sized);
}

/** "2 x 3'lü kanepe" and "SND 101 x 40" count something, while "80 x 80" does not. */
function isTimes(first: number, second: number, before: string, after: string): boolean {
  if (COUNTED.test(after)) return !/^'? ?l[iu]k/.test(after);
  if (before === "" && first < LEAST_SIDE) return second >= LEAST_SIDE;
  const prefix = /\b([a-z]{2,4}) $/.exec(before)?.[1];
  const isCode = prefix !== undefined && !isGood(prefix) && !/[aeiou]/.test(prefix);
  return isCode || (first >= LEAST_SIDE && second < LEAST_SIDE) || (first > 9999 && after === "");
}

import { foldedWords, foldText } from "~/lib/turkish-text";

const TAX = /\b(k d v|katma deger vergi\w*|vergi(ler|si|leri)?|vat|tax(es)?)\b/g;
const NOT = "(?! (degil|edilme|olma|bulunma))";
const EXCLUDED = new RegExp(
  [
    "\\bkdv (\\d+ )?(\\w+ ){0,3}?(haric|dahil (degil|edilme|olma)|icerme(z|mek(te|siz)d?)\\b|not incl|excl)",
    "\\bkdv ?siz",
    "\\b(arti|excl\\w*|without|plus) (of )?(\\d+ )?kdv",
  ].join("|"),
);
const INCLUDED = new RegExp(
  [
    `\\bkdv ((?!haric|ayrica|ilave|eklen|not |excl)\\w+ ){0,5}?(dahil(dir|inde\\w*)?|(icinde|icerisinde|icerir|icermekte|eklenmis|incl)\\w*)\\b${NOT}`,
    "\\bkdv ?(li(dir)?|ile)\\b",
    "(?<!not )\\b(incl\\w*|inc) (of )?(\\d+ )?kdv",
    "^dahil (\\d+ )?kdv$",
    "\\bbrut (satis |birim )?fiyat|\\bfiyat\\w* brut",
  ].join("|"),
);

const RATE = String.raw`(?:% ?\d\d?\b|\d\d? ?%)`;
const RATES = `${RATE}(?: ?(?:ve|veya|[,/-]) ?${RATE})*`;
const STATED_RATES = new RegExp(
  String.raw`${RATES}(?: oraninda)? ?k\.?d\.?v|kdv ?\(?${RATES}|dahil\w* ?\(${RATES}\)`,
);

/** Normalises a text so that every spelling of the tax becomes `kdv`. */
export function vatWords(text: string): string {
  return foldedWords(text.replace(/\+/g, " artı "))
    .join(" ")
    .replace(/\bkdv(?=dahil|haric|durum|\d)/g, "kdv ")
    .replace(TAX, "kdv")
    .replace(/\bkdv(yi|si)\b/g, "kdv");
}

/** True if a text says that prices include KDV, false if it says only that they do not, and otherwise undefined. */
export function statesVat(text: string): boolean | undefined {
  // In "+KDV, montaj dahil", "dahil" refers to the assembly, not to KDV.
  const words = vatWords(text);
  if (INCLUDED.test(words.replace(/\barti (\d+ )?kdv\b/g, ""))) return true;
  return EXCLUDED.test(words) ? false : undefined;
}

/** The rates of KDV that a text says its prices include. */
export function includedPercents(text: string): number[] {
  return text
    .split(/(?<=\p{L}{3}[.!;])\s+/u)
    .filter(statesVat)
    .flatMap((sentence) => STATED_RATES.exec(foldText(sentence))?.[0].match(/\d+/g) ?? [])
    .map(Number);
}

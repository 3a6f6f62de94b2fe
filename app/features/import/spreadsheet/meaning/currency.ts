import { oneOf } from "~/lib/collections";
import { CURRENCIES, FOREIGN_CURRENCIES, type Currency, type ForeignCurrency } from "~/lib/currency";
import { foldedWords, foldText } from "~/lib/turkish-text";

const ISO_CODES = new Set(Intl.supportedValuesOf("currency"));
const SIGN = /(?!₺)\p{Sc}/u;
const COMMON_CODE = /(?<![a-z])(eur|usd|gbp|chf)(?![a-z])/;
// Currency names, with Turkish suffixes as in "Euro'dur", "dolardır" and "dövize".
const NAME =
  /\b(euro|avro|dolar|sterlin|doviz|dollar|pound|frank)(s|[dt][iu]r|[ae]|y[ae]|i|su|[dt][ae]n|y?l[ae]|l[iu])?\b/;
const ABOUT_PRICES =
  /\b(fiyat|para birim|cinsinden|bazi|bazli|kur\b|kuru\b|endeks|tutar|ucret|uzerinden|price|currency)/;
const LIRA = /^(t|l|tl|try|trl|ytl|949|turk|turkish|lira(si)?)$/;
const PER_UNIT = /^(adet|ad|takim|metre|kdv)$/;
// A scale such as "Fiyatlar bin TL" changes prices just as a foreign currency does.
const OTHER_SCALE = /\b(bin|milyon|x ?1 ?000|000) (tl|lira)|\bkurus (cinsinden|olarak)\b/;

const OURS: [ForeignCurrency, RegExp][] = [
  ["EUR", /€|(?<![a-z])(eur|euro|avro)('?[dt]ur)?(?![a-z])/g],
  ["USD", /(?<![a-z])(us ?)?\$|(?<![a-z])(usd|((us|abd|amerikan) )?(dolari?('?dir)?|dollars?))(?![a-z])/g],
  ["GBP", /£|(?<![a-z])(gbp|(ingiliz )?sterlini?('?dir)?|pounds? sterling)(?![a-z])/g],
];
const OTHER_DOLLAR = /\b(kanada|avustralya|canadian|australian|singapur|hong kong|zelanda)/;
// With each of our currencies replaced by "xxx".
const OF_ALL_PRICES =
  /^(not )?((tum|butun|all|liste|listedeki|listemizdeki|birim|satis|urun) )*(fiyat(lar(imiz)?)?|prices( are)?( in)?|para birimi|doviz( cinsi)?|currency) ((kdv|haric|dahil|olup|ve|net) )*xxx(?! (kur|endeks|uzerinden))/;

/** The currencies that a price's cell, format or title names. `other` is any that Vitrin does not have. */
export function currenciesIn(text: string): (Currency | "other")[] {
  const folded = foldText(text);
  const ours = OURS.flatMap(([currency, pattern]) => (folded.search(pattern) >= 0 ? currency : []));
  const rest = withOursMarked(folded);
  const hasOther =
    mentionsForeignCurrency(ours.length > 0 ? rest.replace(/\bdoviz\w*/g, "") : rest) ||
    (ours.length > 0 && (OTHER_DOLLAR.test(rest) || codesIn(text).some((code) => !oneOf(CURRENCIES, code))));
  return [
    ...ours,
    ...(mentionsLira(text) ? (["TRY"] as const) : []),
    ...(hasOther ? (["other"] as const) : []),
  ];
}

/** For a cell of a currency column, where whatever is not ours is another one. Null if it says nothing. */
export function currencyOfCell(cell: string): Currency | "other" | null {
  if (isLira(cell)) return mentionsLira(cell) || /\d/.test(cell) ? "TRY" : null;
  const [only, second] = currenciesIn(cell);
  return only && !second && currencyCell(cell) ? only : "other";
}

/** The currency that a note gives to the whole list: "Fiyatlarımız Euro'dur", or "Fiyat Listesi (EUR)" in a title. */
export function currencyOfList(text: string): ForeignCurrency | null {
  const [only, second] = currenciesIn(text);
  const currency = oneOf(FOREIGN_CURRENCIES, only);
  if (!currency || second) return null;
  const marked = withOursMarked(foldText(text));
  const isSaid =
    marked.split(/[.;\n]/).some((sentence) => OF_ALL_PRICES.test(foldedWords(sentence).join(" "))) ||
    /(liste\w*|fiyat\w*|price list|prices)[\s\d]*([(–-]\s*xxx\s*\)?|xxx)\s*$/.test(marked) ||
    currencyCell(text) === "sure";
  return isSaid ? currency : null;
}

export function statesScale(text: string): boolean {
  return (
    OTHER_SCALE.test(foldedWords(text).join(" ")) ||
    /\b(bin|milyon|000) ?xxx/.test(withOursMarked(foldText(text)))
  );
}

function withOursMarked(folded: string): string {
  return OURS.reduce((rest, [, pattern]) => rest.replace(pattern, " xxx "), folded);
}

function codesIn(text: string): string[] {
  return text.split(/[^\p{L}]+/u).filter((word) => ISO_CODES.has(word) && word !== "ALL" && word !== "TOP");
}

/** For a price's own cell or title, where any mention counts. */
export function mentionsForeignCurrency(text: string): boolean {
  const folded = foldText(text);
  return SIGN.test(text) || COMMON_CODE.test(folded) || NAME.test(folded);
}

/** The text that a number format shows beside a price: `SAR` or `zł`, but not `€` or `TL NET`. */
export function isUnknownLabel(label: string): boolean {
  const named = currenciesIn(label);
  if (named.some((each) => each !== "TRY")) return named.includes("other");
  return (
    label.split(/[^A-Z]+/).some((word) => word !== "TRY" && word !== "TRL" && ISO_CODES.has(word)) ||
    /\b(kr|zł|lei|fr)(?!\p{L})|[^\0-\u024f₺\s]/u.test(label)
  );
}

function isLira(cell: string): boolean {
  const words = foldedWords(cell.replaceAll("₺", " tl ")).filter((word) => !PER_UNIT.test(word));
  return !SIGN.test(cell) && words.every((word) => LIRA.test(word));
}

/** Classifies a cell that holds only a currency. It is `sure` unless it could be a name, such as a series called Euro. */
export function currencyCell(cell: string): "lira" | "sure" | "name" | "maybe" | null {
  if (cell.length > 24 || /\d/.test(cell) || !/[\p{L}\p{Sc}]/u.test(cell)) return null;
  if (isLira(cell)) return mentionsLira(cell) ? "lira" : null;
  const words = foldedWords(cell).filter(
    (word) => !/^(us|abd|amerikan|ingiliz|isvicre|adet|kdv)$/.test(word),
  );
  if (!words.every((word) => COMMON_CODE.test(word) || NAME.test(word)))
    return ISO_CODES.has(cell) ? "maybe" : null;
  if (SIGN.test(cell) || words.some((word) => COMMON_CODE.test(word))) return "sure";
  return words.length > 0 ? "name" : null;
}

/** Whether a title block, a heading or a note may be saying that prices are not in lira. */
export function speaksOfForeignPrices(text: string, isLoose = false): boolean {
  // A bank account in euros says nothing about the list.
  const folded = foldText(text.replace(/\S+@\S+|(www\.|https?:)\S+/gi, ""));
  const isAboutPrices = ABOUT_PRICES.test(folded);
  if (statesScale(text)) return isAboutPrices || (!isLoose && text.length < 16);
  if (!mentionsForeignCurrency(folded)) return namesOtherCurrency(text);
  if (isAboutPrices) return true;
  if (isLoose || /\b(iban|swift|hesa[bp]|palet)|\btr\d\d/.test(folded)) return false;
  const bracketed = folded.match(/\([^()]*\)/g) ?? [];
  return (
    SIGN.test(text) ||
    COMMON_CODE.test(folded) ||
    currencyCell(text) !== null ||
    bracketed.some(mentionsForeignCurrency) ||
    /\b(euro|avro|dolar|sterlin)'?[dt][iu]r\b|\bliste/.test(folded)
  );
}

/** Detects a currency that is not in our lists: "Para birimi: AED", "Fiyatlar riyal cinsindendir". */
function namesOtherCurrency(text: string): boolean {
  const folded = foldText(text);
  if (mentionsLira(text)) return false;
  const hasCode = codesIn(text).length > 0;
  return /para birimi ?: ?\w|\bfiyat[^.]*cinsinden/.test(folded) || (hasCode && ABOUT_PRICES.test(folded));
}

export function mentionsLira(text: string): boolean {
  return /₺|\b(t\.?l|try|trl|ytl|lira\w*)\b/.test(foldText(text));
}

import { titleKey } from "~/features/import/spreadsheet/header.server";
import { currenciesIn } from "~/features/import/spreadsheet/meaning/currency";
import { statesVat } from "~/features/import/spreadsheet/meaning/vat";
import { asAxis, asValue } from "~/features/import/spreadsheet/options.server";
import { foldedWords, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";

export const TITLE_JOINT = " · ";

// All of these are folded words.
const PRICE_WORD = /\b(fiyat\w*|price|tl|try|eur|euro|usd|gbp)\b/;
const PLAIN_WORD =
  /^(fiyat\w*|price|birim|adet|liste(si)?|satis|perakende|urun|tl|try|eur|euro|usd|gbp|kdv\w*|dahil|haric|net|brut|yeni|guncel|20\d\d|yili|ocak|subat|mart|nisan|mayis|haziran|temmuz|agustos|eylul|ekim|kasim|aralik)$/;
const OTHER_PRICE =
  /\b(alis|maliyet|cost|bayi|dealer|toptan|tedarik|uye|ihracat|indirim|iskonto|isk\b|kampanya|eski|onceki|gecen|zam|pesin|nakit|vade|taksit|kart|havale|tutar|toplam|fark|ilave|ek\b|kar\b|marj|nakliye|kargo|montaj|\d+ (adet|ad)\b|uzeri)/;
const NO_PRICE =
  /\b(koli|paket|palet|hacim|desi|m3|m2|mt|metraj|sarfiyat|kg|eni?|(?<!(kucuk|orta|buyuk) )boyu?|capi?|(agirli|genisli|derinli|yuksekli|kalinli)(k|gi)|barkod|gtip|no|kodu?|sira|stok|depo|miktar|adedi|oran\w*|kur|gun|garanti)\b/;
const FABRIC = /\b(kumas|deri|nubuk|kadife|keten|sinif|kategori|kat\b|grup|grubu)/;
const TOP =
  /\b(tabla|[vw]erzalit|[ck]ompa[ck]t|mermer|lamina|suntalam|mdf|masif|cam\b|seramik|porselen|granit)/;
const MATERIAL =
  /\b(ahsap|metal|krom|boyali|lake|cilali|kaplama|paslanmaz|kayin|mese|ceviz|iroko|minder|kollu|kolsuz|kolcak|tekli|ikili|uclu|kucuk|buyuk)/;
export const SIZE_TEXT = /\d ?[x×*] ?\d|[ø⌀] ?\d|\d ?(cm|kisilik)\b/;

/** False for a cost, a dealer's, discounted, or old price, a surcharge, and a number that is no price. */
export function mayBeVariantPrice(title: string): boolean {
  const key = titleKey(title);
  return !OTHER_PRICE.test(key) && !NO_PRICE.test(key) && !currenciesIn(title).includes("other");
}

export function namesPrice(title: string): boolean {
  return /[₺€$£]/.test(title) || PRICE_WORD.test(titleKey(title));
}

export function namesVariant(title: string): boolean {
  return [FABRIC, TOP, MATERIAL, SIZE_TEXT].some((words) => words.test(foldText(title)));
}

/** 0 for a title that names none. */
export function yearOf(title: string): number {
  return Number(/\b20\d\d\b/.exec(title)?.[0] ?? 0);
}

/** Of several prices for one thing, the one that sorts last is the newest, without KDV, and before any discount. */
export function priceKind(title: string): string {
  const key = titleKey(title);
  return [yearOf(title), /\b(yeni|guncel)\b/.test(key), !statesVat(title), !/\bnet\b/.test(key)].join();
}

/** A title without the words that any price may have: `Mermer` of `Mermer Fiyatı (TL)`. */
export function labelOf(title: string): string {
  const words = title
    .replace(/% ?\d+|\d{1,2}[./]\d{1,2}[./]20\d\d/g, "")
    .split(/[\s()]+/)
    .filter((word) => !foldedWords(word).every((folded) => PLAIN_WORD.test(folded)));
  return asValue(words.join(" "));
}

/** A column's title as buyers should read it: `Tabla` of `TABLA SEÇENEKLERİ`. */
export function axisName(title: string): string {
  const name = asAxis(title.replace(TITLE_JOINT, " ")).replace(
    /\p{Lu}{3,}/gu,
    (word) => word.charAt(0) + word.slice(1).toLocaleLowerCase("tr"),
  );
  return name.replace(/ seçenekleri$/i, "");
}

/** The axis that these price columns make, and each one's value on it. */
export function axisOfPrices(titles: string[]): { axis: string; values: string[] } {
  const parts = titles.map((title) => title.split(TITLE_JOINT).map(labelOf));
  const [group = ""] = parts[0] ?? [];
  const isGrouped = parts.every(([upper, lower]) => upper === group && lower);
  const values = parts.map(
    (labels) =>
      labels
        .slice(isGrouped ? 1 : 0)
        .join(" ")
        .trim() || t("sheet:variants.standard"),
  );
  const all = foldText(values.join(" "));
  const guess = SIZE_TEXT.test(all) ? "size" : TOP.test(all) ? "top" : FABRIC.test(all) ? "fabric" : null;
  const guessed = t(guess ? `sheet:shapes.axes.${guess}` : "sheet:variants.anyAxis");
  return { axis: (isGrouped && axisName(group)) || guessed, values };
}

// All words here are folded: lower case, with no diacritics.
import { stemsOf } from "~/features/catalogue/search/word-matching";
import { foldText } from "~/lib/turkish-text";

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** What is bought. They tell where an item starts and what it is, whether or not the catalogue has one. */
const GOODS = setOf(`
  sandalye iskemle masa koltuk kanepe sedir berjer tabure sehpa sezlong semsiye puf bank banko loca salincak hamak
  komodin yatak karyola baza baslik dolap gardirop sifonyer konsol dresuar raf kitaplik vitrin unite tezgah kursu
  bagajlik valizlik askilik portmanto vestiyer minibar ayna lamba lambader abajur aplik avize hali kilim perde ortu
  minder yastik kirlent kilif saksi paravan separator seperator pergola tente kasa kova araba panel tablo ranza
  tablasi ayagi
  chair chairs armchair armchairs table tables sofa sofas stool stools bench benches banquette banquettes lounger loungers
  sunbed sunbeds parasol parasols umbrella umbrellas bed beds headboard headboards wardrobe wardrobes desk desks cabinet
  cabinets shelf shelves mirror mirrors lamp lamps rug rugs cushion cushions pouf poufs ottoman ottomans nightstand nightstands`);

const GOODS_STARTS = new Set([...GOODS].map((word) => word.slice(0, 3)));

/** Those that a building has many of. */
const ROOMS = setOf(
  "oda suit suite villa bungalov daire apart room rooms bedroom bedrooms suites villas apartment apartments kabana",
);

const PLACES = setOf(`
  lobi lobby teras restoran restaurant lokanta salon bahce havuz bar kafe cafe kafeterya resepsiyon koridor balkon ofis
  buro spa kat blok alan mekan giris plaj sahil iskele lounge mutfak yemekhane avlu veranda cati roof banyo hol fuaye
  kutuphane bolum pastane hamam fitness sube
  terrace garden pool poolside beach reception corridor balcony office floor hall entrance courtyard rooftop library area`);

const COLOURS = setOf(`
  siyah beyaz gri antrasit fume kahve kahverengi bej krem ekru kirmizi bordo pembe mor turuncu sari hardal yesil haki
  mavi lacivert turkuaz altin gold gumus vizon taba ceviz mese kayin venge naturel
  black white grey gray anthracite brown beige cream red burgundy pink yellow mustard green blue navy walnut oak beech natural`);

const CLOSINGS = `tesekkur tesekkurler tsk tskler sagol sagolun saygilar saygilarimla saygilarimizla sevgiler selamlar thanks thank regards sincerely`;

/** Words of a conversation, which say nothing about an item. */
const TALK = setOf(`
  ${CLOSINGS} merhaba merhabalar meraba mrb mrh slm sa selam selamun selamunaleykum aleykum gunaydin iyi gunler aksamlar
  geceler calismalar hayirli isler kolay gelsin sayin yetkili hocam abi usta bey hanim ederim ederiz eder dilerim dileriz
  simdiden cok rica ricam lutfen ltf acaba acil tamam ok evet peki pardon ben biz bana bize bizim benim siz size sizden
  sizde lazim gerek gerekli gerekiyor ihtiyac ihtiyaci ihtiyaclar var olsun olacak olur olarak olmak uzere mi mu
  fiyat fiyati fiyatlar fiyatlari fiyatini fiyatlarini teklif teklifi bilgi bilgisi hakkinda siparis nedir ne kadar kac
  para liste listesi asagida asagidaki asagidakiler soyle su sunlar sunlari sunlardan sundan bu bunlar bunlara bundan
  urun urunu urunler urunleri urunlere urunden almak vermek alalim ekleyelim ekleyin ayrica de da ve ile icin birde
  yaklasik ortalama toplam toplamda daha yine yeter yeterli bi lazimda lazimdi almayi ayir ayirin gonder gonderin sekilde
  hello hi dear sir madam good morning afternoon kind best you we i us me our my your would could like need want please
  send quote quotation price prices for the a an of in and also following below about`);

/** A verb with its person, a question's ending, or "our" and "your". */
const SPOKEN =
  /[iu]yor(uz|um|d[iu][km]|l[ae]r|sunuz)?$|[ae]c[ae]g[iu][zm]$|^m[iu](y[iu][mz]|s[iu]n([iu]z)?)$|..[mn][iu]z(d[ae]n?|[aeiu]|[iu]n)?$|^(al|ver|gonder|ilet|yaz|at|yap|ed|don|ogren|cikar)[ae]bilir|(sevinirim|seviniriz|isterim|isteriz|beklerim|bekleriz|istedim|istedik)$/;
/** Names that only look so. */
const UNSPOKEN = /deniz|temiz|kirmizi|filiz|yildiz|bronz|galvaniz|^(domuz|omuz)/;

const CLOSING = new RegExp(`\\b(${CLOSINGS.replaceAll(" ", "|")}|iyi calismalar)\\b`);

/** The text folded letter for letter, so that a place in one is the same place in the other. */
export function plainOf(text: string): string {
  return text.replace(/[^ -@[-~]/g, (letter) => {
    const plain = SIGNS[letter] ?? foldText(letter);
    return plain.length === 1 ? plain : letter;
  });
}

const SIGNS: Record<string, string> = {
  "×": "x",
  "✕": "x",
  "✖": "x",
  "–": "-",
  "—": "-",
  "‑": "-",
  "−": "-",
  "’": "'",
  "‘": "'",
  "´": "'",
  "⌀": "ø",
  "∅": "ø",
};

export function wordsIn(plain: string): string[] {
  return plain.replace(/(?<=[\p{L}\d])'\p{L}+/gu, "").match(/[\p{L}\d]+/gu) ?? [];
}

/** "minderli" describes a chair, while "minderi" is a cushion. */
export function isGood(word: string): boolean {
  if (!GOODS_STARTS.has(word.slice(0, 3))) return false;
  return GOODS.has(word) || (!/l[iu]$/.test(word) && stemsOf(word).some((stem) => GOODS.has(stem)));
}

export function namesGood(plain: string): boolean {
  return wordsIn(plain).some(isGood);
}

export function hasCode(plain: string): boolean {
  return /\b[a-z]{2,6}[-_.]?\d{2}|https?:/.test(plain);
}

export function isRoom(word: string): boolean {
  return ROOMS.has(word.replace(/(l[ae]r)?(s?[iu])?$/, "")) || ROOMS.has(word);
}

export function isPlace(word: string): boolean {
  const stems = [
    word,
    word.replace(/l[ae]r[iu]?$/, ""),
    word.replace(/[iu]$/, ""),
    word.replace(/s[iu]$/, ""),
  ];
  return isRoom(word) || stems.some((stem) => PLACES.has(stem));
}

export function isColour(word: string): boolean {
  return COLOURS.has(word) || stemsOf(word).some((stem) => COLOURS.has(stem));
}

export function isTalk(word: string): boolean {
  return TALK.has(word) || (SPOKEN.test(word) && !UNSPOKEN.test(word));
}

export function isClosing(plain: string): boolean {
  return CLOSING.test(plain);
}

/** Without the punctuation that is left at its ends when something is cut from a text. */
export function tidy(text: string): string {
  return text
    .replace(/\( ?\)/g, "")
    .replace(/\s+/g, " ")
    .replace(/^[ ,;:.=>→–—/|!?+-]+/, "")
    .replace(/(?<![ ,;:.=>→–—/|!?+(-])[ ,;:.=>→–—/|!?+(-]+$/, "");
}

/** Without the talk at either end: "bize sandalye lazım" is "sandalye". */
export function withoutTalk(text: string): string {
  const tokens = text.split(" ");
  const plain = plainOf(text).split(" ");
  // The verb of a question: "yazar mısınız".
  const isAsked = (at: number): boolean =>
    /[aeiu]r$/.test(plain[at] ?? "") &&
    /^m[iu](s[iu]n|y[iu]|\b)/.test(plain[at + 1] ?? "") &&
    !namesGood(plain[at] ?? "") &&
    plain[at] !== "mermer";
  const counts = (_: string, at: number): boolean => !isAsked(at) && !wordsIn(plain[at] ?? "").every(isTalk);
  const first = tokens.findIndex(counts);
  return first < 0 ? "" : tidy(tokens.slice(first, tokens.findLastIndex(counts) + 1).join(" "));
}

import { quantitySpan } from "./amounts";
import { basketEntry, opensBasket } from "./basket-message";
import { clausesOf, sentencesOf } from "./clauses";
import { BLANK_WISH, skip, type Entry } from "./entry";
import { headingOf } from "./headings";
import { PHONE } from "./other-numbers";
import { entriesOfClause } from "./wish";
import { hasCode, namesGood, plainOf, tidy, withoutTalk } from "./words";

const BULLET = /^(?:[-–—•·▪◦●○■►➤→✓✔>+\uF0B7]+|\*(?= )|\*(?!.*\*))\s*/u;
const EMOJI = /\d\uFE0F?\u20E3|(?!✖)[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F\u200D]/gu;
const NUMBERING = /^(?:\d{1,3}(?:-?\)|\.(?!\d| ?(?:kat|blok|etap)))-?|[a-z]\)|[a-z]\.(?= ))\s*/i;
const DASHED = /^(\d{1,3})(?: ?- |-(?=\D))/;
/** WhatsApp's bold and italics, a Markdown heading, or a title between rules. */
const EMPHASIS = /^(?:[*_]{1,2}([^*_]+)[*_]{1,2}(:?)|#{1,4} (.+)|[=-]{2,9} ?([^=-]+?) ?[=-]{2,9})$/;
const CONTACT =
  /^(?:tel|telefon|gsm|cep|faks|fax|e-?posta|e-?mail|mail|web|adres|kimden|kime|konu|tarih|firma|proje|musteri|hazirlayan|vergi \w+)\b ?[:.]|\w@\w|\b(?:mah|cad|sok|ltd|sti)\.|\b(?:mahallesi|caddesi)\b|\ba\.s\b|iphone'umdan|^sent from/;
const REMARK = /^(?:not|notlar|teslimat|teslim\w* ?\w*|termin|odeme|butce) ?:/;
const DETAIL = /^(?:renk|rengi|olcu|olcusu|ebat|kumas|ayak|tabla|malzeme|kod|urun kodu) ?: ?(?=\S)/;

/** Reads line after line of one list, whose numbering it follows. */
export function lineReader(): (line: string, isBold?: boolean) => Generator<Entry, void, void> {
  let counted = 0;
  let isInBasket = false;
  const withoutNumber = (line: string): string => {
    const [dashed, number] = DASHED.exec(line) ?? [];
    if (!dashed) return line.replace(NUMBERING, "");
    const rest = line.slice(dashed.length);
    const kind = quantitySpan(rest.slice(0, 200))?.kind;
    // Otherwise it is the quantity: "12 - Kavis sandalye".
    if (Number(number) !== counted + 1 && Number(number) !== 1 && (!kind || kind === "bare"))
      return `${number} ${rest}`;
    counted = Number(number);
    return rest;
  };

  return function* (written, isBold = false): Generator<Entry, void, void> {
    isInBasket ||= opensBasket(written);
    const ours = basketEntry(written, isInBasket);
    if (ours) return yield ours;
    const bare = written.replace(EMOJI, " ").replace(/\s+/g, " ").trim();
    const emphasised = EMPHASIS.exec(bare)?.slice(1).join("");
    const unmarked = (emphasised ?? bare)
      .replace(BULLET, "")
      .replace(/(?<![\p{L}\d] ?)\*(\S[^*]{0,80})\*/gu, "$1");
    const line = withoutNumber(unmarked);
    if (/[\p{L}\d]/u.test(line)) yield* entriesOfLine(line, isBold || emphasised !== undefined);
  };
}

function* entriesOfLine(line: string, isBold: boolean): Generator<Entry, void, void> {
  const plain = plainOf(line);

  if (REMARK.test(plain)) return yield skip(line, "talk");
  const isThing = namesGood(plain) || /\d ?(adet|tane)\b/.test(plain);
  if (!isThing && (CONTACT.test(plain) || (plain.search(PHONE) >= 0 && !hasCode(plain))))
    return yield skip(line, "signature");
  const detail = DETAIL.exec(plain);
  if (detail) return yield { ...BLANK_WISH, text: line, details: line.slice(detail[0].length) };

  const sentences = sentencesOf(line);
  for (const sentence of sentences) {
    const hasColon = sentence.endsWith(":");
    const isFor = plainOf(sentence).endsWith(" icin");
    const heading = headingOf(sentence, hasColon || (isBold && !quantitySpan(sentence)?.unit));
    if (heading && (sentences.length === 1 || hasColon || isFor)) yield heading;
    else if (withoutTalk(sentence) === "") yield skip(sentence, "talk");
    else yield* entriesOfSentence(sentence, sentences.length > 1);
  }
}

function* entriesOfSentence(sentence: string, isInProse: boolean): Generator<Entry, void, void> {
  // "2 komodin ve 1 berjer, 30 oda için"
  const comma = sentence.lastIndexOf(", ");
  const ending = tidy(sentence.slice(comma + 1));
  const heading =
    comma > 0 && plainOf(ending).endsWith(" icin") && !sentence.endsWith(":") && headingOf(ending, false);
  if (heading) yield heading;

  const hasColon = sentence.endsWith(":");
  for (const clause of clausesOf(heading ? sentence.slice(0, comma) : sentence)) {
    for (const entry of entriesOfClause(clause)) {
      if (entry.type !== "wish" || entry.quantityDoubt !== "missing") yield entry;
      // "Sandalyeler:" opens a group of items, and is none itself.
      else if (hasColon && /l[ae]r[iu]?$/.test(plainOf(clause))) yield skip(clause, "title");
      else yield hasColon || isInProse ? { ...entry, orSkip: "talk" } : entry;
    }
  }
}

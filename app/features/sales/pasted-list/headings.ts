import { currentLanguage } from "~/lib/language";
import { spansIn } from "./amounts";
import { ROOM, type Heading } from "./entry";
import { valueOf } from "./numerals";
import {
  hasCode,
  isGood,
  isPlace,
  isRoom,
  isTalk,
  namesGood,
  plainOf,
  tidy,
  withoutTalk,
  wordsIn,
} from "./words";

const MAX_WORDS = 6;
const MAX_LENGTH = 120;
/** What may follow a place's own word: "Havuz Başı", "Oda Tip A", "Lobi Mobilyaları". */
const AFTER_PLACE = /^(basi|kenari|onu|tarafi|kismi|tipi?|no|\d+|[a-z]|mobilyalari)$/;
const TIMES = /(?: [x*] ?|[-:,(] ?(?=\d+ (?:oda|suit|villa)))(\d[\d.]*)(?: (?:adet|oda|suit|villa))?\)?$/;
/** "Her odaya", "Oda başına", "40 odanın her birine", "40 odalı otelimiz için her odaya". */
const EACH_ROOM =
  /^(?:(\d+) odanin her biri(?:ne|nde| icin)|(?:\D*(\d+) odali\D*)?(?:her (?:bir )?oda(?:ya|da| icin)|oda basina?))\b:? ?/;
const EACH = /^her (?:bir )?|(?:,? her (?:biri?|oda)\w*(?: icin)?| (?:oda )?basina?(?: icin)?)$/g;

/**
 * The area that a text names, with its multiplier. Unless it `isMarked` as a heading, by a colon or bold letters, it
 * must name a place.
 */
export function headingOf(text: string, isMarked: boolean): Heading | null {
  if (text.length > MAX_LENGTH) return null;
  const [eachRoom, after] = eachRoomHeading(text) ?? [];
  if (eachRoom && tidy(after ?? "") === "") return eachRoom;
  const whole = tidy(text.replace(/\((her birinde|her odada|oda başına)\)/i, "$1"));
  if (isMarked && /^diger( urunler|leri)?$/.test(plainOf(whole)))
    return { type: "heading", text, name: "", multiplier: null };
  const blanked = plainOf(whole).replace(EACH, (each) => " ".repeat(each.length));
  const kept = whole.slice(blanked.search(/\S|$/), blanked.trimEnd().length);
  // Taken first, because "Tip 1 x 20" reads like a size.
  const times = TIMES.exec(plainOf(kept));
  const span = times ? undefined : spansIn(kept).find(({ kind }) => kind !== "bare" && kind !== "measure");
  const rest = span ? `${kept.slice(0, span.from)} ${kept.slice(span.to)}` : kept.slice(0, times?.index);
  const name = withoutTalk(tidy(rest));
  const words = wordsIn(plainOf(name));
  const last = words.findLast((word) => !AFTER_PLACE.test(word)) ?? "";
  const namesPlace = isPlace(last) && !words.some(isGood) && !/mini ?bar/.test(plainOf(name));
  if (
    name === "" ||
    words.length > MAX_WORDS ||
    words.some((word) => !["ve", "and", "a"].includes(word) && isTalk(word))
  )
    return null;
  if (!namesPlace && (!isMarked || hasCode(plainOf(name)) || words.some(isGood))) return null;
  // "1 adet resepsiyon" is a desk.
  const isCounted = span && !/^[x×*]/i.test(kept.slice(span.from)) && !isRoom(last);
  if (isCounted && !isMarked && !plainOf(whole).endsWith(" icin")) return null;
  return {
    type: "heading",
    text,
    name: name.charAt(0).toLocaleUpperCase(currentLanguage()) + name.slice(1),
    multiplier: times?.[1] ? valueOf(times[1]) : (span?.value ?? null),
    isPerRoom: kept !== whole,
  };
}

/** The area that opens a sentence, and the rest: "Lobi: 2 kanepe", "Teras için 10 masa", "Lobiye 2 kanepe". */
export function openingHeading(text: string): [Heading, string] | null {
  const plain = plainOf(text.slice(0, MAX_LENGTH));
  const marked = /^([^:]+?)(?: icin:?|:| -(?= \d+ \D)) (?:de |da |ise )?/.exec(plain);
  if (marked) {
    const heading = headingOf(`${text.slice(0, marked[1]?.length)} için`, false);
    if (heading) return [heading, text.slice(marked[0].length)];
  }
  // A dative or locative ending, which the area's name does without.
  const ended =
    /^((?:\w+ ){0,2}?[a-z]+?)'?(?:[yn]?[ae]|n?[dt][ae]) (?:de |da |ise )?(?=\d|\w+ (?:adet|tane))/.exec(
      plain,
    );
  const isPlain = isPlace(wordsIn(ended?.[0] ?? "").at(-1) ?? "");
  if (!ended || isPlain) return null;
  // The n may be the word's own: "Restorana", but "Bahçesine".
  const stem = ended[1]?.length ?? 0;
  const heading =
    headingOf(text.slice(0, stem), false) ??
    (plain[stem] === "n" && headingOf(text.slice(0, stem + 1), false));
  return heading ? [heading, text.slice(ended[0].length)] : null;
}

/** The rooms that open a sentence about each of them, and the rest. */
export function eachRoomHeading(text: string): [Heading, string] | null {
  const [opening, count, otherCount] = EACH_ROOM.exec(plainOf(text.slice(0, MAX_LENGTH))) ?? [];
  if (!opening || namesGood(opening)) return null;
  const rooms = count ?? otherCount;
  const multiplier = rooms ? Number(rooms) : null;
  const heading: Heading = {
    type: "heading",
    text: text.slice(0, opening.length).trim(),
    name: ROOM,
    multiplier,
    isPerRoom: true,
  };
  return [heading, text.slice(opening.length)];
}

/** The area that closes an item, and the rest: "4 berjer (lobi için)". */
export function closingArea(text: string): [string, string] | null {
  const found = /[ (]+(\w+) icin\)?$/.exec(plainOf(text));
  const heading = found && headingOf(text.slice(found.index).replace(/[()]/g, ""), false);
  return heading ? [heading.name, text.slice(0, found.index)] : null;
}

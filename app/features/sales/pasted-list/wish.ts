import { amountOf, MISSING, quantitySpan, spansIn } from "./amounts";
import { BLANK_WISH, skip, type Entry, type Wish } from "./entry";
import { closingArea, eachRoomHeading, headingOf, openingHeading } from "./headings";
import { LINK } from "./other-numbers";
import { hasCode, isTalk, namesGood, plainOf, tidy, withoutTalk, wordsIn } from "./words";

const FOR_EACH =
  /^(?:her (?:bir )?\w+(?: icin)?|\w+ basina?) (?=\d|\w+ (?:adet|tane)|(?:bir|iki|uc|dort)(?:s?er|er)? )/;
const NOTE = /[ ,(-]+not ?: ?/;

/** One clause: an item with what opens it, or talk. */
export function entriesOfClause(clause: string): Entry[] {
  const [rooms, rest = ""] = eachRoomHeading(clause) ?? [];
  if (rooms && withoutTalk(rest) !== "") return [rooms, { ...wishOf(rest, clause), total: undefined }];
  const each = FOR_EACH.exec(plainOf(clause));
  if (each) {
    // So many for each table is no total.
    const wish = { ...wishOf(clause.slice(each[0].length), clause), total: undefined };
    return [namesGood(each[0].replace(/y?[ae] $/, "")) ? { ...wish, ...amountOf(NaN, wish.unit) } : wish];
  }
  const opening = openingHeading(clause);
  if (opening && withoutTalk(opening[1]) !== "")
    return [{ ...opening[0], isInSentence: true }, ...entriesOfClause(opening[1])];
  const start = preambleLength(clause);
  if (start > 0)
    return [skip(clause.slice(0, start).trim(), "talk"), ...entriesOfClause(clause.slice(start))];
  const heading = plainOf(clause).endsWith(" icin") && headingOf(clause, false);
  if (heading) return [heading];
  return [withoutTalk(clause) === "" ? skip(clause, "talk") : wishOf(clause)];
}

/** The talk before a quantity: "Yeni açacağımız otel için 40 sandalye". */
function preambleLength(clause: string): number {
  const plain = plainOf(clause);
  let length = 0;
  for (const { 0: token, index } of plain.matchAll(/\S+ /g)) {
    if (namesGood(token) || hasCode(token)) break;
    const words = wordsIn(token);
    if (words.length === 0 || !words.every(isTalk)) continue;

    const rest = clause.slice(index + token.length);
    const opens = spansIn(rest.slice(0, 60))[0]?.from === 0 || openingHeading(rest) !== null;
    if (opens && (length === 0 || !quantitySpan(clause.slice(length, index).trim())?.unit))
      length = index + token.length;
    if (opens && openingHeading(rest)) break;
  }
  return length;
}

export function wishOf(words: string, text = words): Wish {
  const noted = NOTE.exec(plainOf(words));
  const note = noted ? tidy(words.slice(noted.index + noted[0].length).replace(/\)$/, "")) : "";
  const said = words.slice(0, noted?.index);
  const [area, placed] = closingArea(said) ?? [undefined, said];
  const whole = withoutTalk(placed);
  const span = quantitySpan(whole);
  const amount = span ? amountOf(span.value, span.unit) : MISSING;
  const name = span
    ? withoutTalk(tidy(`${tidy(whole.slice(0, span.from))} ${tidy(whole.slice(span.to))}`))
    : whole;
  const wish: Wish = { ...BLANK_WISH, ...amount, text, name, note, area };

  const [summed] = spansIn(/\btoplam(?:da)?:? (.*)/.exec(plainOf(said))?.[1] ?? "");
  if (summed?.from === 0 && summed.value === amount.quantity) wish.total = amount.quantity;
  if (span && span.kind !== "count" && span.kind !== "measure") {
    const number = /\d+/.exec(whole.slice(span.from, span.to))?.[0];
    if (number) wish.bare = { number, whole, yieldsTo: span.kind === "bare" ? "name" : "code" };
  }
  const plain = plainOf(name.replace(LINK, ""));
  const talks = (part: string): boolean =>
    wordsIn(part).some((word) => !/^(ve|ile|icin)$/.test(word) && isTalk(word));
  const isSpoken =
    namesGood(plain) || hasCode(plain) ? !span && talks(plain) : talks(plainOf(said)) || plain === "";
  // "Bir sorum olacak" counts nothing, while "3 puf lazım" and "3 zigon lazım" do.
  const isCounted =
    span &&
    (span.kind === "count" ||
      span.unit !== null ||
      (wish.bare && name !== "" && wordsIn(plain).length < 3 && span.kind !== "bare"));
  if (isSpoken && !isCounted) wish.orSkip = "talk";
  return wish;
}

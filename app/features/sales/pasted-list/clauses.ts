import { isInBrackets, quantitySpan, spansIn, type Span } from "./amounts";
import { openingHeading } from "./headings";
import { assertWithin } from "./limits";
import { LINK } from "./other-numbers";
import { hasCode, isTalk, namesGood, plainOf, tidy, withoutTalk, wordsIn } from "./words";

const SENTENCE_END =
  /(?<=[\p{L})]{4}|\d{2})(?<!adet|takim|tane)\. (?!kat|blok)|(?<=adet|takim|tane)\. (?=\d)|[!?]+ /gu;
const JOINT = /(?<!\d),|,(?!\d)|;| [+/|&] | (?:ve|and|ile|ayrica|bir de|birde|arti) /g;

/** A text's pieces between the matches of `pattern`, which count neither in brackets nor in links. */
function cutAt(text: string, pattern: RegExp): { from: number; to: number }[] {
  const plain = plainOf(text).replace(LINK, (link) => link.replace(/[,;](?!$)/g, "#"));
  const pieces = [];
  let from = 0;
  for (const { 0: joint, index } of plain.matchAll(pattern)) {
    if (isInBrackets(plain, index)) continue;
    pieces.push({ from, to: index });
    from = index + joint.length;
  }
  return [...pieces, { from, to: text.length }].filter(({ from, to }) => text.slice(from, to).trim());
}

export function sentencesOf(line: string): string[] {
  return cutAt(line, SENTENCE_END).map(({ from, to }) => line.slice(from, to));
}

/** A sentence's items, and the talk between them. A piece without a quantity, such as a finish, stays with its item. */
export function* clausesOf(sentence: string): Generator<string> {
  let open: { from: number; to: number; isBare: boolean } | undefined;
  let waiting: { from: number; to: number } | undefined;
  const close = function* (): Generator<string> {
    const [first, last] = [open ?? waiting, waiting ?? open];
    [open, waiting] = [undefined, undefined];
    if (first && last) yield* runTogether(tidy(sentence.slice(first.from, last.to)));
  };

  for (const { from, to } of cutAt(sentence, JOINT)) {
    assertWithin("item", to - (waiting?.from ?? from));
    const piece = tidy(sentence.slice(from, to));
    const core = withoutTalk(piece);
    const span = quantitySpan(core);
    const plain = plainOf(core);
    const isThing = namesGood(plain) || hasCode(plain);
    const isSize =
      open &&
      span &&
      (span.kind === "measure" ? core.length === span.to - span.from : span.kind === "bare" && !open.isBare);
    if (!span || (isSize && !isThing)) {
      const isChat = !isThing && (core === "" || (!open && !waiting && wordsIn(plainOf(piece)).some(isTalk)));
      // "Sandalye, masa ve sedir"
      const isAnother =
        isThing &&
        !open &&
        waiting &&
        namesGood(plainOf(sentence.slice(waiting.from, waiting.to))) &&
        namesGood(plain);
      if (isChat || isAnother || openingHeading(piece)) yield* close();
      if (isChat) yield piece;
      else waiting = { from: waiting?.from ?? from, to };
      continue;
    }
    // What waits belongs to a quantity that closes its item: "Kavis sandalye, ceviz, 40 adet".
    const named = waiting && plainOf(sentence.slice(waiting.from, waiting.to));
    const isClosing =
      named !== undefined &&
      span.kind !== "leading" &&
      (span.to === core.length ? !isThing || !open : !isThing && !open);
    const start = isClosing && waiting && !(isThing && namesGood(named)) ? waiting.from : from;
    if (start !== from) waiting = undefined;
    yield* close();
    open = { from: start, to, isBare: span.kind === "bare" };
  }
  yield* close();
}

/** Items with nothing between them: "40 sandalye 10 masa", "sandalye 40 adet masa 10 adet". */
function runTogether(clause: string): string[] {
  assertWithin("item", clause.length);
  const plain = plainOf(clause);
  const spans = spansIn(clause).filter(({ kind, from }) => kind !== "measure" && !isInBrackets(plain, from));
  const isThing = (from: number, to?: number): boolean =>
    namesGood(plain.slice(from, to)) || hasCode(plain.slice(from, to));
  const [first] = spans;
  if (!first || spans.length < 2) return [clause];

  const quantityLeads = !isThing(0, first.from) || /(basina|^her \w+) $/.test(plain.slice(0, first.from));
  const edge = (span: Span): number => (quantityLeads ? span.from : span.to);
  const isCounted = spans.every(({ kind }) => kind === "count");
  if (!isCounted && !isThing(0)) return [clause];
  const cuts = [0];
  spans.forEach((span, nth) => {
    const next = spans[nth + 1];
    if (quantityLeads ? nth === 0 : !next) return;

    const isNamed = isCounted && /\p{L}{3}/u.test(withoutTalk(clause.slice(span.to, next?.from)));
    // "10 masa 110 mermer 4 adet" has one item, so only a thing on either side parts bare numbers.
    const isSize = !quantityLeads && span.kind === "bare" && next?.kind !== "bare";
    if (isThing(span.to, next?.from) && isThing(cuts.at(-1) ?? 0, span.from) ? !isSize : isNamed)
      cuts.push(edge(span));
  });
  return cuts.map((from, nth) => tidy(clause.slice(from, cuts[nth + 1])));
}

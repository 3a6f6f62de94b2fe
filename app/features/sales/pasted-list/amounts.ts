import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import { decimalsIn, type Unit } from "~/features/sales/quotes/units";
import { parseNumber } from "~/lib/numbers";
import { DIGITS, NUMERAL, valueOf } from "./numerals";
import { APART, blot, withoutOtherNumbers } from "./other-numbers";
import type { Amount } from "./reading";
import { namesGood, plainOf } from "./words";

const UNIT_WORDS: [string, Unit, number][] = [
  ["adet|adt|ad|tane|tn|pcs|pc|pieces|piece|units", "piece", 1],
  ["takim|tkm|tk|sets|set", "set", 1],
  ["duzine|dozen", "piece", 12],
  ["deste", "piece", 10],
  [String.raw`cift(?! \p{L}+l[iu]k?\b)`, "piece", 2],
  ["m2|mt2|sqm|metre ?kare", "squareMetre", 1],
  ["(?:metre|mt|m)[ ./]?tul|linear m", "runningMetre", 1],
  ["metres|meters|metre|mt|m", "metre", 1],
];
const UNIT_PATTERNS = UNIT_WORDS.map(
  ([words, ...rest]) => [new RegExp(`^(?:${words})\\.?$`, "u"), ...rest] as const,
);
const UNIT = String.raw`(?<unit>${UNIT_WORDS.map(([words]) => words).join("|")})(?![\p{L}\d]|-\d)\.?`;
const END = String.raw`(?![\p{L}\d#%]|[.,/-]\d)`;
const RANGE = String.raw`(?<least>\d+) ?(?:[-~/]|ila|veya|ya da) ?(?<number>\d+)`;

/** From the surest to the least sure. A `measure` is a size where something else is counted. */
const KINDS = ["count", "marked", "leading", "measure", "bare"] as const;

export interface Span {
  from: number;
  to: number;
  kind: (typeof KINDS)[number];
  /** NaN where it cannot be read. */
  value: number;
  unit: Unit | null;
}

const FORMS = (
  [
    [
      "count",
      String.raw`\b(?:adet|adedi|miktar|miktari|qty|quantity) ?[:=] ?(?<number>${NUMERAL})(?: ?${UNIT}|${END})`,
    ],
    ["count", String.raw`${APART}${RANGE} ?${UNIT}`],
    ["leading", String.raw`^${RANGE}(?= )`],
    [
      "count",
      String.raw`(?:(?<![\p{L}\d])[x*] ?|${APART}|(?<=\p{L}{5}-))(?<number>${NUMERAL})(?:'?s?[ae]r)? ?${UNIT}`,
    ],
    ["count", String.raw`^(?<number>${DIGITS}) ?[x*](?!l\b| ?\d+$)`],
    ["count", String.raw`(?:(?<![\p{L}\d])x|(?<!\d)\*) ?(?<number>${DIGITS})${END}`],
    ["count", String.raw`(?<=\p{L}-?\d+)[x*](?<number>[12]?\d)$`],
    ["count", String.raw`${APART}(?<number>${DIGITS})x(?= |$)`],
    ["marked", String.raw`[([](?<number>${DIGITS})[)\]]`],
    ["marked", String.raw`(?: -|(?<=\p{L})- |[:=→>]) ?(?<number>${DIGITS})(?=\.?$| - )`],
    ["leading", String.raw`^(?<number>${NUMERAL})(?:'?s?[ae]r)?(?= )`],
    ["bare", String.raw`${APART}(?<number>[1-9]\d*(?:\.\d{3})?)${END}`],
  ] as const
).map(([kind, source]) => [kind, new RegExp(source, "gu")] as const);

export const MISSING: Amount = { quantity: null, unit: null, quantityDoubt: "missing" };

/** Everything in a text that may be a quantity, in its order. */
export function spansIn(text: string): Span[] {
  const spans: Span[] = [];
  let rest = withoutOtherNumbers(plainOf(text.replace(/(?<!\p{L})ön(?!\p{L})/giu, "##")));
  for (const [kind, pattern] of FORMS) {
    for (const { 0: found, index: from, groups = {} } of rest.matchAll(pattern)) {
      const { least, number = "", unit: word = "" } = groups;
      const [unit, times] = unitOf(word) ?? [null, 1];
      if (least && !isRange(Number(least), Number(number))) continue;
      const to = from + found.length;
      const isMeasure = unit !== null && decimalsIn(unit) > 0;
      spans.push({
        from,
        to,
        kind: isMeasure ? "measure" : kind,
        value: least ? NaN : valueOf(number) * times,
        unit,
      });
      rest = rest.slice(0, from) + blot(found) + rest.slice(to);
    }
  }
  return spans.sort((a, b) => a.from - b.from);
}

function isRange(least: number, most: number): boolean {
  return least < most && most <= least * 2 + 1;
}

/** The one that is the item's quantity. Two that are as likely make it unreadable. */
export function quantitySpan(text: string): Span | undefined {
  const plain = plainOf(text);
  const all = spansIn(text).filter(
    ({ kind, from, to }) =>
      kind !== "bare" ||
      (from > 0 &&
        (to === text.length ||
          namesGood(plain.slice(0, from)) ||
          namesGood(/^ \S+/.exec(plain.slice(to))?.[0] ?? ""))),
  );
  // "2 takım (4 sandalye, 1 masa)"
  const outside = all.filter(({ kind, from }) => kind !== "bare" && !isInBrackets(text, from));
  const spans = outside.some(({ kind }) => kind !== "measure") ? outside : all;
  const kind = KINDS.find((each) => spans.some((span) => span.kind === each));
  const [first, ...others] = spans.filter((span) => span.kind === kind);
  if (kind === "bare") return spans.find(({ to }) => to === text.length) ?? (others[0] ? undefined : first);
  return first && others.length > 0 ? { ...first, to: first.from, value: NaN } : first;
}

export function isInBrackets(text: string, at: number): boolean {
  return at > 0 && text.lastIndexOf("(", at - 1) > text.lastIndexOf(")", at - 1) && text.includes(")", at);
}

/** A unit's word, and how many of that unit it is. */
export function unitOf(plain: string): [Unit, number] | undefined {
  const found = UNIT_PATTERNS.find(([pattern]) => pattern.test(plain));
  return found && [found[1], found[2]];
}

export function amountOf(value: number, unit: Unit | null): Amount {
  const isWhole = Number.isInteger(value) || (unit !== null && decimalsIn(unit) > 0);
  return value > 0 && value <= MAX_QUANTITY && isWhole
    ? { quantity: value, unit, quantityDoubt: null }
    : { quantity: null, unit, quantityDoubt: "unreadable" };
}

/** Of a sheet's quantity cell, with the cell of its unit. A unit such as "koli" holds an unknown number. */
export function amountIn(quantity: string, unit: string): Amount {
  const [named, times] = unitOf(plainOf(unit)) ?? [null, unit ? NaN : 1];
  if (quantity === "") return { ...MISSING, unit: named };
  const parsed = parseNumber(plainOf(quantity), 2);
  if ("value" in parsed) return amountOf(parsed.value * times, named);
  // In words, or with a unit of its own.
  const text = spansIn(quantity)[0]?.unit ? quantity : `${quantity} ${unit || "adet"}`;
  const [span] = spansIn(text);
  return span?.from === 0 && span.to === text.length ? amountOf(span.value, span.unit) : amountOf(NaN, named);
}

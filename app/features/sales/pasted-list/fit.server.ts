// How well one product answers an item's terms.
import { finishesIn, type Finish } from "~/features/catalogue/finishes/finish";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { WEIGHTS } from "~/features/catalogue/products/search-words.server";
import { asVariant } from "~/features/catalogue/products/variant";
import { finishChoices, type FinishChoice } from "./finish-choices";
import type { Doubt } from "./reading";
import { measures, sidesOf } from "./sizes";
import type { Likeness, Question, Term } from "./terms";
import { hasCode, isColour, isGood } from "./words";

/** A product with only the variants that the audience may see. */
export interface Sold {
  id: number;
  draft: ProductDraft;
  variants: Variant[];
  finishes: Finish[];
}

/** One way to sell a product, and the terms that speak against it. */
export interface Way extends Record<Doubt["kind"], Term[]> {
  variant: Variant | undefined;
  finishes: Finish[];
}

export interface Fit {
  product: Sold;
  /** The terms that are words of its name. */
  named: Term[];
  /** Those that it answers in any way. */
  explained: Term[];
  /** Its first word, such as Kavis, is among them. */
  namesModel: boolean;
  isWholeName: boolean;
  /** Its name has goods that the item does not: a berjer is listed under "Kanepeler", but is no kanepe. */
  isOtherGood: boolean;
  /** Those that fit equally well. */
  ways: [Way, ...Way[]];
}

export function fitOf(product: Sold, question: Question, variantId: number | null = null): Fit | null {
  const { terms, likeness, wordsOf } = question;
  const nameWords = wordsOf(product.draft.name);
  const byName = claimed(nameWords, terms, likeness);
  const named = [...byName.keys()];
  const free = terms.filter((term) => !byName.has(term));

  const variants = product.variants.filter(({ id }) => variantId === null || id === variantId);
  if (variants.length === 0 && product.draft.variants.length > 0) return null;
  const choices = new Map<string, FinishChoice[]>();
  const doubtOf = doubter(product, question, nameWords);
  const scored = (variants.length > 0 ? variants : [undefined]).flatMap((variant) => {
    const values = variant?.options.flatMap(wordsOf) ?? [];
    const byValue = claimed(values, free, likeness);
    const sides = asVariant(product.draft, variant);
    const left = free.filter((term) => !byValue.has(term));
    const key = `${variant?.finishIds.join()} ${left.map(({ from }) => from).join()}`;
    const made = finishesIn(product.finishes, variant?.finishIds);
    const offered = choices.get(key) ?? finishChoices(made, left, question);
    choices.set(key, offered);
    return offered.map(({ finishes, claims }) => {
      const way: Way = { variant, finishes, typo: [], lacking: [], leftover: [] };
      const chosen = [...values, ...finishes.flatMap(({ name }) => wordsOf(name))];
      for (const term of terms) {
        const found = byName.get(term) ?? byValue.get(term) ?? claims.get(term);
        if (found === "typo") way.typo.push(term);
        if (
          found ||
          term.isFiller ||
          measures(sides, term.word) ||
          chosen.some((word) => likeness(term, word))
        )
          continue;
        const doubt = doubtOf(term);
        // A second finish of one group is made, though it cannot be on the same line.
        const isSecond = offered.some((other) => other.claims.has(term));
        if (doubt) way[isSecond ? "leftover" : doubt].push(term);
      }
      // A value that is named whole, as "Mermer" is beside "Siyah Mermer", is the one meant.
      const whole = variant?.options.filter(
        (value) => claimed(wordsOf(value), free, likeness).size === wordsOf(value).length,
      );
      return { way, score: (whole?.length ?? 0) - 10 * (way.lacking.length + way.leftover.length) };
    });
  });
  const best = Math.max(...scored.map(({ score }) => score));
  const [first, ...others] = scored.filter(({ score }) => score === best).map(({ way }) => way);
  if (!first) return null;
  return {
    product,
    named,
    explained: terms.filter(
      (term) => !term.isFiller && !first.lacking.includes(term) && !first.leftover.includes(term),
    ),
    namesModel: named.some((term) => likeness(term, nameWords[0] ?? "") && !isGood(nameWords[0] ?? "")),
    isWholeName: named.length === nameWords.length,
    isOtherGood:
      nameWords.some(isGood) &&
      !named.some((term) => nameWords.some((word) => isGood(word) && likeness(term, word))),
    ways: [first, ...others],
  };
}

/** Each word takes the first term that is like it. */
function claimed(words: string[], terms: Term[], likeness: Question["likeness"]): Map<Term, Likeness> {
  const claims = new Map<Term, Likeness>();
  for (const word of words) {
    const term = terms.find((each) => !claims.has(each) && likeness(each, word));
    if (term) claims.set(term, likeness(term, word));
  }
  return claims;
}

/** What is wrong with a term that is no word of the name, nor of the chosen variant and finishes. */
function doubter(
  { id, draft, variants, finishes }: Sold,
  { likeness, wordsOf, weightOf, isFinish }: Question,
  nameWords: string[],
): (term: Term) => Doubt["kind"] | null {
  const labels = [...nameWords, ...[...draft.axes, ...finishes.map(({ group }) => group)].flatMap(wordsOf)];
  const values = [...variants.flatMap(({ options }) => options), ...finishes.map(({ name }) => name)];
  const choices = [...new Set(values)].flatMap(wordsOf);
  const doubtOf = (term: Term): Doubt["kind"] | null => {
    const isAmong = (words: string[]): boolean => words.some((word) => likeness(term, word));
    if (isAmong(labels)) return labels.some((word) => likeness(term, word) === "same") ? null : "typo";
    const weight = weightOf(term, id);
    const isMaterial = draft.material !== "" && isAmong(wordsOf(draft.material));
    const isChoice = isColour(term.word) || isFinish(term.word);
    // A finish is what the product is made of only if it comes in no other.
    if (isAmong(choices) || (isChoice && !(isMaterial && finishes.length === 0))) return "lacking";
    if (sidesOf(term.word).some((side) => side >= 20) || hasCode(term.word.slice(0, 12))) return "lacking";
    // At the code's weight it is a piece of the code, or else two words run together.
    const isFound =
      weight > 0 && !/^\d+$/.test(term.word) && (weight < WEIGHTS.code || term.readings.length > 0);
    if (isFound && term.isUnknown) return weight >= WEIGHTS.tags ? "typo" : "leftover";
    return isFound ? null : "leftover";
  };
  const doubts = new Map<Term, Doubt["kind"] | null>();
  return (term) => {
    if (!doubts.has(term)) doubts.set(term, doubtOf(term));
    return doubts.get(term) ?? null;
  };
}

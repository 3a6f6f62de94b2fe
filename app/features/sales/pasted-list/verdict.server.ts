import { WEIGHTS } from "~/features/catalogue/products/search-words.server";
import type { Fit } from "./fit.server";
import type { Question, Term } from "./terms";
import { isGood } from "./words";

/** A shorter word is one typo from too many others. */
const SURE_TYPO_LENGTH = 6;
/** From this weight on, a word says what a product is: its category, collection or tag. */
const KIND_WEIGHT = WEIGHTS.tags;

export interface Verdict {
  /** Best first. */
  fits: Fit[];
  /** The first is the product that was meant. */
  isSure: boolean;
}

/** Which of the products that share words with an item are worth offering, and whether one stands out. */
export function verdictOf(all: Fit[], { terms, weightOf }: Question): Verdict {
  const thing = thingOf(terms);
  const isThing = ({ named, product }: Fit): boolean =>
    thing !== undefined && (named.includes(thing) || weightOf(thing, product.id) >= KIND_WEIGHT);
  const isNamed = ({ named, namesModel }: Fit): boolean => namesModel || named.length > 1;
  const isKind = ({ explained, named, product, ways }: Fit): boolean =>
    ways[0].leftover.length === 0 &&
    (named.length > 0 || explained.some((term) => weightOf(term, product.id) >= KIND_WEIGHT));
  const scoreOf = (fit: Fit): number =>
    fit.explained.length * 10 +
    fit.named.length * 6 +
    Number(isThing(fit)) * 10 +
    Number(fit.namesModel) * 10 +
    Number(fit.isWholeName);

  const offered = all
    .filter((fit) => (thing ? isThing(fit) || isNamed(fit) : isNamed(fit) || isKind(fit)))
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  const [best] = offered;
  if (!best) return { fits: [], isSure: false };
  // Those that have no word of their own to speak for them only crowd the list.
  const isRival = (fit: Fit): boolean =>
    fit.explained.some((term) => !best.explained.includes(term)) ||
    (fit.explained.length === best.explained.length && (best.isOtherGood || !fit.isOtherGood));
  const fits = offered.filter(isRival);

  const { typo, leftover } = best.ways[0];
  const isGuess = best.explained.every((term) => typo.includes(term) && term.word.length < SURE_TYPO_LENGTH);
  const isLoose = thing ? !isThing(best) : best.named.length === 0;
  const isOutnumbered = leftover.length > (isNamed(best) ? 3 * best.named.length : 0) && !best.isWholeName;
  const standsOut = fits
    .slice(1)
    .every((other) =>
      other.explained.length === best.explained.length &&
      other.explained.every((term) => best.explained.includes(term))
        ? best.isWholeName && best.namesModel && !other.isWholeName
        : best.namesModel && !other.namesModel,
    );
  const isDoubtful =
    isGuess || isLoose || isOutnumbered || (!thing && best.named.length < 2 && leftover.length > 0);
  return { fits, isSure: standsOut && !isDoubtful };
}

/** What is wanted: the last of the first goods in a row, as the lamp is in "masa lambası". */
export function thingOf(terms: Term[]): Term | undefined {
  let at = terms.findIndex(({ word }) => isGood(word));
  while (at >= 0 && isGood(terms[at + 1]?.word ?? "") && terms[at + 1]?.from === (terms[at]?.to ?? 0) + 1)
    at++;
  return terms[at];
}

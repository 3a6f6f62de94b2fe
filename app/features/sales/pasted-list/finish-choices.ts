import type { Finish } from "~/features/catalogue/finishes/finish";
import { MAX_CANDIDATES } from "./limits";
import type { Likeness, Question, Term } from "./terms";

/** These alone name no finish. */
const SHADES = ["acik", "koyu", "mat", "parlak"];

export interface FinishChoice {
  /** At most one from each group. */
  finishes: Finish[];
  claims: Map<Term, Likeness>;
}

interface Mention extends Pick<FinishChoice, "claims"> {
  finish: Finish;
  score: number;
}

/** The ways to read some terms as finishes. There are several where "meşe" fits two, or one group is named twice. */
export function finishChoices(finishes: Finish[], free: Term[], question: Question): FinishChoice[] {
  const mentions = finishes
    .flatMap((finish) => mentionsOf(finish, free, question))
    .sort((a, b) => b.score - a.score);
  const choices = new Map<string, FinishChoice>();
  let tries = 0;
  const choose = (taken: Mention[], left: Mention[]): void => {
    const [best] = left;
    if (tries > MAX_CANDIDATES) return;
    if (!best) {
      tries++;
      const chosen = finishes.filter((finish) => taken.some((mention) => mention.finish === finish));
      const claims = new Map(taken.flatMap((mention) => [...mention.claims]));
      return void choices.set(chosen.map(({ id }) => id).join(), { finishes: chosen, claims });
    }
    for (const rival of left.filter((mention) => mention.score === best.score && clash(mention, best))) {
      choose(
        [...taken, rival],
        left.filter((mention) => !clash(mention, rival)),
      );
    }
  };
  choose([], mentions);
  return [...choices.values()];
}

function clash(a: Mention, b: Mention): boolean {
  return a.finish.group === b.finish.group || [...a.claims.keys()].some((term) => b.claims.has(term));
}

/** Each run of terms that are words of its name. A whole name counts for more, and so does its group's name beside it. */
function mentionsOf(finish: Finish, free: Term[], { terms, likeness, wordsOf }: Question): Mention[] {
  const [words, group] = [wordsOf(finish.name), wordsOf(finish.group)];
  const isGroup = (term: Term | undefined): boolean => !!term && group.some((word) => likeness(term, word));
  const mentions: Mention[] = [];
  for (let at = 0; at < terms.length; at++) {
    const [start, claims, unmet] = [at, new Map<Term, Likeness>(), new Set(words)];
    for (let term = terms[at]; term; term = terms[++at]) {
      const current = term;
      const word = [...unmet].find((each) => likeness(current, each));
      if (word === undefined) break;
      unmet.delete(word);
      claims.set(term, likeness(term, word));
    }
    if (claims.size === 0) continue;
    const label = isGroup(terms[start - 1]) ? 4 : isGroup(terms[at]) ? 2 : 0;
    const isTelling = (term: Term): boolean =>
      free.includes(term) &&
      (unmet.size === 0 || !(term.isFiller || SHADES.includes(term.word) || isGroup(term)));
    if ([...claims.keys()].some(isTelling))
      mentions.push({ finish, claims, score: label + (unmet.size === 0 ? 5 : 0) + claims.size * 8 });
    at--;
  }
  return mentions;
}

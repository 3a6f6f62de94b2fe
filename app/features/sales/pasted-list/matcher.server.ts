import { setImmediate as nextTurn } from "node:timers/promises";
import { finishesLabel } from "~/features/catalogue/finishes/finish";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { readShownProducts } from "~/features/catalogue/products/stored.server";
import { variantLabel } from "~/features/catalogue/products/variant";
import { stemsOf } from "~/features/catalogue/search/word-matching";
import { linePhotoId } from "~/features/sales/quotes/line-photo";
import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { findCode, getCodes } from "./codes.server";
import { cutTo, joined } from "./entry";
import { fitOf, type Fit, type Sold, type Way } from "./fit.server";
import { MAX_CANDIDATES } from "./limits";
import { withLinkRead } from "./links.server";
import type { Audience, Candidate, Doubt, Match } from "./reading";
import { openSearch } from "./shortlist.server";
import { likeness, termsOf, wordingOf, wordsOf, type Question, type Term } from "./terms";
import { thingOf, verdictOf, type Verdict } from "./verdict.server";

const NO_MATCH: Match = { kind: "none", candidates: [], hasMore: false };

/** One more than is shown, to know that there are more. */
const SHORTLIST = MAX_CANDIDATES + 1;
/** Any others go into the note unread. */
const MAX_TERMS = 60;
const DOUBTS: Doubt["kind"][] = ["typo", "lacking", "leftover"];

interface Sought {
  /** A sheet's cell, which is searched for a code first. */
  code: string;
  words: string;
  note: string;
  /** Nothing but its code finds it. */
  isExact?: boolean;
}

interface Matched extends Match {
  /** The words that found the first candidate: those of its code, and those of its name and variant. */
  by: Record<"code" | "name", string[]>;
}

/** Matches the items of one list, whose words and products it remembers. */
export async function openMatcher(
  app: App,
  audience: Audience,
): Promise<(sought: Sought) => Promise<Matched>> {
  const [codes, library, search] = [
    await getCodes(app),
    await getFinishes(app),
    await openSearch(app, audience),
  ];
  const finishNames = new Set(library.map(({ name }) => foldText(name)));
  const [stems, words] = [remembered(stemsOf), remembered(wordsOf)];
  const products = new Map<number, Sold>();

  const read = async (ids: number[]): Promise<void> => {
    for (const { id, draft } of await readShownProducts(
      app,
      ids.filter((each) => !products.has(each)),
    )) {
      const variants = draft.variants.filter(({ active }) => active || audience === "seller");
      const finishes = library.filter((finish) => draft.finishIds.includes(finish.id));
      if (draft.active || audience === "seller") products.set(id, { id, draft, variants, finishes });
    }
  };

  return async (sought) => {
    const said = await withLinkRead(app, sought.words, library, audience);
    const inCell = sought.code ? findCode(sought.code, codes, audience) : null;
    const coded = inCell ?? (sought.isExact ? null : findCode(said, codes, audience));
    const text = [inCell ? said : (coded?.rest ?? said), inCell?.rest ?? sought.code]
      .filter((part) => part.trim())
      .join(", ");
    const { terms, weightOf, best } = await search(firstTerms(text));
    const question: Question = {
      terms,
      weightOf,
      wordsOf: words,
      likeness: pairwise((term, known) => likeness(term, known, stems)),
      isFinish: (word) => stems(word).some((stem) => finishNames.has(stem)),
    };
    const fitsOf = async (wanted: { productId: number; variantId?: number | null }[]): Promise<Fit[]> => {
      await read(wanted.map(({ productId }) => productId));
      const fits: Fit[] = [];
      for (const { productId, variantId } of wanted) {
        const product = products.get(productId);
        if (product && product.variants.length > MAX_CANDIDATES) await nextTurn();
        const fit = product && fitOf(product, question, variantId);
        if (fit) fits.push(fit);
      }
      return fits;
    };
    const byWords = async (): Promise<Verdict> =>
      verdictOf(await fitsOf(best(SHORTLIST).map((productId) => ({ productId }))), question);

    let verdict: Verdict = {
      fits: await fitsOf(coded?.owners.slice(0, SHORTLIST) ?? []),
      isSure: coded?.owners.length === 1,
    };
    const [owner] = verdict.fits;
    if (!owner) verdict = sought.isExact ? verdict : await byWords();
    else if (!sought.isExact && contradicts(terms, owner)) {
      const others = (await byWords()).fits.filter(({ product }) => product !== owner.product);
      verdict = { fits: [...verdict.fits, ...others], isSure: false };
    }
    const [first] = verdict.fits;
    const code = owner ? (coded?.owners[0]?.code.match(/\d+/g) ?? []) : [];
    const values = first?.ways[0].variant?.options.flatMap(words) ?? [];
    const by = { code, name: [...code, ...(first?.named ?? []).map(({ word }) => word), ...values] };
    return { ...matchOf(verdict, (fit, way) => candidateOf(fit, way, text, terms, sought.note)), by };
  };
}

/** The words beside a code name another kind of thing. */
function contradicts(terms: Term[], { explained }: Fit): boolean {
  const thing = thingOf(terms);
  return thing !== undefined && !explained.includes(thing);
}

function firstTerms(text: string): Term[] {
  const terms = termsOf(text);
  const rest = terms[MAX_TERMS];
  return rest
    ? [...terms.slice(0, MAX_TERMS), { ...rest, to: text.length, word: "…", readings: [], isFiller: false }]
    : terms;
}

/** Each product gets one place before any gets a second. */
function matchOf({ fits, isSure }: Verdict, candidate: (fit: Fit, way: Way) => Candidate): Match {
  const offered = isSure ? fits.slice(0, 1) : fits;
  const all = offered.flatMap((fit, rank) => fit.ways.map((way, nth) => ({ fit, way, rank, nth })));
  if (all.length === 0) return NO_MATCH;
  const shown = all
    .toSorted((a, b) => a.nth - b.nth)
    .slice(0, MAX_CANDIDATES)
    .sort((a, b) => a.rank - b.rank);
  return {
    kind: !isSure ? "products" : all.length > 1 ? "variants" : "sure",
    candidates: shown.map(({ fit, way }) => candidate(fit, way)),
    hasMore: all.length > shown.length,
  };
}

function candidateOf(
  { product: { id, draft } }: Fit,
  way: Way,
  text: string,
  terms: Term[],
  note: string,
): Candidate {
  const { variant, finishes } = way;
  const wording = (some: Term[]): string => wordingOf(text, terms, new Set(some));
  return {
    productId: id,
    variantId: variant?.id ?? null,
    finishIds: finishes.map((finish) => finish.id),
    code: (variant ?? draft).code,
    name: draft.name,
    variant: variant ? variantLabel(draft.axes, variant.options) : "",
    finish: finishesLabel(finishes),
    photoId: linePhotoId(draft.photos, variant, finishes),
    isActive: draft.active && (variant?.active ?? true),
    note: cutTo(joined(wording([...way.lacking, ...way.leftover]), note), MAX_LINE_NOTE_LENGTH),
    doubts: DOUBTS.flatMap((kind) => (way[kind].length > 0 ? { kind, words: wording(way[kind]) } : [])),
  };
}

function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

function pairwise(compare: Question["likeness"]): Question["likeness"] {
  const ofTerm = remembered((term: Term) => remembered((known: string) => compare(term, known)));
  return (term, known) => ofTerm(term)(known);
}

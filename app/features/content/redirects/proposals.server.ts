import { setImmediate as nextTurn } from "node:timers/promises";
import { chunksOf } from "@database/bulk";
import { foldedWords } from "~/lib/turkish-text";
import { cachedUntilChange } from "~/platform/cache.server";
import { listLivePages, type LivePage } from "./pages.server";

export interface Proposal extends Pick<LivePage, "path" | "name"> {
  /** The address has its very slug, code or name. */
  isSure: boolean;
}

/** What the folders of an old address say about its page. */
const HINTS: [RegExp, LivePage["kind"][]][] = [
  [/kategori|categor|grup|etiket|tag/, ["categories", "collections"]],
  [/koleksiyon|collection|seri/, ["collections", "categories"]],
  [/urun|product|shop|magaza/, ["products", "categories"]],
  [/blog|haber|makale|news|\b20\d\d\b/, ["posts"]],
  [/proje|referans|portfol/, ["projects"]],
];
const SLUG = /^[a-z\d]+(-[a-z\d]+)*$/;
const PAGES_A_TURN = 1000;
const LEAST_SHARE = 0.5;

interface PageIndex {
  byAlias: Map<string, LivePage[]>;
  byWord: Map<string, LivePage[]>;
}

export const getPageIndex = cachedUntilChange(async (app): Promise<PageIndex> => {
  const index: PageIndex = { byAlias: new Map(), byWord: new Map() };
  const add = (map: Map<string, LivePage[]>, keys: string[], page: LivePage): void => {
    for (const key of new Set(keys)) if (key && !map.get(key)?.push(page)) map.set(key, [page]);
  };
  for (const chunk of chunksOf(await listLivePages(app), PAGES_A_TURN)) {
    await nextTurn();
    for (const page of chunk) {
      const words = foldedWords(page.name);
      const aliases = page.aliases.map((text) => (SLUG.test(text) ? text : foldedWords(text).join("-")));
      add(index.byAlias, [words.join("-"), ...aliases], page);
      add(index.byWord, words, page);
    }
  }
  return index;
});

/** By slug, code or name. Without `mayGuess` it gives only a sure one, which is much quicker. */
export function proposalFor({ byAlias, byWord }: PageIndex, key: string, mayGuess: boolean): Proposal | null {
  const folders = key
    .replace(/\?.*/, "")
    .replace(/(\/(page|sayfa)\/\d+|\/amp|\/feed|\.(html?|php|aspx?))$/, "")
    .split("/");
  const words = foldedWords(folders.pop() ?? "");
  if (words.length === 0 || (key.includes("?") && /^(index|default)$/.test(words.join()))) return null;
  const kinds = HINTS.find(([pattern]) => pattern.test(folders.join("/")))?.[1] ?? [];
  const propose = (pages: LivePage[], isSure: boolean): Proposal | null => {
    const hinted = kinds
      .map((kind) => pages.filter((page) => page.kind === kind))
      .find(({ length }) => length > 0);
    const slugged = (hinted ?? pages).filter(({ aliases }) => aliases[0] === words.join("-"));
    const [page, rival] = slugged.length > 0 ? slugged : (hinted ?? pages);
    const fits = hinted !== undefined || kinds.length === 0;
    return page
      ? { path: page.path, name: page.name, isSure: isSure && fits && (!rival || rival.kind === "fixed") }
      : null;
  };
  const exact = propose(byAlias.get(words.join("-")) ?? [], true);
  if (exact || !mayGuess) return exact;

  // A code or a name within a longer slug, the longest first.
  for (let length = Math.min(words.length - 1, 12); length > 1; length--)
    for (let at = 0; at + length <= words.length; at++) {
      const inner = propose(byAlias.get(words.slice(at, at + length).join("-")) ?? [], false);
      if (inner) return inner;
    }
  const shared = new Map<LivePage, number>();
  for (const word of new Set(words.slice(0, 12)))
    for (const page of byWord.get(word)?.slice(0, 500) ?? []) shared.set(page, (shared.get(page) ?? 0) + 1);
  const most = Math.max(0, ...shared.values());
  const best = [...shared]
    .flatMap(([page, total]) => (total === most ? page : []))
    .sort((a, b) => a.name.length - b.name.length);
  if (most > LEAST_SHARE * words.length) return propose(best, false);
  // A product that is gone is best served by its category.
  return folders.length > 1 ? guessOf(proposalFor({ byAlias, byWord }, folders.join("/"), false)) : null;
}

function guessOf(proposal: Proposal | null): Proposal | null {
  return proposal && { ...proposal, isSure: false };
}

import { readPublicCards, type ProductCardData } from "~/features/catalogue/listing/cards.server";
import { suggestProducts } from "~/features/catalogue/listing/listing.server";
import { listIds, publicProducts } from "~/features/catalogue/products/queries.server";
import { readShownProducts } from "~/features/catalogue/products/stored.server";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { similarIds } from "~/features/catalogue/search/ranking.server";
import { parseId } from "~/lib/ids";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { resolveAddress } from "~/platform/slugs.server";
import { MAX_COMPARED, type Comparison, type Suggestion } from "./comparison";
import { comparedRows, type Compared } from "./rows.server";

/** How many of an address's products are looked up. */
const MAX_NAMED = 12;
const SUGGESTED = 6;
/** Once there is a table, which they would push down a phone's screen. */
const SUGGESTED_ABOVE_TABLE = 3;

export async function readComparison(app: App, query: URLSearchParams): Promise<Comparison> {
  const addresses = query
    .getAll("products")
    .flatMap((list) => list.split(","))
    .map((address) => address.trim().toLowerCase())
    .filter(Boolean);
  const { cards, notes } = await readNamed(app, addresses);
  const shown = cards.slice(0, MAX_COMPARED);
  const stored = await readShownProducts(
    app,
    shown.map(({ id }) => id),
  );
  const compared = shown.flatMap((card) =>
    stored.filter(({ id }) => id === card.id).map(({ draft }) => ({ card, draft })),
  );
  return {
    products: compared.map(({ card }) => card),
    waiting: cards.slice(MAX_COMPARED).map(({ slug }) => ({ slug })),
    notes,
    rows: await comparedRows(app, compared),
    suggestions: compared.length < MAX_COMPARED ? await suggest(app, compared, searchText(query)) : [],
  };
}

/** An inactive product is as unknown as one that never was. */
async function readNamed(
  app: App,
  addresses: string[],
): Promise<{ cards: ProductCardData[]; notes: string[] }> {
  const named = await Promise.all(
    [...new Set(addresses)].slice(0, MAX_NAMED).map(async (address) => ({
      address,
      id: (await resolveAddress(app.db.read, "products", address)) ?? 0,
    })),
  );
  const cards = await readPublicCards(app, [...new Set(named.map(({ id }) => id))]);
  const found = named.filter(({ id }) => cards.some((card) => card.id === id));
  const renamed = cards.filter((card) =>
    found.some(({ id, address }) => id === card.id && address !== card.slug && !parseId(address)),
  );
  const waiting = cards.slice(MAX_COMPARED);
  const isRepeated =
    addresses.filter((each) => found.some(({ address }) => address === each)).length > cards.length;
  const notes = [
    found.length < named.length && t("compare:notes.missing", { total: named.length - found.length }),
    isRepeated && t("compare:notes.repeated"),
    renamed.length > 0 && t("compare:notes.renamed", { names: namesOf(renamed) }),
    waiting.length > 0 && t("compare:notes.waiting", { max: MAX_COMPARED, names: namesOf(waiting) }),
    new Set(addresses).size > MAX_NAMED && t("compare:notes.cut", { max: MAX_NAMED }),
  ];
  return { cards, notes: notes.filter((note) => note !== false) };
}

function namesOf(cards: ProductCardData[]): string {
  return cards.map(({ name }) => name).join(", ");
}

/** What was searched for, or else the first product's family and what is similar to it. */
async function suggest(app: App, compared: Compared[], search: string): Promise<Suggestion[]> {
  const isNew = (id: number): boolean => compared.every(({ card }) => card.id !== id);
  if (search !== "") {
    const found = await suggestProducts(app, search, SUGGESTED + compared.length);
    return found
      .filter(({ id }) => isNew(id))
      .slice(0, SUGGESTED)
      .map(({ slug, name, cover, code }) => ({ slug, name, cover, note: code }));
  }
  const [first] = compared;
  if (!first) return [];
  const { card, draft } = first;
  const limit = compared.length > 1 ? SUGGESTED_ABOVE_TABLE : SUGGESTED;
  const enough = limit + compared.length;
  const family = await listIds(
    publicProducts(app.db.read)
      .where("collectionId", "=", draft.collectionId ?? 0)
      .orderBy("sortKey")
      .limit(enough),
  );
  const similar = similarIds(await getProductIndex(app), { ...draft, id: card.id }, enough);
  const ids = new Set([...similar.filter(isNew).slice(0, Math.ceil(limit / 2)), ...family, ...similar]);
  return (await readPublicCards(app, [...ids].filter(isNew).slice(0, limit))).map(
    ({ id, slug, name, cover }) => ({
      slug,
      name,
      cover,
      note: t(family.includes(id) ? "compare:family" : "compare:similar"),
    }),
  );
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { listAdminProductIds, listAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { BLANK_DRAFT } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { matchWord, vocabularyOf } from "~/features/catalogue/search/vocabulary";
import { queryWords, stemsOf, withinOneTypo } from "~/features/catalogue/search/word-matching";
import { getWords } from "~/features/catalogue/search/words.server";
import { readMarket } from "~/features/pricing/prices/market.server";
import { publicPrice } from "~/features/pricing/prices/price";
import { sortKey } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import {
  actor,
  addCategory,
  addProduct,
  editProduct,
  listing,
  optionCounts,
  openTestApp,
} from "../support/app";
import { addCampaign } from "../support/campaigns";

// The index against the rules, written out as plainly as they can be.

function closenessOf(typed: string, words: string[], opensQuery: boolean): number[] {
  const found = words.map((word): number => {
    if (word === typed) return 10;
    if (stemsOf(word).some((stem) => stemsOf(typed).includes(stem))) return 8;
    if (word.startsWith(typed)) return 6;
    return (opensQuery || typed.length >= 3) && word.includes(typed) ? 2 : 0;
  });
  if (found.some(Boolean) || /\d/.test(typed)) return found;
  const long = stemsOf(typed).filter((stem) => stem.length >= 4);
  return words.map((word) => (stemsOf(word).some((a) => long.some((b) => withinOneTypo(b, a))) ? 4 : 0));
}

test("a typed word matches the words that a scan would find", () => {
  const part = fc.constantFrom("mas", "a", "lar", "de", "g", "k", "u", "12", "1", "kod12");
  const word = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.uniqueArray(word, { maxLength: 25 }), word, fc.boolean(), (words, typed, opens) => {
      expect([...matchWord(typed, vocabularyOf(words), opens)]).toEqual(closenessOf(typed, words, opens));
    }),
    { numRuns: 1000 },
  );
});

const NAMES = ["Masa", "Çay Masası", "Işıklı Raf", "Koltuk", "Otel Koltuğu", "Masa 2", "Masa 10"];
const SEARCHES = [
  "",
  "",
  "",
  "masa",
  "koltuklar",
  "otel masa",
  "kod",
  "kod 1",
  "ceviz",
  "kotluk",
  "asa",
  "%",
];

const drafts = fc.record({
  name: fc.constantFrom(...NAMES),
  categoryId: fc.constantFrom(1, 2, 3, null),
  finishIds: fc.subarray([1, 2, 3]),
  tags: fc.subarray(["otel", "kafe", "bahçe"]),
  priceKurus: fc.constantFrom(1000, 1500, 2000, 3000),
  discountPriceKurus: fc.constantFrom(null, null, 900),
  priceHidden: fc.constantFrom(false, false, false, true),
  active: fc.constantFrom(true, true, true, false),
  stock: fc.constantFrom(null, 0, 5),
  stackable: fc.boolean(),
  outdoor: fc.boolean(),
});

async function openShop() {
  const { app, clock } = openTestApp();
  for (const name of ["Masalar", "Koltuklar", "Raflar"]) await addCategory(app, name);
  // Ids and dates run in different orders.
  for (const [part, step] of [0, 2000, -1000].entries()) {
    clock.now += step;
    const writes = fc
      .sample(drafts, 50)
      .map((draft, nth) => ({ draft: { ...BLANK_DRAFT, ...draft, code: `KOD-${part * 50 + nth}` } }));
    await app.changes.commit(actor, async (change) => {
      await writeProducts(change, writes);
      return { action: "products.imported", label: "" };
    });
  }
  await addCampaign(app, { target: "categories", categoryIds: [2] });
  const market = await readMarket(app.db.read);
  const products = (await readStoredProducts(app.db.read)).map(({ id, createdAt, draft }) => {
    const price = publicPrice({ ...draft, id }, market, clock.now)?.netKurus;
    return { ...draft, id, createdAt, price, key: sortKey(draft.name) };
  });
  products.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key) || a.id - b.id);

  const uses = await app.db.read.selectFrom("searchWords").selectAll().execute();
  const words = [...new Set(uses.map((use) => use.word))];
  const hitsOf = (search: string) => {
    const matches = queryWords(search).map((typed, nth) => closenessOf(typed, words, nth === 0));
    return products.flatMap((product) => {
      const own = uses.filter((use) => use.productId === product.id);
      const best = matches.map((match) =>
        Math.max(...own.map((use) => use.weight * match[words.indexOf(use.word)]!)),
      );
      const isHit = search === "" || (best.length > 0 && best.every(Boolean));
      return isHit ? [{ ...product, score: best.reduce((sum, each) => sum + each, 0) }] : [];
    });
  };
  return { app, products, hits: new Map([...new Set(SEARCHES)].map((search) => [search, hitsOf(search)])) };
}

type Hit = NonNullable<ReturnType<Awaited<ReturnType<typeof openShop>>["hits"]["get"]>>[number];

const ORDERS = {
  name: () => 0,
  relevance: (a: Hit, b: Hit) => b.score - a.score,
  newest: (a: Hit, b: Hit) => b.createdAt - a.createdAt || b.id - a.id,
  "price-low": (a: Hit, b: Hit) => (a.price ?? 1e9) - (b.price ?? 1e9),
  "price-high": (a: Hit, b: Hit) => (b.price ?? -1) - (a.price ?? -1),
};
const TRAITS = {
  stackable: (product: Hit) => product.stackable,
  outdoor: (product: Hit) => product.outdoor,
  in_stock: (product: Hit) => product.stock !== 0,
};

const idsOf = (products: { id: number }[]) => products.map(({ id }) => id);

function pageOf(products: Hit[], page: number) {
  const start = (Math.min(page, Math.max(1, Math.ceil(products.length / 24))) - 1) * 24;
  return idsOf(products.slice(start, start + 24));
}

test("a public list has the products, order and counts that filtering each product gives", async () => {
  const { app, hits } = await openShop();
  const states = fc.record({
    search: fc.constantFrom(...SEARCHES),
    sort: fc.constantFrom(...(Object.keys(ORDERS) as (keyof typeof ORDERS)[])),
    categories: fc.subarray([1, 2, 3, 99], { maxLength: 2 }),
    finishes: fc.subarray([1, 2, 3], { maxLength: 2 }),
    traits: fc.subarray(Object.keys(TRAITS) as (keyof typeof TRAITS)[], { maxLength: 1 }),
    page: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(states, async ({ search, sort, categories, finishes, traits, page }) => {
      const query = new URLSearchParams({ search, sort, page: String(page) });
      for (const id of categories) query.append("category", String(id));
      for (const id of finishes) query.append("finish", String(id));
      for (const trait of traits) query.append(trait, "1");
      const listed = await listing(app, String(query));

      const base = hits.get(search)!.filter((hit) => hit.active && traits.every((name) => TRAITS[name](hit)));
      const inCategories = (hit: Hit) => !categories[0] || categories.some((id) => id === hit.categoryId);
      const inFinishes = (hit: Hit) => !finishes[0] || finishes.some((id) => hit.finishIds.includes(id));
      const matching = base.filter(inCategories).filter(inFinishes).toSorted(ORDERS[sort]);
      expect(idsOf(listed.products)).toEqual(pageOf(matching, page));
      expect(listed.paging.total).toBe(matching.length);
      for (const [name, holds] of Object.entries(TRAITS)) {
        const total = matching.filter(holds).length;
        const isOffered = traits.some((trait) => trait === name) || (total > 0 && total < matching.length);
        expect(optionCounts(listed, name)).toEqual(isOffered ? { 1: total } : {});
      }
      const groups = [
        ["category", ["masalar", "koltuklar", "raflar"], categories, base.filter(inFinishes)],
        ["finish", ["dogal", "ceviz", "siyah"], finishes, base.filter(inCategories)],
      ] as const;
      for (const [name, slugs, chosen, among] of groups) {
        const idsIn = (hit: Hit) => (name === "category" ? [hit.categoryId] : hit.finishIds);
        const totals = [1, 2, 3].map((id) => among.filter((hit) => idsIn(hit).includes(id)).length);
        const isOffered =
          chosen.some((id) => id !== 99) || totals.some((total) => total > 0 && total < among.length);
        const counts = optionCounts(listed, name);
        expect(slugs.map((slug) => counts[slug] ?? 0)).toEqual(isOffered ? totals : [0, 0, 0]);
      }
    }),
    { numRuns: 150 },
  );
});

test("so has the panel's list, and so are similar products chosen", async () => {
  const { app, products, hits } = await openShop();
  const filters = fc.record({
    search: fc.constantFrom(...SEARCHES),
    category: fc.constantFrom("", "", "1", "none"),
    status: fc.constantFrom("", "active", "inactive"),
    stock: fc.constantFrom("", "", "in", "out", "untracked"),
    page: fc.constantFrom("1", "2", "3"),
  });
  await fc.assert(
    fc.asyncProperty(filters, async (asked) => {
      const matching = hits
        .get(asked.search)!
        .filter(({ categoryId }) => ["", String(categoryId ?? "none")].includes(asked.category))
        .filter(({ active }) => ["", active ? "active" : "inactive"].includes(asked.status))
        .filter(({ stock }) =>
          ["", stock === null ? "untracked" : stock ? "in" : "out"].includes(asked.stock),
        )
        .toSorted(ORDERS.newest);
      const filter = parseAdminProductFilter(new URLSearchParams({ ...asked }));
      expect(await listAdminProductIds(app, filter)).toEqual(idsOf(matching));
      expect(idsOf((await listAdminProducts(app, filter)).products)).toEqual(
        pageOf(matching.toSorted(ORDERS.relevance), filter.page),
      );
    }),
    { numRuns: 80 },
  );

  const shown = products.filter(({ active }) => active);
  for (const { id, categoryId, tags } of shown.slice(0, 30)) {
    const kinship = (other: (typeof shown)[number]) =>
      (other.categoryId === categoryId ? 100 : 0) + other.tags.filter((tag) => tags.includes(tag)).length;
    const others = shown
      .filter((other) => other.id !== id)
      .toSorted((a, b) => kinship(b) - kinship(a) || Math.abs(a.id - id) - Math.abs(b.id - id));
    expect(idsOf((await findPublicProduct(app, String(id)))!.similar)).toEqual(idsOf(others.slice(0, 3)));
  }
});

test.each(["tr", "en"] as const)(
  "words kept up through edits and deletions are those read afresh, in %s",
  async (language) => {
    const { app } = openTestApp();
    const usesIn = async (from: App) => {
      const { vocabulary, uses, starts } = await inLanguage(language, () => getWords(from));
      const words = vocabulary.text.split(" ").filter(Boolean);
      return words
        .map(
          (word, nth) =>
            `${word} ${uses
              .slice(starts[nth], starts[nth + 1])
              .sort()
              .join()}`,
        )
        .sort();
    };
    const ids: number[] = [];
    for (const name of NAMES) ids.push(await addProduct(app, name));
    await usesIn(app);

    const steps = [
      () => editProduct(app, ids[0]!, { name: "Yuvarlak Sehpa", nameEn: "Round Table" }),
      () => deleteProducts(app, actor, [ids[2]!]),
      () => addProduct(app, "Işıklı Puf"),
      async () => {
        for (let nth = 0; nth < 25; nth++)
          await editProduct(app, ids[nth === 0 ? 1 : 3]!, { name: `Berjer ${nth}` });
      },
    ];
    for (const step of steps) {
      const before = await usesIn(app);
      await step();
      expect(await usesIn(app)).not.toEqual(before);
      expect(await usesIn(app)).toEqual(await usesIn({ ...app }));
    }
  },
);

import { expect, test } from "vitest";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { removeSample } from "~/features/panel/sample/commands.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { listAdminReviews } from "~/features/sales/reviews/admin-queries.server";
import { deleteReview, moveReview, receiveReview } from "~/features/sales/reviews/commands.server";
import { listPublicReviews, listPurchases } from "~/features/sales/reviews/queries.server";
import { reviewForm } from "~/features/sales/reviews/schema.server";
import type { App } from "~/platform/app.server";
import { actor, addProduct, listing, openTestApp } from "../support/app";
import { deliveredQuote } from "../support/orders";
import { quoteIn } from "../support/quote-history";

const DRAFT = { stars: 5, name: "K. S.", text: "Sağlam" };

const rate = (app: App, token: string, productId: number, changes = {}) =>
  receiveReview(app, token, productId, { ...DRAFT, ...changes }, "Yayımlanır");
const waiting = async (app: App) => (await listAdminReviews(app.db.read, "pending", 1)).reviews;
const cardRating = async (app: App) => (await listing(app)).products[0]?.rating;

async function publish(app: App, productId: number, stars: number, isSample = false) {
  const { token } = await deliveredQuote(app, { productIds: [productId], isSample });
  await rate(app, token, productId, { stars });
  await moveReview(app, actor, (await waiting(app))[0]!.id, "approved");
}

test("only a delivered order rates, and only its own products", async () => {
  const { app } = openTestApp();
  const [chair, table] = [await addProduct(app, "Sandalye"), await addProduct(app, "Masa")];
  for (const status of ["new", "preparing", "sent", "accepted", "declined", "spam"] as const) {
    const { token } = await quoteIn(app, status, { productIds: [chair] });
    await expect(rate(app, token, chair)).rejects.toThrow("Yalnızca teslim aldığınız");
  }
  const { token } = await deliveredQuote(app, { productIds: [chair, null, chair] });
  await expect(rate(app, token, table)).rejects.toThrow("Yalnızca teslim aldığınız");
  await expect(rate(app, "yok", chair)).rejects.toThrow("Yalnızca teslim aldığınız");
  const quote = (await findQuote(app.db.read, { token }, app.now()))!;
  expect(await listPurchases(app.db.read, quote)).toMatchObject([{ productId: chair, review: null }]);
});

test("a product is rated once, until its review is deleted; the log names nobody", async () => {
  const { app } = openTestApp();
  const chair = await addProduct(app, "Sandalye");
  const { token } = await deliveredQuote(app, { productIds: [chair] });
  expect(await Promise.all([rate(app, token, chair), rate(app, token, chair)])).toEqual([true, true]);
  expect(await rate(app, token, chair, { stars: 1 })).toBe(false);
  const reviews = await waiting(app);
  expect(reviews).toMatchObject([DRAFT]);

  const { id } = reviews[0]!;
  await moveReview(app, actor, id, "rejected");
  expect(await rate(app, token, chair, { stars: 1 })).toBe(false);
  await deleteReview(app, actor, id);
  await expect(moveReview(app, actor, id, "approved")).rejects.toThrow("silin");
  expect(await rate(app, token, chair, { stars: 1 })).toBe(true);
  const log = app.db.read.selectFrom("activity").select("label").where("action", "like", "reviews.%");
  expect(await log.execute()).toEqual(Array(4).fill({ label: "" }));
});

test("stars come from approved reviews alone", async () => {
  const { app } = openTestApp();
  const chair = await addProduct(app, "Sandalye");
  const { token } = await deliveredQuote(app, { productIds: [chair] });
  await rate(app, token, chair, { stars: 1 });
  const { id } = (await waiting(app))[0]!;
  expect(await cardRating(app)).toBeNull();
  await moveReview(app, actor, id, "approved");
  expect(await cardRating(app)).toEqual({ stars: 1, total: 1 });
  await moveReview(app, actor, id, "pending");
  expect(await cardRating(app)).toBeNull();
  await moveReview(app, actor, id, "rejected");

  for (const stars of [5, 5, 4, 5, 5, 4, 5]) await publish(app, chair, stars);
  const product = (await findPublicProduct(app, "sandalye"))!;
  expect(product.rating).toEqual({ stars: 4.7, total: 7 });
  expect(product.reviews.map(({ stars }) => stars)).toEqual([5, 4, 5, 5, 4, 5]);
  expect(JSON.stringify(product)).not.toMatch(/Kafe Sahibi|quoteId/);
  expect((await listPublicReviews(app.db.read, chair, 2, 6)).reviews).toHaveLength(1);

  await deleteProducts(app, actor, [chair]);
  expect((await listAdminReviews(app.db.read, "approved", 1)).counts.approved).toBe(0);
});

test("a sample quote's review stays a sample: hidden from search engines, and removed", async () => {
  const { app } = openTestApp();
  const chair = await addProduct(app, "Sandalye");
  await publish(app, chair, 5, true);
  expect(await findPublicProduct(app, "sandalye")).toMatchObject({
    rating: { stars: 5, total: 1 },
    ratingWithoutSamples: null,
  });
  await publish(app, chair, 2);
  expect((await findPublicProduct(app, "sandalye"))?.ratingWithoutSamples).toEqual({ stars: 2, total: 1 });
  await removeSample(app, actor);
  expect(await cardRating(app)).toEqual({ stars: 2, total: 1 });
});

test.each([
  [{ stars: undefined }, "stars"],
  [{ stars: "0" }, "stars"],
  [{ stars: "6" }, "stars"],
  [{ stars: "4.5" }, "stars"],
  [{ name: " K " }, "name"],
  [{ text: "a".repeat(1001) }, "text"],
])("the form refuses bad input %#", (changes, field) => {
  const { error } = reviewForm(1).schema.safeParse({ stars: "4", name: "Kafe", ...changes });
  expect(error?.issues.map(({ path }) => path.join())).toEqual([field]);
});

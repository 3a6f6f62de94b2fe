import { cpSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { finishLabel } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { BLANK_DRAFT } from "~/features/catalogue/products/product";
import { HOME_TOPICS } from "~/features/content/homepage/sections";
import { aboutSetting } from "~/features/content/pages/about/settings.server";
import { findChat } from "~/features/content/social/chat/queries.server";
import { linkSetting } from "~/features/content/social/settings.server";
import { loadSample, removeSample } from "~/features/panel/sample/commands.server";
import { hasSample, markedTables, previewRemoval } from "~/features/panel/sample/queries.server";
import { listRunningCampaigns } from "~/features/pricing/campaigns/public.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { freezeDraft, insertQuote, writeRevision } from "~/features/sales/quotes/writes.server";
import { receiveReview } from "~/features/sales/reviews/commands.server";
import {
  brandSetting,
  catalogueSetting,
  contactSetting,
  legalSetting,
} from "~/features/settings/settings.server";
import { DAY } from "~/lib/dates";
import { DATABASE_FILE } from "~/platform/backup/layout.server";
import { EditConflict } from "~/platform/refusal";
import { actor, addProduct, editProduct, listing, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { FORMATS } from "../support/format-fixture";
import { deliveredQuote } from "../support/orders";
import { tinySample } from "../support/sample";
import { editVariant, variant } from "../support/variants";

test("the sample never touches the owner's content, and its removal leaves nothing fictitious", async () => {
  const { app, clock } = openTestApp();
  await loadSample(app, await tinySample(tempFolder()));
  const db = app.db.read;
  const categoryId = async (slug: string) =>
    (await db.selectFrom("categories").select("id").where("slug", "=", slug).executeTakeFirstOrThrow()).id;

  const ids = await db.selectFrom("quotes").select("id").execute();
  const quotes = await Promise.all(ids.map(async (key) => (await findQuote(db, key, clock.now))!));
  expect(new Set(quotes.map(({ status }) => status))).toEqual(
    new Set(["new", "preparing", "sent", "accepted", "declined", "expired"]),
  );
  const { customer, sent } = quotes[0]!;
  await app.changes.commit(actor, async (change) => {
    const { id } = await insertQuote(change, customer, { status: "preparing", note: "", consentText: "" });
    await writeRevision(change, id, 1, sent[0]!);
    const own = (await findQuote(change.tx, { id }, change.at))!;
    expect(await freezeDraft(change, own, own.draft!)).toMatch(/^\d{4}-0001$/);
    return null;
  });

  await addProduct(app, "Kendi Şezlongum", { categoryId: await categoryId("dis-mekan") });
  await addProduct(app, "Kendi Kanepem", { categoryId: await categoryId("koltuk-ve-kanepeler") });
  clock.now += 21 * DAY;
  expect((await listing(app, "search=kendi")).products.map(({ price }) => price?.wasKurus)).toEqual([
    null,
    null,
  ]);

  const tables = await categoryId("masalar");
  await app.db.write(async (tx) => {
    await tx
      .updateTable("campaigns")
      .set({ isSample: 0, title: "Masa günleri", target: "categories" })
      .where("id", "=", 1)
      .execute();
    await tx.updateTable("campaigns").set({ isSample: 0 }).where("id", "=", 3).execute();
    await tx.insertInto("campaignCategories").values({ campaignId: 1, categoryId: tables }).execute();
  });
  await contactSetting.update(app, actor, 1, { whatsapp: "0533 111 11 11" });
  await legalSetting.update(app, actor, 1, { tradeName: "Çınar Ltd." });
  await linkSetting("facebook").update(app, actor, 1, { sortOrder: 9 });
  await aboutSetting.update(app, actor, 1, { heading: "Biz" });
  expect(await hasSample(app)).toBe(true);

  const { action } = await removeSample(app, actor);
  expect(HOME_TOPICS).toContain(action.split(".")[0]);
  expect(await hasSample(app)).toBe(false);
  expect(await markedTables(db)).toContain("posts");
  expect(await db.selectFrom("categories").select("slug").orderBy("slug").execute()).toEqual([
    { slug: "dis-mekan" },
    { slug: "koltuk-ve-kanepeler" },
    { slug: "masalar" },
  ]);
  expect((await listing(app)).paging.total).toBe(2);
  const ownQuote = await db.selectFrom("quotes").select("id").execute();
  expect(ownQuote).toHaveLength(1);
  expect((await findQuote(db, ownQuote[0]!, clock.now))?.sent[0]?.lines).toEqual(
    sent[0]!.lines.map((line) => ({ ...line, productId: null })),
  );

  expect(await contactSetting.get(app)).toMatchObject({ whatsapp: "0533 111 11 11" });
  expect(await legalSetting.get(app)).toMatchObject({ tradeName: "Çınar Ltd." });
  expect(await findChat(app)).toMatchObject({ phone: "+905331111111" });
  await addProduct(app, "Kendi Masam", { categoryId: tables });
  // The third was the owner's too, but named only sample products.
  expect((await listRunningCampaigns(app)).campaigns.map(({ id }) => id)).toEqual([1]);
  expect(JSON.stringify(await db.selectFrom("settings").select("value").execute())).not.toMatch(
    /[Öo]rnek|example\.com|000/,
  );

  await brandSetting.update(app, actor, 2, { name: "Çınar" });
  await expect(brandSetting.update(app, actor, 1, { name: "Eski form" })).rejects.toThrow(EditConflict);
});

async function openSample() {
  const { app } = openTestApp();
  await loadSample(app, await tinySample(tempFolder()));
  return app;
}

/** A site from 0.1.0, upgraded after these statements. */
function openOldSample(statements = "") {
  const dataDir = tempFolder();
  cpSync(path.join(FORMATS, "0.1.0"), dataDir, { recursive: true });
  new Database(path.join(dataDir, DATABASE_FILE)).exec(statements).close();
  return openTestApp(dataDir).app;
}

test.each([
  ["this version", openSample],
  ["0.1.0", () => Promise.resolve(openOldSample())],
])("edits keep only the fields that they changed, in a sample from %s", async (_version, open) => {
  const app = await open();
  const db = app.db.read;
  await brandSetting.update(app, actor, 1, { name: "Çınar" });
  await contactSetting.update(app, actor, 1, { phone: "0216 111 22 33" });
  await quoteTermsSetting.update(app, actor, 1, { validDays: 30 });
  await aboutSetting.update(app, actor, 1, { teamTitle: "Ustalar" });
  await editProduct(app, 1, { name: "Kendi Sandalyem", stock: 7 });
  const edits = [
    "videoBanners set title = 'Atölyemiz', active = 1 where id = 1",
    "videoBanners set active = 1 where id = 2",
    "heroSlides set title = 'Hoş geldiniz' where id = 1",
    "faqEntries set answer = 'Beş yıl.' where id = 3",
    "faqEntries set question = 'İade var mı?' where id = 9",
    "aboutItems set title = '40+' where id = 1",
    "aboutItems set title = 'Ustabaşı' where id = 11",
    "posts set title = 'Planlama', content = 'Kendi yazım' where id = 1",
    "categories set name = 'Oturaklar' where id = 1",
  ];
  await app.changes.commit(actor, async ({ tx }) => {
    for (const edit of edits) await sql.raw(`update ${edit.replace("set", "set isSample = 0,")}`).execute(tx);
    return { action: "site.created", label: "" };
  });
  expect(await previewRemoval(db)).toEqual({
    deleted: ["Örnek teras turu", "İade var mı?"],
    hidden: ["Hoş geldiniz", "Atölyemiz"],
    trimmed: ["Kendi Sandalyem", "Oturaklar", "Planlama", "Ustabaşı"],
    reviewed: [],
  });

  await removeSample(app, actor);
  expect(await hasSample(app)).toBe(false);
  const written = async (setting: { get: (site: typeof app) => Promise<object> }) =>
    Object.values(await setting.get(app)).filter(Boolean);
  expect(await written(brandSetting)).toEqual(["Çınar"]);
  expect(await written(contactSetting)).toEqual(["0216 111 22 33"]);
  expect(await written(quoteTermsSetting)).toEqual([30]);
  expect(await written(aboutSetting)).toEqual(["Ustalar"]);
  expect((await catalogueSetting.get(app)).productNotes).toEqual([]);
  const rows = async (query: string) =>
    (await sql.raw<object>(`select ${query}`).execute(db)).rows.map(Object.values);
  expect(await rows("name from settingFiles")).toEqual([]);
  expect(await rows("title, active from videoBanners")).toEqual([["Atölyemiz", 0]]);
  expect(await rows("title, description, active from heroSlides")).toEqual([["Hoş geldiniz", "", 0]]);
  expect(await rows("answer from faqEntries")).toEqual([["Beş yıl."]]);
  expect(await rows("name from faqCategories")).toEqual([["Ürünler"]]);
  expect(await rows("title, role, description from aboutItems")).toEqual([
    ["40+", "", "Yıllık deneyim"],
    ["Ustabaşı", "", ""],
  ]);
  expect(await rows("author, coverId, published from posts")).toEqual([["", null, 1]]);
  expect(await rows("name, description, imageId from categories")).toEqual([["Oturaklar", "", null]]);
  expect((await storedProduct(app, 1)).draft).toMatchObject({
    name: "Kendi Sandalyem",
    stock: 7,
    active: true,
    description: "",
    photos: [],
    priceHidden: true,
  });

  // What the owner types afterwards is theirs, even in the sample's words.
  await editProduct(app, 1, { widthCm: 43 });
  await brandSetting.update(app, actor, 3, { tagline: "Otel, restoran ve kafeler için proje mobilyası" });
  expect(await hasSample(app)).toBe(false);
});

test("records that were saved unchanged keep nothing of the sample's in public", async () => {
  const app = await openSample();
  const db = app.db.read;
  const deleted = [
    "heroSlides",
    "videoBanners",
    "posts",
    "faqEntries",
    "aboutItems",
    "instagramPosts",
  ] as const;
  await app.db.write(async (tx) => {
    for (const table of [...deleted, "products", "campaigns"] as const)
      await tx.updateTable(table).set({ isSample: 0 }).execute();
  });
  await removeSample(app, actor);
  for (const table of deleted) expect(await db.selectFrom(table).select("id").execute(), table).toEqual([]);
  expect(
    await db
      .selectFrom("campaigns")
      .select(["active", "description", "conditions", "imageId"])
      .distinct()
      .execute(),
  ).toEqual([{ active: 0, description: "", conditions: "", imageId: null }]);
  const {
    code: _code,
    name: _name,
    priceKurus: _price,
    categoryId: _category,
    finishIds: _finishes,
    ...blank
  } = BLANK_DRAFT;
  const products = await db.selectFrom("products").select("id").execute();
  expect(products.length).toBeGreaterThan(10);
  for (const { id } of products)
    expect((await storedProduct(app, id)).draft).toMatchObject({
      ...blank,
      active: false,
      priceHidden: true,
      photos: [],
    });
});

test("edited variants and the swatches in use outlive the sample, without its figures", async () => {
  const app = await openSample();
  const grouped = async () => (await listFinishes(app.db.read)).filter(({ group }) => group);
  const sand = (await grouped()).find(({ name }) => name === "Kum")!;
  await addProduct(app, "Kendi Pufum", { finishIds: [sand.id] });
  await editVariant(app, 7, "MSA-203-260", { priceKurus: 31_000_00, costKurus: 20_000_00 });
  await removeSample(app, actor);

  expect(await hasSample(app)).toBe(false);
  expect((await grouped()).map((finish) => [finishLabel(finish), finish.photo])).toEqual([
    ["Kumaş: Kum", sand.photo],
  ]);
  const blank = { costKurus: null, stock: null, widthCm: null, quantityBreaks: [] };
  expect((await storedProduct(app, 7)).draft).toMatchObject({
    priceHidden: true,
    variants: [blank, { ...blank, priceKurus: 31_000_00, costKurus: 20_000_00 }, blank],
  });
  expect(await app.db.read.selectFrom("variants").select("id").execute()).toHaveLength(3);
});

test("the sample's cost and photo leave the variants that the owner gave to a sample product", async () => {
  const app = await openSample();
  const photoId = (await storedProduct(app, 1)).draft.photos[0]!.fileId;
  await editProduct(app, 1, { axes: ["Boy"], variants: [variant(["S"], 4000_00, { photoId })] });
  const variants = async () => (await storedProduct(app, 1)).draft.variants;
  expect(await variants()).toMatchObject([{ costKurus: 2300_00 }]);
  await removeSample(app, actor);
  expect(await variants()).toMatchObject([{ priceKurus: 4000_00, costKurus: null, photoId: null }]);
});

test("a real review of a sample product outlives the sample", async () => {
  const app = await openSample();
  const { token } = await deliveredQuote(app, { productIds: [1] });
  await receiveReview(app, token, 1, { stars: 5, name: "K. S.", text: "Sağlam" }, "Yayımlanır");
  expect((await previewRemoval(app.db.read)).reviewed).toEqual(["Kavis Bistro Sandalye"]);
  await removeSample(app, actor);
  expect(await app.db.read.selectFrom("reviews").select("text").execute()).toEqual([{ text: "Sağlam" }]);
  expect((await storedProduct(app, 1)).draft).toMatchObject({ active: false, description: "" });
  expect(await hasSample(app)).toBe(false);
});

test.each([
  ["left behind", "contact.updated", "site.sampleRemoved", ""],
  ["typed afterwards", "site.sampleRemoved", "contact.updated", expect.stringContaining("Cumartesi")],
])("hours that 0.1.0's removal %s are told apart", async (_case, first, second, workingHours) => {
  const app = openOldSample(`update settings set isSample = 0;
    insert into activity (at, source, action, label) values (0, 'command', '${first}', ''), (0, 'command', '${second}', '')`);
  await removeSample(app, actor);
  expect(await contactSetting.get(app)).toMatchObject({ workingHours });
  expect((await brandSetting.get(app)).tagline).toBe("");
});

test("a sample post that was scheduled is not published later, and a project keeps no sample place", async () => {
  const { app, clock } = openTestApp();
  await loadSample(app, await tinySample(tempFolder()));
  await app.db.write(async (tx) => {
    await tx
      .updateTable("posts")
      .set({ isSample: 0, title: "Yazım", published: 0, scheduledAt: clock.now + DAY })
      .where("id", "=", 1)
      .execute();
    await tx
      .updateTable("projects")
      .set({ isSample: 0, title: "Projem", story: "Hikâyem" })
      .where("id", "=", 1)
      .execute();
  });
  await removeSample(app, actor);
  expect(await app.db.read.selectFrom("posts").selectAll().execute()).toMatchObject([
    { published: 0, scheduledAt: null },
  ]);
  expect(await app.db.read.selectFrom("projects").selectAll().execute()).toMatchObject([
    { kind: "", city: "" },
  ]);
});

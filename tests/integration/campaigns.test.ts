import { expect, test } from "vitest";
import { statusOf } from "~/features/pricing/campaigns/campaign";
import { deleteCampaign, updateCampaign } from "~/features/pricing/campaigns/commands.server";
import {
  daysLeft,
  daysLeftText,
  formatPeriod,
  periodOf,
  timeLeft,
} from "~/features/pricing/campaigns/period";
import { codesIn, withChoice } from "~/features/pricing/campaigns/product-lines";
import {
  campaignSitemap,
  findRunningCampaign,
  listRunningCampaigns,
  listCampaignProducts,
  listHomeCampaigns,
} from "~/features/pricing/campaigns/public.server";
import {
  countCampaigns,
  findAdminCampaign,
  listAdminCampaigns,
  listChosenProducts,
} from "~/features/pricing/campaigns/queries.server";
import { campaignsSample } from "~/features/pricing/campaigns/sample.server";
import { campaignForm } from "~/features/pricing/campaigns/schema.server";
import { DAY, HOUR } from "~/lib/dates";
import { EditConflict } from "~/platform/refusal";
import { actor, addCategory, addProduct, editProduct, listing, openTestApp } from "../support/app";
import { addCampaign, campaignDraft, replaceCampaign } from "../support/campaigns";

const TYPED = {
  title: "Yaz",
  discount: "%15",
  first_day: "2027-06-01",
  last_day: "2027-06-01",
  target: "all",
};

test.each([
  ["title", " ", "Bu alan zorunludur."],
  ["discount", "", "Bu alan zorunludur."],
  ["discount", "0", "En az 1 olmalıdır."],
  ["discount", "100", "En fazla 99 olabilir."],
  ["discount", "12,5", "tam sayı değil"],
  ["first_day", "", "Bu alan zorunludur."],
  ["first_day", "2027-02-30", "geçerli bir tarih"],
  ["first_day", "0027-06-01", "geçerli bir tarih"],
  ["last_day", "2027-13-01", "geçerli bir tarih"],
  ["last_day", "yarın", "geçerli bir tarih"],
  ["last_day", "2027-05-31", "başlangıç tarihinden önce olamaz"],
  ["target", "some", "Bu alan zorunludur."],
  ["slug", "???", "en az bir harf"],
])("the form refuses %s = “%s”", (name, value, message) => {
  expect(campaignForm().schema.safeParse({ ...TYPED, [name]: value }).error?.issues).toMatchObject([
    { path: [name], message: expect.stringContaining(message) },
  ]);
});

test("a stored campaign comes back from its form unchanged", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa — büyük, ceviz", { code: "M,1" });
  const changes = {
    slug: "kis",
    target: "products" as const,
    productCodes: ["M,1"],
    conditions: ["Bir", "İki"],
    featured: true,
  };
  const id = await addCampaign(app, changes);
  const values = campaignForm().valuesOf({
    ...(await findAdminCampaign(app.db.read, id))!,
    chosen: await listChosenProducts(app.db.read, id),
  });
  expect(campaignForm().schema.parse(values)).toEqual(campaignDraft(changes));
});

test("product codes are read from lines, commas and pasted columns", () => {
  expect(codesIn("A-1 — Masa, ceviz\n\n b 2, C-3 \nD-4\tSehpa\t100")).toEqual(["A-1", "b 2", "C-3", "D-4"]);
  expect(withChoice("a-1, B-2\n", { code: "A-1", name: "Masa" }, false)).toBe("B-2");
  expect(withChoice("B-2\n", { code: "A-1", name: "Masa" }, true)).toBe("B-2\nA-1 — Masa");
});

test("a missing target or a stale editor is refused, and nothing is stored", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa", { code: "M-1" });
  await expect(addCampaign(app, { target: "categories" })).rejects.toMatchObject({ field: "categories" });
  await expect(addCampaign(app, { target: "categories", categoryIds: [1, 9] })).rejects.toThrow("silinmiş");
  await expect(addCampaign(app, { target: "products" })).rejects.toMatchObject({ field: "products" });
  await expect(addCampaign(app, { target: "products", productCodes: ["M-1", "X", "Y"] })).rejects.toThrow(
    "bulunamadı: X, Y",
  );
  expect(await countCampaigns(app)).toEqual({ total: 0, running: 0, scheduled: 0, averagePercent: null });

  const id = await addCampaign(app, { target: "products", productCodes: ["M-1", "m-1"] });
  await replaceCampaign(app, id, {});
  await expect(updateCampaign(app, actor, id, 1, campaignDraft())).rejects.toThrow(EditConflict);
  await deleteCampaign(app, actor, id);
  await expect(deleteCampaign(app, actor, id)).rejects.toThrow("artık yok");
});

test("the panel counts, orders and searches campaigns", async () => {
  const { app, clock } = openTestApp();
  await addProduct(app, "Masa");
  await addCampaign(app, { title: "Eski", percent: 10, ...periodOf("2026-01-01", "2026-01-02") });
  await addCampaign(app, { title: "Kapalı", percent: 10, active: false });
  await addCampaign(app, {
    title: "Yaz",
    percent: 13,
    description: "Işıklı raflar",
    ...periodOf("2027-06-01", "2027-06-02"),
  });
  await addCampaign(app, { title: "İskemle Günleri", percent: 10 });
  expect(await countCampaigns(app)).toEqual({ total: 4, running: 1, scheduled: 1, averagePercent: 11 });

  const statuses = async (search: string) =>
    (await listAdminCampaigns(app, search, 1)).campaigns.map((campaign) => statusOf(campaign, clock.now));
  expect(await statuses("")).toEqual(["running", "scheduled", "inactive", "ended"]);
  expect(await Promise.all(["ISKEMLE", "isikli", "%", "_"].map(statuses))).toEqual([
    ["running"],
    ["scheduled"],
    [],
    [],
  ]);
});

test("a campaign is active only while it covers an active product", async () => {
  const { app, clock } = openTestApp();
  const categoryId = await addCategory(app, "Masalar");
  const id = await addProduct(app, "Masa", { code: "M-1", categoryId, active: false });
  await addCampaign(app);
  await addCampaign(app, { target: "categories", categoryIds: [categoryId] });
  await addCampaign(app, { target: "products", productCodes: ["M-1"] });
  const seen = async () => [
    (await listAdminCampaigns(app, "", 1)).campaigns.map((campaign) => statusOf(campaign, clock.now)),
    (await countCampaigns(app)).running,
    (await listRunningCampaigns(app)).campaigns.length,
  ];
  expect(await seen()).toEqual([["empty", "empty", "empty"], 0, 0]);
  await editProduct(app, id, { active: true });
  expect(await seen()).toEqual([["running", "running", "running"], 3, 3]);
});

test("visitors find only running campaigns, featured first, by any address that they had", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa");
  const id = await addCampaign(app, { slug: "eski" });
  await replaceCampaign(app, id, { slug: "yeni" });
  await addCampaign(app, { title: "2027", ...periodOf("2027-01-01", "2027-01-10") });
  await addCampaign(app, { slug: "one-cikan", featured: true });
  await addCampaign(app, { slug: "kapali", active: false });
  await addCampaign(app, { slug: "yaz", ...periodOf("2027-06-01", "2027-06-02") });

  const slugAt = async (address: string) => (await findRunningCampaign(app, address))?.slug ?? null;
  expect(await Promise.all([String(id), "eski", "yeni", "kapali", "yaz", "99"].map(slugAt))).toEqual([
    "yeni",
    "yeni",
    "yeni",
    null,
    null,
    null,
  ]);
  expect((await listHomeCampaigns(app)).campaigns.map(({ slug }) => slug)).toEqual([
    "one-cikan",
    "kampanya-2027",
  ]);
  expect((await campaignSitemap(app)).map(({ path }) => path)).toEqual([
    "/campaigns",
    "/campaigns/one-cikan",
    "/campaigns/kampanya-2027",
    "/campaigns/yeni",
  ]);
});

test("a campaign's page lists its public products in pages, and names only public categories", async () => {
  const { app } = openTestApp();
  const shelves = await addCategory(app, "Raflar");
  const unlisted = await addCategory(app, "Gizli");
  for (let number = 1; number <= 25; number++)
    await addProduct(app, `Raf ${number}`, { code: `R-${number}`, categoryId: shelves });
  await addProduct(app, "Pasif", { code: "P-1", categoryId: unlisted, active: false });
  await addCampaign(app, {
    slug: "raf",
    target: "categories",
    categoryIds: [shelves, await addCategory(app, "Kapalı", { active: false })],
  });
  await addCampaign(app, { slug: "secili", target: "products", productCodes: ["R-2", "R-1", "P-1"] });

  const pageOf = async (slug: string, page: number) => {
    const campaign = (await findRunningCampaign(app, slug))!;
    const { products } = await listCampaignProducts(app, campaign, page);
    return [campaign.tags, products.map(({ name }) => name)];
  };
  expect(await pageOf("raf", 2)).toEqual([["Raflar"], ["Raf 25"]]);
  expect(await pageOf("secili", 9)).toEqual([["Raflar"], ["Raf 1", "Raf 2"]]);
});

test("removing the sample keeps the owner's campaigns and restores prices", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa");
  const sample = await addCampaign(app);
  const edited = await addCampaign(app);
  await app.db.write((tx) => tx.updateTable("campaigns").set({ isSample: 1 }).execute());
  await replaceCampaign(app, edited, { percent: 10 });
  await app.changes.commit(actor, (change) =>
    campaignsSample.remove(change).then(() => ({ action: "site.sampleRemoved" as const, label: "" })),
  );
  expect(await findAdminCampaign(app.db.read, sample)).toBeNull();
  expect((await listing(app)).products[0]!.price).toEqual({ netKurus: 90_00, wasKurus: 100_00 });
});

test("the days left are the countdown's whole days", () => {
  const period = periodOf("2027-06-01", "2027-06-15");
  for (const now of [2 * DAY - 1, DAY + 1, DAY - 1, 1, 0, -DAY].map((left) => period.endsAt - left))
    expect(daysLeft(period, now)).toBe(timeLeft(period, now).days);
  expect([DAY + HOUR, DAY, 1].map((left) => daysLeftText(period, period.endsAt - left))).toEqual([
    "1 gün kaldı",
    "Son gün",
    "Son gün",
  ]);
  expect(timeLeft(period, period.endsAt - 2 * DAY - 5 * HOUR - 61_000)).toEqual({
    days: 2,
    hours: 5,
    minutes: 1,
    seconds: 1,
  });
  expect(timeLeft(period, period.endsAt + HOUR)).toEqual({ days: 0, hours: 0, minutes: 0, seconds: 0 });
});

test.each([
  ["2027-06-01", "2027-06-01", "1 Haziran 2027"],
  ["2027-06-01", "2027-07-01", "1 Haziran – 1 Temmuz 2027"],
  ["2027-12-31", "2028-02-29", "31 Aralık 2027 – 29 Şubat 2028"],
])("%s to %s reads %s", (first, last, text) => {
  expect(formatPeriod(periodOf(first, last))).toBe(text);
});

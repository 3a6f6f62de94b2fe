import { expect, test } from "vitest";
import { addCategory as writeCategory } from "~/features/catalogue/categories/writes.server";
import { duplicateProduct, moveProducts } from "~/features/catalogue/product-admin/commands.server";
import { readAdminProductRows } from "~/features/catalogue/product-admin/queries.server";
import { findAdminCampaign } from "~/features/pricing/campaigns/queries.server";
import { getPastDiscounts } from "~/features/pricing/prices/campaign-history.server";
import type { App } from "~/platform/app.server";
import type { StoredForm } from "~/platform/forms/submit.server";
import { actor, addAccount, addCategory, addProduct, openTestApp, storedProduct } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { ADMIN } from "../support/command-line";
import { routeClient } from "../support/routes";

async function openEditor() {
  const { app, clock, dataDir } = openTestApp();
  await addAccount(dataDir);
  const user = routeClient(app);
  await user.post("/admin/login", ADMIN);
  const chairs = await addCategory(app, "Sandalyeler");
  const outdoor = await addCategory(app, "Dış Mekân");
  const outdoorChairs = await addCategory(app, "Sandalyeler", { parentId: outdoor });
  const id = await addProduct(app, "Kavis", { categoryId: chairs });
  const open = async () => {
    const { stored } = (await user.get(`/admin/products/${id}/edit`)).data as { stored: StoredForm };
    const form = { baseline: JSON.stringify(stored.baseline), name: "Kavis", category_id: String(chairs) };
    const price = stored.baseline.values.price as string;
    return (others?: number[]) =>
      user.post(
        `/admin/products/${id}/edit`,
        new URLSearchParams([
          ...Object.entries({ ...form, price }),
          ...(others ? ["", ...others] : []).map((other) => ["other_categories", String(other)]),
        ]),
      );
  };
  const save = async (others?: number[]) => (await open())(others);
  const others = async (of = id) => (await storedProduct(app, of)).draft.otherCategoryIds;
  return { app, clock, user, id, chairs, outdoor, outdoorChairs, open, save, others };
}

async function addMany(app: App, total: number) {
  const ids: number[] = [];
  await app.changes.commit(actor, async (change) => {
    while (ids.length < total) ids.push(await writeCategory(change, { name: `Tip ${ids.length}` }));
    return { action: "categories.created", label: "Tip" };
  });
  return ids;
}

test("the form lists a product elsewhere, keeps that when the input is absent, and clears it", async () => {
  const { app, user, id, chairs, outdoorChairs, save, others } = await openEditor();
  await save([chairs, outdoorChairs]);
  expect(await others()).toEqual([outdoorChairs]);
  expect((await user.get(`/admin/products/${id}`)).data).toMatchObject({
    category: "Sandalyeler",
    otherCategories: ["Dış Mekân > Sandalyeler"],
  });
  expect(await others((await duplicateProduct(app, actor, id)).subjectId)).toEqual([outdoorChairs]);

  expect((await save()).status).toBe(303);
  expect(await others()).toEqual([outdoorChairs]);
  await save([]);
  expect(await others()).toEqual([]);
});

test("a missing or inactive category, or one too many, is refused", async () => {
  const { app, save, others } = await openEditor();
  const inactive = await addCategory(app, "Eski", { active: false });
  const many = await addMany(app, 21);
  for (const id of [inactive, 999]) expect(JSON.stringify((await save([id])).data)).toContain("silinmiş");
  expect(JSON.stringify((await save(many)).data)).toContain("en fazla 20 kategoride");
  await save(many.slice(1));
  expect(await others()).toHaveLength(20);
});

test("a conflict takes another editor's choice where this one's was only posted in another order", async () => {
  const { outdoor, outdoorChairs, open, save } = await openEditor();
  await save([outdoor, outdoorChairs]);
  const saveLater = await open();
  await save([outdoor]);
  expect((await saveLater([outdoorChairs, outdoor])).data).toMatchObject({
    result: { initialValue: { other_categories: [String(outdoor)] } },
  });
});

test("the price history follows a product into a campaign's category and out of it", async () => {
  const { app, clock, id, outdoor, outdoorChairs, save } = await openEditor();
  await addCampaign(app, { target: "categories", categoryIds: [outdoor] });
  const joined = (clock.now += 1000);
  await save([outdoorChairs]);
  const moved = (clock.now += 1000);
  await moveProducts(app, actor, [id], outdoorChairs);
  expect((await getPastDiscounts(app)).filter(({ productIds }) => productIds.has(id))).toMatchObject([
    { startsAt: joined, endsAt: moved },
  ]);
  expect(await readAdminProductRows(app, [id])).toMatchObject([{ category: "Dış Mekân > Sandalyeler" }]);
});

test("a campaign takes 1,000 ticked categories, and its card names a few", async () => {
  const { app, user } = await openEditor();
  const ids = await addMany(app, 1000);
  const form = {
    title: "Kış",
    discount: "10",
    first_day: "2027-01-05",
    last_day: "2027-01-09",
    target: "categories",
  };
  const fields = new URLSearchParams([
    ...Object.entries(form),
    ...ids.map((id) => ["categories", String(id)]),
  ]);
  expect((await user.post("/admin/campaigns/new", fields)).status).toBe(303);
  const campaign = (await findAdminCampaign(app.db.read, 1))!;
  expect([campaign.categoryIds.length, campaign.categoryNames.length]).toEqual([1000, 6]);
});

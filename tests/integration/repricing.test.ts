import { expect, test } from "vitest";
import { applyRepricing } from "~/features/pricing/bulk-change/commands.server";
import { planRepricing } from "~/features/pricing/bulk-change/plan.server";
import { previewOf } from "~/features/pricing/bulk-change/preview.server";
import { parseRepricing } from "~/features/pricing/bulk-change/schema.server";
import { DAY } from "~/lib/dates";
import { parseIds } from "~/lib/ids";
import { actor, addCategory, addProduct, editProduct, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";

function parsed(fields: Record<string, string> = {}) {
  const usual = { scope: "all", direction: "raise", unit: "percent", value: "10", rounding: "0" };
  return parseRepricing(new URLSearchParams({ ...usual, ...fields }), parseIds(fields.ids?.split(",") ?? []))
    .submission;
}

async function openShop() {
  const { app } = openTestApp();
  const tables = await addCategory(app, "Masalar");
  const others = await addCategory(app, "Diğer");
  const masa = await addProduct(app, "Masa", {
    categoryId: tables,
    priceKurus: 1000_00,
    discountPriceKurus: 900_00,
  });
  const raf = await addProduct(app, "Raf", { categoryId: others, priceKurus: 200_00, active: false });
  await addProduct(app, "Fiyatsız", { categoryId: tables, priceKurus: 0 });
  const preview = async (fields?: Record<string, string>) => {
    const submission = parsed(fields);
    if (submission.status !== "success") throw new Error("The form was refused");
    const plan = await planRepricing(app.db.read, submission.value);
    return {
      ...plan,
      apply: (confirmed?: string) =>
        applyRepricing(app, actor, submission.value, plan.fingerprint, confirmed),
    };
  };
  const prices = async () =>
    (
      await app.db.read
        .selectFrom("products")
        .select(["priceKurus", "discountPriceKurus"])
        .orderBy("id")
        .execute()
    ).map(Object.values);
  return { app, tables, masa, raf, preview, prices };
}

test("a rise warns of products in a running or scheduled campaign, each once", async () => {
  const { app, preview } = await openShop();
  const warned = async (fields?: Record<string, string>) =>
    (await previewOf(app, await preview(fields), new URLSearchParams())).shrinkingDiscounts;
  await addCampaign(app, { startsAt: app.now() - 2 * DAY, endsAt: app.now() - DAY });
  expect(await warned()).toBe(1);
  await addCampaign(app, { startsAt: app.now() + DAY, endsAt: app.now() + 2 * DAY });
  expect(await warned()).toBe(2);
});

test("a category's rise is one batch and one activity entry, and applies once when sent twice", async () => {
  const { app, tables, preview, prices } = await openShop();
  const plan = await preview({ scope: String(tables), value: "%12,5", rounding: "10" });
  expect(plan.skipped).toMatchObject([{ name: "Fiyatsız", outcome: "noPrice" }]);

  const outcomes = await Promise.allSettled([plan.apply(), plan.apply()]);
  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(["fulfilled", "rejected"]);
  expect(await prices()).toEqual([
    [1130_00, 1020_00],
    [200_00, null],
    [0, null],
  ]);
  expect(
    await app.db.read
      .selectFrom("activity")
      .select(["subjectId", "label"])
      .where("action", "=", "products.repriced")
      .execute(),
  ).toEqual([{ subjectId: 1, label: "Masalar · %12,5 zam · En yakın 10 liraya" }]);
});

test("a selection is changed alone, and other edits since the preview are kept", async () => {
  const { app, masa, raf, preview, prices } = await openShop();
  const plan = await preview({
    scope: "selection",
    ids: `${raf},999,x`,
    direction: "lower",
    unit: "amount",
    value: "49,90",
  });
  await editProduct(app, raf, { stock: 7 });
  await editProduct(app, masa, { priceKurus: 950_00 });
  expect(await plan.apply()).toMatchObject({ total: 1 });
  expect(await prices()).toEqual([
    [950_00, 900_00],
    [150_10, null],
    [0, null],
  ]);
  expect(await app.db.read.selectFrom("products").select("id").where("stock", "=", 7).execute()).toEqual([
    { id: raf },
  ]);
});

test("nothing is raised unseen", async () => {
  const { app, raf, preview, prices } = await openShop();
  const beforeEdit = await preview();
  await editProduct(app, raf, { priceKurus: 300_00 });
  await expect(beforeEdit.apply()).rejects.toThrow("Bu önizlemeden sonra");
  const beforeAdding = await preview();
  await addProduct(app, "Yeni");
  await expect(beforeAdding.apply()).rejects.toThrow("Bu önizlemeden sonra");
  await expect((await preview({ scope: "none" })).apply()).rejects.toThrow("değişecek ürün yok");
  expect((await prices()).map(([price]) => price)).toEqual([1000_00, 300_00, 0, 100_00]);
});

test("visible prices change more than threefold only once that very preview is confirmed", async () => {
  const { app, raf, preview, prices } = await openShop();
  const rise = { unit: "amount", value: "500" };
  const plan = await preview(rise);
  expect(await previewOf(app, plan, new URLSearchParams())).toMatchObject({
    shown: "large",
    products: [{ name: "Raf", priceKurus: 200_00, outcome: { priceKurus: 700_00 } }],
  });
  await expect(plan.apply()).rejects.toThrow("1 ürünün fiyatı çok değişiyor");
  await expect((await preview({ ...rise, value: "600" })).apply(plan.fingerprint)).rejects.toThrow("onay");

  await editProduct(app, raf, { priceHidden: true });
  expect((await preview(rise)).large).toEqual([]);
  await editProduct(app, raf, { priceHidden: false });
  await plan.apply(plan.fingerprint);
  expect((await prices()).map(([price]) => price)).toEqual([1500_00, 700_00, 0]);
});

test.each([
  [{ value: "" }, "value", "zorunludur"],
  [{ value: "0" }, "value", "Sıfırdan büyük"],
  [{ value: "-5" }, "value", "Sıfırdan küçük"],
  [{ value: "on" }, "value", "sayı olarak okunamadı"],
  [{ value: "1001" }, "value", "En fazla 1.000"],
  [{ value: "10 TL" }, "value", "uymuyor"],
  [{ value: "%10", unit: "amount" }, "value", "uymuyor"],
  [{ value: "100", direction: "lower" }, "value", "düşürülemez"],
  [{ rounding: "7" }, "rounding", "seçin"],
  [{ scope: "" }, "scope", "seçin"],
])("%j is refused with its cause", (fields, field, cause) => {
  expect(parsed(fields).reply().error).toEqual({ [field]: [expect.stringContaining(cause)] });
});

test("a rise of all prices leaves sample products marked, so that they can still be removed", async () => {
  const { app, masa, preview } = await openShop();
  await app.db.write((tx) =>
    tx.updateTable("products").set({ isSample: 1 }).where("id", "=", masa).execute(),
  );
  await (await preview()).apply();
  const samples = app.db.read.selectFrom("products").select(["id", "priceKurus"]).where("isSample", "=", 1);
  expect(await samples.execute()).toEqual([{ id: masa, priceKurus: 1100_00 }]);
});

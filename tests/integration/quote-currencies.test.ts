import { expect, onTestFinished, test } from "vitest";
import { setRate } from "~/features/pricing/rates/commands.server";
import { listOffersBelowList, renewOffers } from "~/features/sales/quote-admin/below-list.server";
import { createQuote } from "~/features/sales/quote-admin/commands.server";
import { runRenewOffers } from "~/features/sales/quote-admin/tasks.server";
import { accountsSetting } from "~/features/settings/settings.server";
import { inLanguage } from "~/locales/texts.server";
import { isolateTasks } from "~/platform/tasks/run.server";
import { actor, addProduct, editProduct, openTestApp } from "../support/app";
import { BIN } from "../support/command-line";
import { openEditor, paperOf, quoteOf, sendLatest, signedInAdmin } from "../support/quote-editor";

const IN_EUROS = { next_currency: "EUR" };

async function openShop() {
  const { app, clock, dataDir } = openTestApp();
  await setRate(app, actor, "EUR", { value: 52_4000, stepKurus: 10_00 });
  const size = { widthCm: 50, depthCm: 50, heightCm: 80, weightKg: 4.5 };
  const chair = await addProduct(app, "Sandalye", {
    priceKurus: 89_00,
    currency: "EUR",
    nameEn: "Chair",
    ...size,
  });
  await addProduct(app, "Masa", { priceKurus: 5240_00 });
  const client = await signedInAdmin(app, dataDir);
  const editor = await openEditor(client);
  await editor.add("sandalye");
  await editor.add("masa");
  return { app, clock, client, editor, chair };
}

test("a price is never converted twice, and a typed one may name its currency", async () => {
  const { app, editor } = await openShop();
  expect(editor.prices()).toEqual(["4.660", "5.240"]);
  await editor.refresh(IN_EUROS);
  expect(editor.prices()).toEqual(["89", "100"]);
  await editor.refresh({ next_currency: "TRY" });
  const id = await editor.save({ "lines[1].price": "89 €" });
  expect((await quoteOf(app, id)).draft!.lines.map(({ unitKurus }) => unitKurus)).toEqual([4660_00, 4660_00]);
});

test("an export quote in English has no KDV, its terms, its load and that currency's account, and never changes", async () => {
  const { app, editor, chair } = await openShop();
  await accountsSetting.update(app, actor, 0, {
    ibanEur: "TR330006100519786457841326",
    swiftEur: "TGBATRIS",
  });
  await editor.refresh({ ...IN_EUROS, next_kind: "export" });
  const typed = { language: "en", delivery_term: "FOB", delivery_place: "Izmir", "lines[0].quantity": "10" };
  const { token } = await sendLatest(app, await editor.save(typed));
  const printed = async () => (await inLanguage("en", () => paperOf(app, token))).text;
  const text = await printed();
  for (const part of [
    "Quotation",
    "Chair",
    "Total €990",
    "VAT 0% €0",
    "FOB Izmir",
    "Article 11/1-a",
    "45 kg (excluding 1 item",
    "2 m³",
    "TR33 0006",
    "SWIFT: TGBATRIS",
  ])
    expect(text).toContain(part);

  await setRate(app, actor, "EUR", { value: 55_0000 });
  await editProduct(app, chair, { nameEn: "Seat", weightKg: 9 });
  expect(await printed()).toBe(text);
});

test("offers that a new rate leaves below the list are named, and renewed at the totals that were shown", async () => {
  const { app, editor } = await openShop();
  const { id } = await sendLatest(app, await editor.save());
  expect(await listOffersBelowList(app)).toEqual([]);
  await setRate(app, actor, "EUR", { value: 55_0000, stepKurus: 1 });
  const below = await listOffersBelowList(app);
  expect(below).toMatchObject([{ id, totalKurus: 10_890_00, todayKurus: 11_148_50 }]);

  await expect(renewOffers(app, actor, [{ ...below[0]!, todayKurus: 1 }], false)).rejects.toThrow();
  await renewOffers(app, actor, below, false);
  await expect(renewOffers(app, actor, below, false)).rejects.toThrow();
  expect((await quoteOf(app, id)).sent.map(({ lines }) => lines[0]!.unitKurus)).toEqual([4660_00, 4895_00]);
  expect(await listOffersBelowList(app)).toEqual([]);
});

test("an offer below the list is no longer named once it has expired", async () => {
  const { app, clock, editor } = await openShop();
  await sendLatest(app, await editor.save());
  await setRate(app, actor, "EUR", { value: 55_0000, stepKurus: 1 });
  const [offer] = await listOffersBelowList(app);
  clock.now = offer!.expiresAt!;
  expect(await listOffersBelowList(app)).toEqual([]);
});

test("more offers than are priced at once are each compared with the list, and renewed in a task", async () => {
  const { app, editor } = await openShop();
  const first = await quoteOf(app, await editor.save());
  for (let nth = 0; nth < 26; nth++) {
    const { subjectId } = await createQuote(
      app,
      actor,
      { customer: first.customer, offer: first.draft! },
      null,
    );
    await sendLatest(app, subjectId);
  }
  await setRate(app, actor, "EUR", { value: 55_0000, stepKurus: 1 });
  const below = await listOffersBelowList(app);
  expect(below.map(({ todayKurus }) => todayKurus)).toEqual(Array(26).fill(11_148_50));

  const tasks = isolateTasks(app, BIN);
  onTestFinished(() => tasks.stop());
  expect(await runRenewOffers(app, actor, below, false)).toEqual({
    action: "quotes.manyReissued",
    label: "26",
  });
  expect(await listOffersBelowList(app)).toEqual([]);
});

test("a typed KDV rate comes back when an export becomes a domestic sale again", async () => {
  const { editor } = await openShop();
  await editor.refresh({ "lines[0].vat": "1", next_kind: "export" });
  expect(editor.lines()[0]!.vat).toBe("0");
  await editor.refresh({ next_kind: "domestic" });
  expect(editor.lines()[0]).toMatchObject({ vat: "1", domestic_vat: "" });
});

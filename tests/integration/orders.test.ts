import fc from "fast-check";
import { expect, test } from "vitest";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { moveOrder } from "~/features/sales/order-admin/commands.server";
import { correctPayment, recordPayment } from "~/features/sales/order-admin/payments.server";
import { listOrders } from "~/features/sales/order-admin/queries.server";
import type { OrderView } from "~/features/sales/order-document/order-view.server";
import { cancelOrder } from "~/features/sales/quote-admin/cancelling.server";
import { saveDraft } from "~/features/sales/quote-admin/commands.server";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { differencesOf } from "~/features/sales/quote-document/differences.server";
import { instalmentsOf } from "~/features/sales/quotes/payment-plan";
import { legalSetting } from "~/features/settings/settings.server";
import type { App } from "~/platform/app.server";
import { actor, addProduct, openTestApp } from "../support/app";
import { lineOf } from "../support/hotel-quote";
import { HALF_AND_HALF, moveTo, offerOf, orderOf, pay } from "../support/orders";
import { pdfText, quoteOf, signedInAdmin } from "../support/quote-editor";
import { routeClient } from "../support/routes";

const IBAN = "TR330006100519786457841326";

const pageOf = async (app: App, token: string) =>
  (await routeClient(app).get(`/quotes/${token}`)).data as {
    order: OrderView | null;
    view: { title: string };
    isRateable: boolean;
  };
const valuesOf = (details: { value: string }[]) => details.map(({ value }) => value);
const tabs = async (app: App) =>
  Object.fromEntries(
    Object.entries((await listOrders(app.db.read, new URLSearchParams(), app.now())).counts).filter(
      ([, count]) => count,
    ),
  );

test("instalments add up to the total, and what is open to the balance", () => {
  const kurus = fc.integer({ min: 0, max: 1e11 });
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 100 }), kurus, kurus, (depositPercent, total, paid) => {
      const instalments = instalmentsOf({ ...HALF_AND_HALF, depositPercent }, total, paid);
      expect(instalments.reduce((sum, each) => sum + each.kurus, 0)).toBe(total);
      expect(instalments.reduce((sum, each) => sum + each.openKurus, 0)).toBe(Math.max(0, total - paid));
    }),
  );
});

test("the buyer's link says what to pay and where the order stands, and asks for a review only after delivery", async () => {
  const { app } = openTestApp();
  await legalSetting.update(app, actor, 0, { iban: IBAN, tradeName: "Mobilya Ltd." });
  const productId = await addProduct(app, "Sandalye");
  const lines = [lineOf("Sandalye", 100, { productId, quantity: 10, vatPercent: 10 })];
  const { id, token } = await orderOf(app, { lines, paymentPlan: { ...HALF_AND_HALF, depositPercent: 30 } });

  const accepted = await pageOf(app, token);
  expect(accepted).toMatchObject({ view: { title: "Siparişiniz alındı" }, isRateable: false });
  expect(accepted.order!.account).toMatchObject({
    next: { label: "Şimdi ödenecek tutar", value: "₺330" },
    transfer: { warning: "" },
  });
  expect(accepted.order!.account!.transfer!.rows.map(({ copied }) => copied)).toEqual([
    IBAN,
    "Mobilya Ltd.",
    "Sipariş 2027-0001",
    "330",
  ]);
  expect(await tabs(app)).toEqual({ open: 1, deposit: 1, unpaid: 1 });

  await pay(app, id, 330_00);
  expect((await pageOf(app, token)).view.title).toBe("Kaporanız ulaştı");
  await moveTo(app, id, "production", "2027-02-10");
  await legalSetting.update(app, actor, 1, { iban: "TR470000000000000000000000" });
  const producing = await pageOf(app, token);
  expect(producing.order).toMatchObject({
    date: { value: "10 Şubat 2027" },
    account: {
      next: { label: "Kalan ödemeniz", value: "₺770" },
      transfer: { warning: expect.stringContaining("farklı") },
    },
  });
  expect(valuesOf(producing.order!.account!.sums)).toEqual(["₺1.100", "₺330", "₺770"]);
  expect(JSON.stringify(producing)).not.toContain("gizli");
  expect((await routeClient(app).get(`/quotes/${token}/reviews`)).status).toBe(302);

  await moveTo(app, id, "shipping");
  expect((await pageOf(app, token)).order!.account!.next!.label).toBe("Şimdi ödenecek tutar");
  await pay(app, id, 770_00);
  await moveTo(app, id, "delivered");
  expect(await pageOf(app, token)).toMatchObject({
    isRateable: true,
    order: { account: { next: null, transfer: null } },
  });
  expect(await tabs(app)).toEqual({ delivered: 1 });
});

test("an order without a plan, from before the upgrade or cancelled shows no debt", async () => {
  const { app } = openTestApp();
  const productId = await addProduct(app, "Sandalye");
  const lines = [lineOf("Sandalye", 100, { productId })];
  const [plain, earlier, cancelled] = [
    await orderOf(app, {}),
    await orderOf(app, { lines }),
    await orderOf(app),
  ];
  await app.db.write((tx) =>
    tx.updateTable("orders").set({ predatesStages: 1 }).where("quoteId", "=", earlier.id).execute(),
  );
  await cancelOrder(app, actor, cancelled.id, { version: cancelled.version, reason: "gizli" });

  expect((await pageOf(app, plain.token)).order).toEqual({
    heading: null,
    stages: [],
    date: null,
    account: null,
  });
  expect(await pageOf(app, earlier.token)).toMatchObject({ order: null, isRateable: true });
  expect(await pageOf(app, cancelled.token)).toMatchObject({
    order: null,
    view: { title: "Sipariş iptal edildi" },
  });
  expect(await tabs(app)).toEqual({ open: 1, earlier: 1, cancelled: 1 });
  for (const { token } of [plain, earlier, cancelled, await offerOf(app)])
    expect((await routeClient(app).download(`/quotes/${token}/proforma`)).status).toBe(302);
});

test("a second tab can neither record a transfer again nor undo a colleague's stage", async () => {
  const { app } = openTestApp();
  const { id } = await orderOf(app);
  await pay(app, id, 550_00);
  const payment = {
    kind: "payment",
    kurus: 550_00,
    paidOn: "2027-01-05",
    note: "",
    isExcess: false,
  } as const;
  await expect(recordPayment(app, actor, id, 0, payment)).rejects.toThrow("zaten kaydedilmiş olabilir");
  await expect(recordPayment(app, actor, id, 550_00, { ...payment, kurus: 5500_00 })).rejects.toThrow(
    "bakiyeden",
  );
  await expect(
    recordPayment(app, actor, id, 550_00, { ...payment, kind: "refund", kurus: 551_00 }),
  ).rejects.toThrow("aşamaz");
  await moveTo(app, id, "shipping");
  await expect(moveOrder(app, actor, id, { from: "deposit", to: "production" })).rejects.toThrow("değişti");
  expect((await quoteOf(app, id)).order).toMatchObject({
    stage: "shipping",
    payments: [{ amountKurus: 550_00 }],
  });
});

test("the proforma says that it is no invoice, and the production sheet has quantities by area and no price", async () => {
  const { app, dataDir } = openTestApp();
  await legalSetting.update(app, actor, 0, { iban: IBAN });
  const chair = { code: "S1", variant: "Sınıf: B", finish: "Ceviz", dimensions: "G 45 cm", vatPercent: 10 };
  const { id, token } = await orderOf(app, {
    paymentPlan: HALF_AND_HALF,
    remarks: "Nakliye 9876 lira",
    areas: [
      { name: "Oda", multiplier: 40 },
      { name: "Lobi", multiplier: 1 },
    ],
    lines: [
      lineOf("Sandalye", 777, { ...chair, area: "Oda", quantity: 2, note: "Keçeli" }),
      lineOf("Sandalye", 777, { ...chair, area: "Lobi", quantity: 5 }),
      lineOf("Sehpa", 333, { area: "Lobi", role: "optional" }),
    ],
  });
  await pay(app, id, 1000_00);

  const proforma = await pdfText(
    await (await routeClient(app).download(`/quotes/${token}/proforma`)).bytes(),
  );
  for (const part of [
    "Proforma Fatura",
    "Bu belge fatura değildir",
    "₺72.649,50",
    "₺71.649,50",
    "TR33 0006",
    "Sipariş 2027-0001",
  ])
    expect(proforma).toContain(part);
  expect(proforma).not.toContain("Sehpa");

  const admin = await signedInAdmin(app, dataDir);
  const sheet = await pdfText(await (await admin.download(`/admin/quotes/${id}/production`)).bytes());
  expect(sheet).toContain("Sandalye S1 Sınıf: B Ceviz G 45 cm Oda Not: Keçeli 40 × 2 = 80 adet Lobi 5 adet");
  expect(sheet).toContain("85 adet");
  expect(sheet).not.toMatch(/₺|777|9876|Sehpa|0532/);
});

test("a delivery a year before its order is a slip, and a cancelled order's refund cannot become a payment", async () => {
  const { app } = openTestApp();
  const { id } = await orderOf(app);
  const deliveredOn = { from: null, to: "2026-01-05" };
  await expect(moveOrder(app, actor, id, { from: "deposit", to: "delivered", deliveredOn })).rejects.toThrow(
    "Yılı kontrol edin",
  );

  await pay(app, id, 500_00);
  await cancelOrder(app, actor, id, { version: (await quoteOf(app, id)).version, reason: "Vazgeçti" });
  const refund = { kind: "refund", kurus: 500_00, paidOn: "2027-01-05", note: "", isExcess: false } as const;
  await recordPayment(app, actor, id, 500_00, refund);
  const corrected = correctPayment(app, actor, { quoteId: id, id: 2 }, 1, { ...refund, kind: "payment" });
  await expect(corrected).rejects.toMatchObject({ field: "kind" });
});

test("an acceptance that drops a draft takes its details out of the customer's record too", async () => {
  const { app } = openTestApp();
  const { id, token, version, customer, customerId, sent } = await offerOf(app);
  await saveDraft(app, actor, id, version, {
    customer: { ...customer, phone: "0533 111 11 11" },
    offer: sent[0]!,
  });
  await answerQuote(app, token, { revision: 1, answer: "accepted", note: "" });
  expect((await findCustomer(app.db.read, customerId))?.contacts).toMatchObject([{ phone: customer.phone }]);
});

test("another photo is a difference that the buyer is told of", async () => {
  const offer = (await offerOf(openTestApp().app)).sent[0]!;
  const pictured = { ...offer, lines: offer.lines.map((line) => ({ ...line, photoId: "another" })) };
  expect(valuesOf(differencesOf(offer, pictured))).toEqual(["Fotoğraf değişti"]);
});

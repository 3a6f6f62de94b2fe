import { expect, test } from "vitest";
import { getQuoteFigures } from "~/features/panel/dashboard/figures.server";
import { cancelOrder } from "~/features/sales/quote-admin/cancelling.server";
import { closeQuote, reopenQuote, saveDraft, saveLoss } from "~/features/sales/quote-admin/commands.server";
import { offerToEdit } from "~/features/sales/quote-admin/offers.server";
import { listQuotes } from "~/features/sales/quote-admin/queries.server";
import { parseQuoteFilter } from "~/features/sales/quote-admin/quote-rules";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { findBuyerView, type OfferView } from "~/features/sales/quote-document/queries.server";
import { accountOf } from "~/features/sales/quotes/order-account";
import { orderedRevision, type Answer, type Offer } from "~/features/sales/quotes/quote";
import { readSalesReport } from "~/features/sales/reports/queries.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { actor, addAccount, openTestApp } from "../support/app";
import { lineOf } from "../support/hotel-quote";
import { pay } from "../support/orders";
import { quoteOf, sendLatest, signedInAdmin } from "../support/quote-editor";
import { quoteIn } from "../support/quote-history";
import { routeClient } from "../support/routes";

const viewOf = async (app: App, token: string, revision: number | null = null, picks: number[] = []) =>
  (await findBuyerView(app, token, revision, picks)) as OfferView;
const answer = (app: App, token: string, revision: number, given: Answer, picks: number[] = []) =>
  answerQuote(app, token, { revision, answer: given, note: given === "change" ? "Ceviz olsun" : "", picks });
const list = (app: App, query: string) =>
  listQuotes(app.db.read, parseQuoteFilter(new URLSearchParams(query)), app.now());
const chairs = (quantity: number) => lineOf("Sandalye", 100, { quantity, vatPercent: 10 });
const versionOf = async (app: App, id: number) => (await quoteOf(app, id)).version;

async function revise(app: App, id: number, changes: Partial<Offer>) {
  const quote = await quoteOf(app, id);
  const offer = { ...(await offerToEdit(app.db.read, quote, app.now())), ...changes };
  await saveDraft(app, actor, id, quote.version, { customer: quote.customer, offer });
  return sendLatest(app, id);
}

async function accountIn(app: App, id: number) {
  const quote = await quoteOf(app, id);
  return accountOf(quote.order!, orderedRevision(quote)!, "2027-01-05");
}

test("an order stands as accepted through a change that is declined, withdrawn or left to expire", async () => {
  const { app, clock } = openTestApp();
  const { id, token } = await quoteIn(app, "accepted");
  const [accepted] = (await quoteOf(app, id)).sent;
  const expectInForce = async (shown: number, amending: number) => {
    expect(orderedRevision(await quoteOf(app, id))).toEqual(accepted);
    expect(await list(app, "status=accepted")).toMatchObject({ totalKurus: 1100_00, counts: { amending } });
    expect((await getQuoteFigures(app)).counts).toMatchObject({ accepted: 1, sent: 0, declined: 0 });
    expect(await viewOf(app, token, 1)).toMatchObject({ standing: "accepted", paper: { marks: [] } });
    expect((await viewOf(app, token)).revision).toBe(shown);
  };

  await revise(app, id, { lines: [chairs(20)] });
  await expectInForce(2, 1);
  await answer(app, token, 2, "declined");
  await expectInForce(1, 0);
  await expect(answer(app, token, 2, "accepted")).rejects.toThrow("reddedildi");

  await revise(app, id, { lines: [chairs(30)] });
  await closeQuote(app, actor, id, await versionOf(app, id));
  await expectInForce(1, 0);
  await expect(answer(app, token, 3, "accepted")).rejects.toThrow("geri çekildi");
  await reopenQuote(app, actor, id);
  await answer(app, token, 3, "change");
  await expectInForce(3, 1);

  await revise(app, id, { lines: [chairs(40)] });
  clock.now += 16 * DAY;
  await expectInForce(1, 0);
  await expect(answer(app, token, 4, "accepted")).rejects.toThrow("süresi doldu");
  expect((await viewOf(app, token)).paper.total.value).toBe("₺1.100");
});

test("the buyer sees what changes and the new balance, and accepts only the revision shown", async () => {
  const { app } = openTestApp();
  const { id, token } = await quoteIn(app, "sent");
  const table = lineOf("Masa", 500, { vatPercent: 10 });
  await revise(app, id, { lines: [chairs(4), chairs(10), table] });
  await answer(app, token, 2, "accepted");
  await pay(app, id, 1500_00);

  const cushion = lineOf("Minder", 50, { quantity: 4, vatPercent: 10, role: "optional" });
  await revise(app, id, { lines: [chairs(10), { ...table, quantity: 2 }, cushion], leadTime: "6 hafta" });
  const { amendment } = await viewOf(app, token, 3, [2]);
  expect(amendment?.differences.map(Object.values)).toEqual([
    ["Masa", "Miktar: 1 adet → 2 adet"],
    ["Minder", "Eklendi: 4 adet × ₺50"],
    ["Sandalye", "Çıkarıldı: 4 adet"],
    ["Teslim süresi", "yok → 6 hafta"],
  ]);
  expect(amendment?.totals.map(({ value }) => value)).toEqual(["₺2.090", "₺2.420", "₺1.500", "₺920"]);

  await revise(app, id, { lines: [chairs(10)] });
  await expect(answer(app, token, 3, "accepted", [2])).rejects.toThrow("daha yeni bir revizyon");
  expect(await answer(app, token, 2, "accepted")).toBeNull();
  expect(await accountIn(app, id)).toMatchObject({ totalKurus: 2090_00, balanceKurus: 590_00 });
  expect((await viewOf(app, token)).amendment?.totals.at(-1)).toEqual({
    label: "Onaylarsanız fazla ödemeniz",
    value: "₺400",
  });

  await answer(app, token, 4, "accepted");
  expect(await accountIn(app, id)).toMatchObject({ paidKurus: 1500_00, balanceKurus: -400_00 });
  expect((await list(app, "status=accepted")).totalKurus).toBe(1100_00);
  expect(await viewOf(app, token)).toMatchObject({ revision: 4, standing: "accepted", amendment: null });
  expect((await viewOf(app, token, 2)).standing).toBe("superseded");
});

test("a cancelled order demands nothing, keeps its reason in the panel, and can be restored", async () => {
  const { app, dataDir } = openTestApp();
  const admin = await signedInAdmin(app, dataDir);
  const { id, token } = await quoteIn(app, "accepted");
  await revise(app, id, { paymentPlan: { depositPercent: 50, rest: "beforeDelivery", days: 0 } });
  await answer(app, token, 2, "accepted");
  await revise(app, id, { lines: [chairs(20)] });
  const { order, version } = await quoteOf(app, id);
  expect(order?.stage).toBe("deposit");
  const cancel = (reason: string) =>
    admin.post(`/admin/quotes/${id}/cancel`, { version: String(version), reason });

  for (const reason of [" ", "a".repeat(501)]) {
    await cancel(reason);
    expect((await quoteOf(app, id)).order).toEqual(order);
  }
  await cancel("gizli neden");
  const view = await viewOf(app, token);
  expect(view).toMatchObject({ revision: 2, standing: "cancelled", steps: [], amendment: null });
  expect(JSON.stringify(view)).not.toContain("gizli");
  expect(view.paper.marks).toMatchObject([{ word: "İPTAL" }]);
  expect((await accountIn(app, id)).dueKurus).toBe(0);
  expect((await list(app, "")).counts).toMatchObject({ accepted: 0, amending: 0, cancelled: 1 });
  await expect(answer(app, token, 3, "accepted")).rejects.toThrow("iptal edildi");
  await expect(revise(app, id, {})).rejects.toThrow("İptali Geri Al");

  await admin.post(`/admin/quotes/${id}`, { restore: "" });
  expect((await quoteOf(app, id)).order).toEqual(order);
  expect((await viewOf(app, token)).steps).toContain("accept");
});

test("a loss takes its reason from the buyer or the seller, and the forms work without one", async () => {
  const { app, clock, dataDir } = openTestApp();
  const admin = await signedInAdmin(app, dataDir);
  const lossAfter = async (side: "buyer" | "close" | "answer", fields: Record<string, string>) => {
    const { id, token } = await quoteIn(app, "sent");
    const version = String(await versionOf(app, id));
    await (side === "buyer"
      ? routeClient(app).post(`/quotes/${token}/decline`, { revision: "1", ...fields })
      : admin.post(`/admin/quotes/${id}/${side}`, { version, ...fields }));
    expect(JSON.stringify(await viewOf(app, token))).not.toContain("gizli");
    return (await quoteOf(app, id)).loss;
  };
  const unexplained = { lostReason: null, lostNote: "" };
  expect(await lossAfter("buyer", {})).toEqual(unexplained);
  expect(await lossAfter("close", {})).toEqual(unexplained);
  expect(await lossAfter("answer", { answer: "declined" })).toEqual(unexplained);
  expect(await lossAfter("buyer", { reason: "price" })).toMatchObject({ lostReason: "price" });
  expect(await lossAfter("answer", { answer: "declined", reason: "project" })).toMatchObject({
    lostReason: "project",
  });
  expect(await lossAfter("close", { lost_reason: "competitor", lost_note: "gizli" })).toEqual({
    lostReason: "competitor",
    lostNote: "gizli",
  });
  expect(await lossAfter("close", { lost_reason: "başka" })).toBeNull();

  const { id } = await quoteIn(app, "sent");
  const loss = { lostReason: "noReply", lostNote: "Üç kez arandı" } as const;
  const explain = async () => saveLoss(app, actor, id, await versionOf(app, id), loss);
  await expect(explain()).rejects.toThrow("yalnızca");
  clock.now += 16 * DAY;
  await explain();
  expect((await quoteOf(app, id)).loss).toEqual(loss);
  await sendLatest(app, id);
  clock.now += 16 * DAY;
  expect((await quoteOf(app, id)).loss).toEqual(unexplained);
});

test("the report counts a quote once, in the Istanbul month of its first offer, as the list does", async () => {
  const { app, clock, dataDir } = openTestApp();
  await addAccount(dataDir);
  clock.now = Date.parse("2026-12-31T23:59:59.999+03:00");
  await quoteIn(app, "accepted");
  clock.now += 1;
  const [won, cancelled, declined] = [
    await quoteIn(app, "accepted"),
    await quoteIn(app, "accepted"),
    await quoteIn(app, "sent"),
  ];
  for (const status of ["new", "preparing", "spam", "sent", "closed"] as const) await quoteIn(app, status);
  await answerQuote(app, declined.token, { revision: 1, answer: "declined", note: "", reason: "price" });
  await cancelOrder(app, actor, cancelled.id, {
    version: await versionOf(app, cancelled.id),
    reason: "İade",
  });
  clock.now = Date.parse("2027-02-01T00:00+03:00");
  await revise(app, won.id, { lines: [chairs(20)] });
  await answer(app, won.token, 2, "accepted");
  await revise(app, won.id, { lines: [chairs(90)] });
  await quoteIn(app, "sent");
  await app.changes.commit(actor, async ({ tx }) => {
    await tx.updateTable("quotes").set({ assigneeId: 1 }).where("id", "=", won.id).execute();
    return null;
  });

  const reasons = [
    { reason: "none", count: 2 },
    { reason: "price", count: 1 },
  ];
  expect(await readSalesReport(app.db.read, null, app.now())).toMatchObject({
    year: 2027,
    years: [2027, 2026],
    total: { offers: 6, won: 1, wonKurus: 2200_00, cancelled: 1, lost: 3, reasons },
    months: [
      { month: 2, offers: 1, won: 0, lost: 0 },
      { month: 1, offers: 5, won: 1, reasons },
    ],
    people: [
      { id: 1, offers: 1, wonKurus: 2200_00, lost: 0 },
      { id: null, offers: 5, won: 0, reasons },
    ],
  });
  expect((await readSalesReport(app.db.read, 2026, app.now())).months).toMatchObject([{ month: 12, won: 1 }]);
  const listed = {
    "sent=2027": 6,
    "sent=2027-01": 5,
    "sent=2026-12": 1,
    "sent=2027&status=accepted": 1,
    "sent=2027&lost=any": 3,
    "sent=2027&lost=none&assignee=none": 2,
    "sent=2027-01&lost=price": 1,
    "sent=2027-13&lost=x": 9,
  };
  for (const [query, count] of Object.entries(listed))
    expect((await list(app, query)).quotes, query).toHaveLength(count);
});

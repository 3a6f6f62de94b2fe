import { RouterContextProvider } from "react-router";
import { expect, test } from "vitest";
import { logCall, removeCall } from "~/features/sales/follow-up/commands.server";
import type { Result } from "~/features/sales/follow-up/follow-up";
import { readToday } from "~/features/sales/follow-up/today.server";
import { listDue } from "~/features/sales/follow-up/topics.server";
import { receiveMessage } from "~/features/sales/inbox/commands.server";
import { cancelOrder } from "~/features/sales/quote-admin/cancelling.server";
import { closeQuote } from "~/features/sales/quote-admin/commands.server";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { listOpenings, noteOpening } from "~/features/sales/quote-document/openings.server";
import { findBuyerView, type OfferView } from "~/features/sales/quote-document/queries.server";
import { HOUR, startOf } from "~/lib/dates";
import { addWorkingDays } from "~/lib/working-days";
import type { App } from "~/platform/app.server";
import { appContext } from "~/platform/context.server";
import { actor, openTestApp } from "../support/app";
import { draftFor, moveTo, offerOf, orderOf, pay } from "../support/orders";
import { quoteOf, signedInAdmin } from "../support/quote-editor";
import { CUSTOMER, quoteIn } from "../support/quote-history";
import { routeClient } from "../support/routes";

// The clock starts on Tuesday, 5 January 2027.
const noonOf = (day: string) => startOf(`2027-${day}`) + 12 * HOUR;
const due = async (app: App, userId: number | null = null) =>
  Object.fromEntries(
    Object.entries(await listDue(app.db.read, app.now(), userId)).filter(([, ids]) => ids.length > 0),
  );
const call = (app: App, id: number, result: Result) =>
  logCall(app, actor, { table: "quotes", id }, { result, note: "" });

test.each([
  ["2027-01-05", "2027-01-08"],
  ["2027-01-08", "2027-01-13"],
  ["2027-01-09", "2027-01-13"],
  ["2026-12-31", "2027-01-06"],
  ["2026-05-25", "2026-06-02"],
  ["2027-03-08", "2027-03-16"],
])("three working days after %s is %s", (day, expected) => {
  expect(addWorkingDays(day, 3)).toBe(expected);
});

test("an offer's first and last opening count only a buyer's own visits, and set no cookie", async () => {
  const { app, clock, dataDir } = openTestApp();
  const { id, token } = await offerOf(app);
  const openings = async () => {
    await app.db.write(() => Promise.resolve());
    return listOpenings(app.db.read, id);
  };
  const context = new RouterContextProvider();
  context.set(appContext, app);
  const url = new URL(`http://localhost/quotes/${token}`);
  const others: RequestInit[] = [
    { method: "HEAD" },
    { headers: { "Sec-Purpose": "prefetch" } },
    { headers: { "User-Agent": "WhatsApp/2.24.1 A" } },
    {
      headers: {
        "User-Agent": "Mozilla/5.0 (Macintosh) Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0",
      },
    },
    { headers: { "User-Agent": "Slackbot-LinkExpanding 1.0" } },
    { headers: { "User-Agent": "Mozilla/5.0 (Windows NT 6.1; WOW64) SkypeUriPreview Preview/0.5" } },
  ];
  for (const init of others)
    await noteOpening(
      { request: new Request(url, init), url, context },
      (await findBuyerView(app, token, null)) as OfferView,
    );
  const seller = await signedInAdmin(app, dataDir);
  await seller.get(url.pathname);
  await seller.post("/admin/logout");
  await seller.get(url.pathname);
  expect(await openings()).toEqual([]);

  const firstAt = clock.now;
  expect((await routeClient(app).get(url.pathname)).headers.getSetCookie()).toEqual([]);
  await openings();
  clock.now += HOUR;
  await routeClient(app).get(url.pathname);
  expect(await openings()).toMatchObject([{ firstAt, lastAt: clock.now }]);
  expect(
    await app.db.read.selectFrom("activity").select("id").where("action", "=", "quotes.opened").execute(),
  ).toHaveLength(1);
});

test("an offer comes up on its follow-up day and before it expires, and leaves with a call, an answer or its withdrawal", async () => {
  const { app, clock } = openTestApp();
  const [kept, answered, withdrawn] = [await offerOf(app), await offerOf(app), await offerOf(app)];
  expect(kept.followUpOn).toBe("2027-01-08");
  expect(await due(app)).toEqual({});
  clock.now = noonOf("01-08");
  expect(await due(app)).toEqual({ reminder: [withdrawn.id, answered.id, kept.id] });

  await answerQuote(app, answered.token, { revision: 1, answer: "declined", note: "" });
  await closeQuote(app, actor, withdrawn.id, withdrawn.version);
  expect(await call(app, kept.id, "noAnswer")).toBe("2027-01-11");
  await call(app, kept.id, "noAnswer");
  expect(await due(app)).toEqual({});
  await removeCall(app, actor, 1);
  expect(await due(app)).toEqual({ reminder: [kept.id] });

  clock.now = noonOf("01-18");
  expect(await due(app)).toEqual({ expiring: [kept.id] });
  await call(app, kept.id, "wrote");
  expect(await due(app)).toEqual({});
  clock.now = noonOf("01-21");
  expect(await due(app)).toEqual({ reminder: [kept.id] });
  clock.now = noonOf("02-05");
  expect(await due(app)).toEqual({});
  expect(await call(app, kept.id, "reached")).toBeNull();
});

test("a deposit and a late delivery are put off by a call, and leave nothing behind once they are settled", async () => {
  const { app, clock } = openTestApp();
  const [{ id }, cancelled] = [await orderOf(app), await orderOf(app)];
  await cancelOrder(app, actor, cancelled.id, { version: cancelled.version, reason: "Vazgeçti" });
  await pay(app, id, 549_99);
  expect(await due(app)).toEqual({ deposit: [id] });
  await expect(
    logCall(app, actor, { table: "quotes", id }, { result: "reached", note: "", nextOn: null }),
  ).rejects.toThrow("sonuçlanmadı");
  await call(app, id, "reached");
  expect(await due(app)).toEqual({});
  clock.now = noonOf("01-08");
  expect(await due(app)).toEqual({ deposit: [id] });
  await pay(app, id, 1);
  expect(await due(app)).toEqual({});

  await moveTo(app, id, "production", "2027-01-08");
  expect(await due(app)).toEqual({});
  clock.now = noonOf("01-09");
  expect(await due(app)).toEqual({ late: [id] });
  await moveTo(app, id, "delivered");
  await pay(app, id, 550_00);
  expect(await due(app)).toEqual({});
});

test.each([
  ["beforeDelivery", [true, true, true]],
  ["onDelivery", [false, true, true]],
  ["afterDelivery", [false, false, true]],
] as const)(
  "the rest of a plan that is due %s is listed from then, until it is paid",
  async (rest, expected) => {
    const { app, clock } = openTestApp();
    const { id } = await orderOf(app, { paymentPlan: { depositPercent: 50, rest, days: 3 } });
    await pay(app, id, 550_00);
    const listed = [];
    for (const step of [
      () => moveTo(app, id, "shipping"),
      () => moveTo(app, id, "delivered"),
      () => (clock.now = noonOf("01-08")),
    ]) {
      await step();
      listed.push("deposit" in (await due(app)));
    }
    expect(listed).toEqual(expected);
    const { groups } = await readToday(
      app,
      { id: 1, name: "", email: "", role: "sales" },
      new URL("http://localhost/admin/today"),
    );
    expect(decodeURIComponent(groups[0]!.errands[0]!.links[1]!.href)).toContain(
      "₺550 tutarındaki kalan ödemesini",
    );
    await pay(app, id, 550_00);
    expect(await due(app)).toEqual({});
  },
);

test("requests, change requests and messages are listed with a fitting text, and a viewer's has no link", async () => {
  const { app, clock, dataDir } = openTestApp();
  await signedInAdmin(app, dataDir);
  const request = await quoteIn(app, "new");
  await quoteIn(app, "spam");
  const [changed, order] = [await offerOf(app), await orderOf(app)];
  await answerQuote(app, changed.token, { revision: 1, answer: "change", note: "Ceviz olsun" });
  const { name, phone, email } = CUSTOMER;
  const enquiry = {
    name,
    phone,
    email,
    kind: "callback",
    subject: "",
    message: "Arayın",
    consentText: "",
  } as const;
  await receiveMessage(app, enquiry, { ipAddress: null, userAgent: null, isSuspect: false });
  expect(await due(app)).toEqual({
    request: [request.id],
    change: [changed.id],
    message: [1],
    deposit: [order.id],
  });

  const texts = async (role: "sales" | "viewer") => {
    const { groups } = await readToday(
      app,
      { id: 1, name: "", email: "", role },
      new URL("http://localhost/admin/today"),
    );
    return groups.map(({ errands: [errand] }) =>
      decodeURIComponent(errand!.links.map(({ href }) => href).join(" ")),
    );
  };
  expect(await texts("sales")).toEqual([
    expect.stringMatching(
      /^tel:\+905320000000 https:\/\/wa.me\/905320000000\?text=Merhaba Kafe Sahibi, teklif talebiniz/,
    ),
    expect.stringContaining("istediğiniz değişiklik"),
    expect.stringContaining("gönderdiğiniz mesaj"),
    expect.stringMatching(new RegExp(`₺550 tutarındaki kaporayı[^]*/quotes/${order.token}`)),
  ]);
  expect((await texts("viewer")).join()).not.toContain(order.token);

  await app.db.write((tx) =>
    tx.updateTable("quotes").set({ assigneeId: 1 }).where("id", "=", order.id).execute(),
  );
  expect(Object.keys(await due(app, 2))).toEqual(["request", "change", "message"]);

  await logCall(app, actor, { table: "messages", id: 1 }, { result: "reached", note: "" });
  await call(app, changed.id, "reached");
  expect(Object.keys(await due(app))).toEqual(["request", "deposit"]);
  clock.now += HOUR;
  await answerQuote(app, changed.token, { revision: 1, answer: "change", note: "Meşe olsun" });
  await removeCall(app, actor, 1);
  expect(Object.keys(await due(app))).toEqual(["request", "change", "deposit", "message"]);
});

test("the seller picks the follow-up day on sending, or none, and a form that does not ask gets the usual one", async () => {
  const { app, dataDir } = openTestApp();
  const admin = await signedInAdmin(app, dataDir);
  const sent = async (fields: Record<string, string>) => {
    const { id, version } = await draftFor(app);
    const { status } = await admin.post(`/admin/quotes/${id}/send`, {
      version: String(version),
      total: "110000",
      ...fields,
    });
    return [status, (await quoteOf(app, id)).followUpOn];
  };
  expect(await sent({ asks_day: "on", follow_up_on: "2027-02-01" })).toEqual([303, "2027-02-01"]);
  expect(await sent({ asks_day: "on", follow_up_on: "" })).toEqual([303, null]);
  expect(await sent({})).toEqual([303, "2027-01-08"]);
  expect(await sent({ follow_up_on: "2027-01-04" })).toEqual([400, null]);
});

test("an order that is late and unpaid is put off under each topic in turn, and its balance comes up by itself", async () => {
  const { app, clock } = openTestApp();
  const { id } = await orderOf(app);
  await moveTo(app, id, "deposit", "2027-01-06");
  clock.now = noonOf("01-07");
  expect(await due(app)).toEqual({ late: [id] });
  await call(app, id, "reached");
  expect(await due(app)).toEqual({ deposit: [id] });
  await call(app, id, "noAnswer");
  expect(await due(app)).toEqual({});

  clock.now += HOUR;
  await pay(app, id, 550_00);
  await moveTo(app, id, "shipping");
  expect(await due(app)).toEqual({ deposit: [id] });
});

test("deleting a call does not bring back the reminder of an offer that was withdrawn since", async () => {
  const { app } = openTestApp();
  const { id, version } = await offerOf(app);
  await call(app, id, "noAnswer");
  await closeQuote(app, actor, id, version);
  await removeCall(app, actor, 1);
  expect((await quoteOf(app, id)).followUpOn).toBeNull();
});

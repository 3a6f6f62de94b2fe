import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { receiveMessage } from "~/features/sales/inbox/commands.server";
import { subscribe } from "~/features/sales/newsletter/commands.server";
import { erasePersonalData, exportPersonalData } from "~/features/sales/personal-data/commands.server";
import { parsePerson } from "~/features/sales/personal-data/person.server";
import { findPersonalData, otherContacts } from "~/features/sales/personal-data/queries.server";
import { purgeOldData, retentionSetting } from "~/features/sales/personal-data/retention.server";
import { customerColumns } from "~/features/sales/quotes/writes.server";
import { receiveReview } from "~/features/sales/reviews/commands.server";
import { createUser } from "~/features/users/commands.server";
import { DAY } from "~/lib/dates";
import { closeApp, type App } from "~/platform/app.server";
import { actor, addProduct, openTestApp } from "../support/app";
import { deliveredQuote } from "../support/orders";
import { CUSTOMER, quoteIn } from "../support/quote-history";

const MAIL_ON = { SMTP_URL: "smtp://127.0.0.1:1", MAIL_FROM: "site@example.com" };
const SENDER = { ipAddress: "192.0.2.7", userAgent: "Tarayıcı", isSuspect: false };
const BUYER = { name: "Kafe Sahibi", email: "kafe@example.com", phone: "0532 000 00 00" };

function write(app: App, changes = {}) {
  const enquiry = { ...BUYER, subject: "Sandalye", message: "Kırk ceviz sandalye", consentText: "Onay" };
  return receiveMessage(app, { kind: "contact", ...enquiry, ...changes }, SENDER);
}

async function busySite() {
  const site = openTestApp(undefined, MAIL_ON);
  const { app } = site;
  await createUser(
    app,
    actor,
    {
      email: "sahip@example.com",
      name: "Sahip",

      password: "uzun-parola",
    },
    "admin",
  );
  await write(app);
  await write(app, { kind: "callback", email: "", phone: "+90 (532) 000 0000", message: "Arayın" });
  await write(app, { name: "Otel", email: "otel@example.com", phone: "0533 111 11 11", message: "Masa" });
  await subscribe(app, { email: BUYER.email, name: BUYER.name }, SENDER);
  return site;
}

async function held(app: App, search: string) {
  const holdings = await findPersonalData(app.db.read, parsePerson(search)!);
  return holdings.map(
    ({ title, records, keptBecause }) => `${title} ${records.length}${keptBecause ? " kept" : ""}`,
  );
}

describe("one person's data", () => {
  test.each(["", "kafe", "kafe@", "0532", "%", "Sipariş 5320000000"])("%j names nobody", (text) => {
    expect(parsePerson(text)).toBeNull();
  });

  test("is found however the address or number is written", async () => {
    const { app } = await busySite();
    expect(await held(app, " KAFE@Example.com")).toEqual([
      "Mesajlar 2",
      "E-bülten aboneliği 1",
      "Giden e-postalar 3",
      "E-bülten onay kayıtları 1 kept",
    ]);
    expect(await held(app, "0090 532 000 00 00")).toEqual(["Mesajlar 2", "Giden e-postalar 2"]);
  });

  test("includes phone-only records under their name, and offers a colleague's rather than taking them", async () => {
    const { app } = await busySite();
    const person = parsePerson(BUYER.email)!;
    const others = async () =>
      otherContacts(app.db.read, person, await findPersonalData(app.db.read, person));
    await write(app, { name: "KAFE Bey", email: "", message: "Kısa ad" });
    await quoteIn(app, "new", { customer: { ...CUSTOMER, ...BUYER, email: "" } });
    expect(await others()).toEqual([]);
    await write(app, { name: "Otel Sahibi", email: "", message: "Aynı ofis" });
    expect(await others()).toHaveLength(1);
    expect(await exportPersonalData(app, actor, person)).not.toContain("Otel Sahibi");
    await erasePersonalData(app, actor, person);
    expect(await held(app, BUYER.phone)).toEqual(["Mesajlar 1", "Giden e-postalar 1"]);
  });

  test("an owner's does not include the alerts about other people", async () => {
    const { app } = await busySite();
    expect(await held(app, "sahip@example.com")).toEqual(["Panel hesabı 1 kept"]);
  });

  test("is exported without anybody else's, and without private links", async () => {
    const { app } = await busySite();
    const file = await exportPersonalData(app, actor, parsePerson(BUYER.email)!);
    expect(JSON.parse(file).Mesajlar).toMatchObject([
      { Mesaj: "Kırk ceviz sandalye", "IP adresi": "192.0.2.7" },
      { Mesaj: "Arayın" },
    ]);
    expect(file).not.toMatch(/otel@|\/unsubscribe/);
  });

  test("is erased from the database file, but for the evidence of consent", async () => {
    const { app, dataDir } = await busySite();
    expect(await erasePersonalData(app, actor, parsePerson(BUYER.email)!)).toBe(6);

    expect(await held(app, BUYER.email)).toEqual(["E-bülten onay kayıtları 2 kept"]);
    expect(await held(app, "otel@example.com")).toEqual(["Mesajlar 1", "Giden e-postalar 1"]);
    await closeApp(app);
    const stored = readFileSync(path.join(dataDir, "database/vitrin.sqlite"), "utf8");
    expect(stored).toContain("otel@example.com");
    expect(stored.match(/Kafe Sahibi|5320000000|k[ıi]rk ceviz/gi)).toBeNull();
  });
});

describe("retention", () => {
  const addresses = async (app: App, table: "messages" | "subscribers" | "consents") =>
    (await app.db.read.selectFrom(table).select("ipAddress").orderBy("id").execute()).map(
      (row) => row.ipAddress,
    );

  test("is off by default", async () => {
    const { app, clock } = await busySite();
    clock.now += 4000 * DAY;
    await purgeOldData(app);
    expect(await addresses(app, "messages")).toEqual(Array(3).fill(SENDER.ipAddress));
  });

  test("purges addresses, then messages, each only when older than its period", async () => {
    const { app, clock } = await busySite();
    await retentionSetting.update(app, actor, 0, { messageDays: 180, addressDays: 30 });
    clock.now += 31 * DAY;
    await write(app, { message: "Yeni" });
    await purgeOldData(app);
    expect(await addresses(app, "messages")).toEqual([null, null, null, SENDER.ipAddress]);
    expect(await addresses(app, "subscribers")).toEqual([null]);
    expect(await addresses(app, "consents")).toEqual([SENDER.ipAddress]);

    clock.now += 150 * DAY;
    await purgeOldData(app);
    expect(await held(app, BUYER.phone)).toEqual(["Mesajlar 1", "Giden e-postalar 1"]);

    const revision = await app.changes.revision();
    await purgeOldData(app);
    expect(await app.changes.revision()).toBe(revision);
  });
});

describe("quotes and reviews", () => {
  test("are exported with their discounts and totals", async () => {
    const { app } = openTestApp();
    await quoteIn(app, "sent", { productIds: [await addProduct(app, "Sandalye")] });
    await app.db.write(async (tx) => {
      await tx
        .updateTable("quoteLines")
        .set({ quantity: 10, unitKurus: 100_00, discountSteps: "[1250]", vatPercent: 10 })
        .execute();
      await tx.updateTable("quoteRevisions").set({ discountKind: "amount", discountValue: 75_00 }).execute();
    });
    const { Teklifler } = JSON.parse(await exportPersonalData(app, actor, parsePerson(CUSTOMER.email)!));
    expect(Teklifler[0]["Gönderilen 1. revizyon"]).toMatch(
      /%12,5 iskonto · Tutar ₺875.* %10 KDV.*Genel iskonto: ₺75.*KDV: %10 ₺80.*Genel toplam: ₺880/s,
    );
  });

  test("are found by the details that a revision froze, and erased from the file unless accepted", async () => {
    const { app, dataDir } = openTestApp();
    const productId = await addProduct(app, "Sandalye");
    const accepted = await deliveredQuote(app, { productIds: [productId] });
    await receiveReview(app, accepted.token, productId, { stars: 4, name: "K. S.", text: "Çok rahat" }, "");
    const { id, token } = await quoteIn(app, "declined", {
      customer: { ...CUSTOMER, address: "Eski Sokak" },
    });
    const other = { ...CUSTOMER, name: "Otel", email: "otel@example.com", phone: "0533 111 11 11" };
    await quoteIn(app, "sent", { customer: other });
    await app.db.write(async (tx) => {
      const edited = customerColumns({ ...CUSTOMER, email: "yeni@example.com", phone: "0534 222 22 22" });
      await tx
        .updateTable("quotes")
        .set({ ...edited, privateNotes: "Pazarlık ediyor" })
        .where("id", "=", id)
        .execute();
      await tx
        .updateTable("quoteRevisions")
        .set({ answer: "declined", answerNote: "Bütçe yetmedi", answeredAt: app.now() })
        .where((where) => where.and({ quoteId: id, revision: 1 }))
        .execute();
    });

    for (const search of [CUSTOMER.email, "+90 532 000 0000"])
      expect(await held(app, search)).toEqual([
        "Ürün yorumları 1",
        "Teklifler 1",
        "Kabul edilen teklifler 1 kept",
      ]);
    expect(await held(app, "05342222222")).toEqual(["Teklifler 1"]);

    const person = parsePerson(CUSTOMER.phone)!;
    const erasable = ["Eski Sokak", "yeni@example.com", "Pazarlık ediyor", "Bütçe yetmedi", "Çok rahat"];
    const file = await exportPersonalData(app, actor, person);
    for (const text of erasable) expect(file).toContain(text);
    for (const text of [token, accepted.token, other.email]) expect(file).not.toContain(text);

    expect(await erasePersonalData(app, actor, person)).toBe(2);
    expect(await held(app, CUSTOMER.email)).toEqual(["Kabul edilen teklifler 1 kept"]);
    expect(await held(app, other.email)).toEqual(["Teklifler 1"]);
    await closeApp(app);
    const stored = readFileSync(path.join(dataDir, "database/vitrin.sqlite"));
    expect(erasable.filter((text) => stored.includes(text))).toEqual([]);
  });

  test("retention takes their addresses, and unaccepted quotes once nothing has happened to them", async () => {
    const { app, clock } = openTestApp();
    await retentionSetting.update(app, actor, 0, { quoteDays: 180, addressDays: 30 });
    for (const status of ["new", "spam", "sent", "accepted"] as const) await quoteIn(app, status);
    const { id } = await quoteIn(app, "preparing");
    const leftAfter = async (days: number) => {
      clock.now += days * DAY;
      await purgeOldData(app);
      const rows = await app.db.read
        .selectFrom("quotes")
        .select(["status", "ipAddress"])
        .orderBy("id")
        .execute();
      return rows.map(({ status, ipAddress }) => status + (ipAddress ? " ip" : "")).join();
    };
    expect(await leftAfter(29)).toBe("new ip,spam ip,sent ip,accepted ip,preparing ip");
    expect(await leftAfter(2)).toBe("new,spam,sent,accepted,preparing");
    await app.changes.commit(actor, () =>
      Promise.resolve({ action: "quotes.requested", subjectId: id, label: "" }),
    );
    expect(await leftAfter(150)).toBe("sent,accepted,preparing");
    expect(await leftAfter(20)).toBe("accepted,preparing");
    expect(await leftAfter(20)).toBe("accepted");
  });
});

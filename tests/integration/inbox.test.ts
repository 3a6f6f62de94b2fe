import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { removeSample } from "~/features/panel/sample/commands.server";
import { deleteMessages, markMessages, receiveMessage } from "~/features/sales/inbox/commands.server";
import { parseInboxFilter, type Enquiry, type MessageKind } from "~/features/sales/inbox/message";
import { countUnread, findMessages, listMessages } from "~/features/sales/inbox/queries.server";
import { replyLinks } from "~/features/sales/inbox/reply-links";
import { inboxSample } from "~/features/sales/inbox/sample.server";
import { messageForm } from "~/features/sales/inbox/schema.server";
import { createUser } from "~/features/users/commands.server";
import { MINUTE } from "~/lib/dates";
import { HONEYPOT_FIELD } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import { actor, addAccount, openTestApp } from "../support/app";
import { ADMIN, signIn, startServer, type Server } from "../support/command-line";

const typed = {
  name: "Örnek Alıcı",
  email: "alici@example.com",
  phone: "0532 000 00 00",
  subject: "Teras",
  message: "Kırk sandalye için fiyat rica ederim.",
};
const person = { ipAddress: "192.0.2.1", userAgent: "Tarayıcı", isSuspect: false };

async function receive(app: App, changes: Partial<Enquiry> = {}, sender = person) {
  const enquiry = { ...typed, kind: "contact" as const, consentText: "Onay", ...changes };
  return (await receiveMessage(app, enquiry, sender))?.subjectId ?? 0;
}

const inbox = (app: App, query: Record<string, string> = {}) =>
  listMessages(app.db.read, parseInboxFilter(new URLSearchParams(query)));
const outbox = (app: App) => app.db.read.selectFrom("outbox").selectAll().execute();
const activity = (app: App) =>
  app.db.read.selectFrom("activity").select(["action", "subjectId", "label"]).orderBy("id").execute();

/** Only the outbox is looked at: nothing in this process sends. */
async function openWithMail() {
  const site = openTestApp(undefined, {
    SMTP_URL: "smtp://127.0.0.1:2525",
    MAIL_FROM: "site@example.com",
    PUBLIC_URL: "https://example.com",
  });
  await createUser(site.app, actor, { ...ADMIN, name: "Yönetici" }, "admin");
  return site;
}

describe("the forms' rules", () => {
  const parse = (kind: MessageKind, changes: object) =>
    messageForm(kind).schema.safeParse({ ...typed, consent: "on", ...changes });

  test.each<[MessageKind, object, string | undefined]>([
    ["contact", { name: " A " }, "Ad soyad en az 2 karakter olmalıdır"],
    ["contact", { name: "a".repeat(51) }, "Ad soyad en fazla 50 karakter olmalıdır"],
    ["contact", { email: "" }, "Geçerli bir e-posta adresi giriniz"],
    ["contact", { email: "a@example.com\nb@example.com" }, "Geçerli bir e-posta adresi giriniz"],
    ["contact", { phone: "532000000" }, "Geçerli bir telefon numarası giriniz"],
    ["contact", { phone: "0532 000 00 0x" }, "Geçerli bir telefon numarası giriniz"],
    ["contact", { phone: "----------" }, "Geçerli bir telefon numarası giriniz"],
    ["contact", { phone: "\u202a+90 (532) 000\u201100\u201100\u202c" }, undefined],
    ["contact", { phone: "", subject: "" }, undefined],
    ["contact", { subject: "ab" }, "Konu en az 3 karakter olmalıdır"],
    ["contact", { subject: "a".repeat(101) }, "Konu en fazla 100 karakter olmalıdır"],
    ["contact", { message: "a".repeat(9) }, "Mesaj en az 10 karakter olmalıdır"],
    ["contact", { message: "a".repeat(1001) }, "Mesaj en fazla 1000 karakter olmalıdır"],
    ["contact", { message: `${"a".repeat(998)}\r\na` }, undefined],
    ["contact", { consent: undefined }, "KVKK onayı gereklidir"],
    ["quick", { name: "" }, "Ad soyad gereklidir"],
    ["contact", { phone: "0532.111.22.33", email: "f&b@example.com" }, undefined],
    ["contact", { phone: "444 0 123", email: "bilgi@örnek.example" }, undefined],
    ["callback", { phone: "4440123" }, undefined],
    ["quick", { phone: "0532 000 00 0" }, expect.stringContaining("eksik veya fazla rakam")],
    ["quick", { phone: "" }, "Telefon numarası gereklidir"],
    ["quick", { phone: "yok" }, "Geçerli bir telefon numarası giriniz"],
    ["callback", { name: "A" }, "Ad soyad en az 2 karakter olmalıdır"],
    ["callback", { phone: "0532" }, "Telefon numarası en az 10 karakter olmalıdır"],
    ["callback", { message: "Ara" }, "Mesaj en az 5 karakter olmalıdır"],
    ["callback", { message: "", consent: undefined }, undefined],
  ])("%s, case %#", (kind, changes, error) => {
    expect(parse(kind, changes).error?.issues[0]?.message).toEqual(error);
  });

  test("the quick form fills in what it does not ask", () => {
    expect(parse("quick", { message: "" }).data).toEqual({
      ...typed,
      email: "",
      subject: "Hızlı İletişim",
      message: "Hızlı iletişim formu gönderimi",
    });
  });
});

describe("receiving", () => {
  test("a repeat makes one record and one mail; other content or a later time makes another", async () => {
    const { app, clock } = await openWithMail();
    await Promise.all([receive(app), receive(app)]);
    const mails = await outbox(app);
    expect(mails).toMatchObject([
      { subject: "Yeni mesaj: Örnek Alıcı", aboutEmail: typed.email, aboutPhoneKey: "905320000000" },
    ]);
    expect(JSON.parse(mails[0]!.content)).toMatchObject({
      replyTo: typed.email,
      link: { path: "/admin/messages/1" },
    });
    clock.now += 9 * MINUTE;
    await receive(app);
    expect(await countUnread(app)).toBe(1);
    await receive(app, { message: "Elli sandalye olacak." });
    clock.now += MINUTE;
    await receive(app);
    expect(await countUnread(app)).toBe(3);
  });

  test("a suspect goes to spam in silence, and does not swallow the real message", async () => {
    const { app } = await openWithMail();
    await receive(app, {}, { ...person, isSuspect: true });
    expect(await outbox(app)).toEqual([]);
    expect((await activity(app)).at(-1)).toEqual({ action: "messages.suspected", subjectId: 1, label: "" });
    await receive(app);
    expect((await inbox(app)).counts).toEqual({ all: 1, unread: 1, read: 0, spam: 1 });
  });
});

describe("the inbox", () => {
  test("marks apply only where they fit, can be undone, and name no visitor", async () => {
    const { app } = openTestApp();
    const ids = [
      await receive(app),
      await receive(app, { name: "İkinci" }),
      await receive(app, { name: "Üçüncü" }),
    ];
    expect(await markMessages(app, actor, [1], "spam")).toBe(1);
    expect(await markMessages(app, actor, ids, "read")).toBe(2);
    expect(await markMessages(app, actor, ids, "read")).toBe(0);
    expect((await inbox(app, { tab: "read" })).messages.map(({ id }) => id)).toEqual([3, 2]);
    await markMessages(app, actor, [2], "unread");
    await markMessages(app, actor, ids, "notSpam");
    expect((await inbox(app)).counts).toEqual({ all: 3, unread: 2, read: 1, spam: 0 });
    expect(await deleteMessages(app, actor, [1, 2, 99])).toBe(2);
    expect((await activity(app)).slice(3)).toEqual([
      { action: "messages.spam", subjectId: 1, label: "" },
      { action: "messages.read", subjectId: null, label: "2" },
      { action: "messages.unread", subjectId: 2, label: "" },
      { action: "messages.notSpam", subjectId: 1, label: "" },
      { action: "messages.deleted", subjectId: null, label: "2" },
    ]);
    await expect(markMessages(app, actor, [1], "read")).rejects.toThrow(/silin/);
    await expect(deleteMessages(app, actor, [1])).rejects.toThrow(/silin/);
  });

  test("search is blind to Turkish letters and to how a number is written", async () => {
    const { app } = openTestApp();
    const id = await receive(app, { name: "Işıklı İşletme", phone: "0 (532) 000 12 34" });
    await receive(app, { email: "baska@example.com", phone: "", message: "Masa soracaktım." });
    const ids = async (search: string) => (await inbox(app, { search })).messages.map((row) => row.id);
    for (const search of [
      "ISIKLI",
      "işletme kirk",
      "ALICI@example",
      "05320001234",
      "+90 0532 000 12 34",
      "0532 000",
      "000 12 34",
      "1234",
    ])
      expect(await ids(search), search).toEqual([id]);
    for (const search of ["%", "_", '"', "masa*", "*", "m?sa", "[a-z]", "+", "0533"])
      expect(await ids(search), search).toEqual([]);
  });

  test("pages hold each message once", async () => {
    const { app } = openTestApp();
    for (let count = 0; count < 26; count++) await receive(app, { subject: `Konu ${count}` });
    expect((await inbox(app, { page: "9" })).messages.map(({ id }) => id)).toEqual([2, 1]);
  });

  test("reply links keep the sender's text as text", async () => {
    const { app } = openTestApp();
    const [message] = await findMessages(app.db.read, [
      await receive(app, { name: "A & B", subject: "Masa?&cc=x" }),
    ]);
    expect(replyLinks(message!, message!.opening).map(({ href }) => href)).toEqual([
      "tel:+905320000000",
      expect.stringMatching(/^https:\/\/wa\.me\/905320000000\?text=Merhaba%20A%20%26%20B/),
      "mailto:alici@example.com?subject=Re%3A%20Masa%3F%26cc%3Dx",
    ]);
  });

  test("sample messages leave with the sample content, also after being read", async () => {
    const { app } = openTestApp();
    const unused = () => Promise.resolve("");
    const write = await inboxSample.prepare({ photo: unused, video: unused });
    await app.changes.commit({ source: "sample" }, (change) => write(change).then(() => null));
    const real = await receive(app);
    expect(await markMessages(app, actor, [5, 6], "read")).toBe(2);
    await removeSample(app, actor);
    expect(await app.db.read.selectFrom("messages").select("id").execute()).toEqual([{ id: real }]);
  });
});

describe("over HTTP", () => {
  let server: Server;
  let db: Sqlite.Database;

  beforeAll(async () => {
    const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-"));
    await addAccount(dataDir);
    server = await startServer(dataDir);
    db = new Sqlite(path.join(dataDir, "database/vitrin.sqlite"));
  });

  afterAll(async () => {
    db.close();
    await server.stop();
    rmSync(server.dataDir, { recursive: true });
  });

  const send = (changes: Record<string, string>, address = "/contact") =>
    fetch(server.url + address, {
      method: "POST",
      body: new URLSearchParams({ ...typed, consent: "on", ...changes }),
      redirect: "manual",
    });
  const stored = (name: string) => db.prepare("select * from messages where name = ?").all(name);

  test("the bare field names are the detailed form; two at once succeed, and a GET leaves it unread", async () => {
    const answers = await Promise.all([send({ name: "Çift" }), send({ name: "Çift" })]);
    expect(answers.map(({ status }) => status)).toEqual([303, 303]);
    const headers = { Cookie: `vitrin_session=${await signIn(server.url)}` };
    const id = db.prepare("select max(id) from messages").pluck().get() as number;
    for (const address of [`${id}`, `${id}/delete`])
      expect((await fetch(`${server.url}/admin/messages/${address}`, { headers })).status).toBe(200);
    expect(stored("Çift")).toMatchObject([{ kind: "contact", status: "unread", ipAddress: "127.0.0.1" }]);
  });

  test("two at once succeed with JavaScript too, and make one record", async () => {
    const answers = await Promise.all([1, 2].map(() => send({ name: "Çift tık" }, "/contact.data")));
    for (const { headers } of answers)
      expect(decodeURIComponent(headers.get("Set-Cookie")!)).toContain("Mesajınız Gönderildi!");
    expect(stored("Çift tık")).toHaveLength(1);
  });

  test("the honeypot gets the same answer", async () => {
    expect((await send({ name: "Robot", form: "quick", [HONEYPOT_FIELD]: "x" })).status).toBe(303);
    expect(stored("Robot")).toMatchObject([
      { kind: "quick", status: "spam", consentText: expect.stringContaining("KVKK kapsamında yalnızca") },
    ]);
  });

  test("a record keeps the wording that its page showed, and none that the sender made up", async () => {
    const wording = /name="wording" value="([^"]+)"/.exec(
      await (await fetch(`${server.url}/contact`)).text(),
    )![1]!;
    db.exec(`insert into settings (name, value, isSample) values ('privacy', '{"consentText":"Yeni metin"}', 0);
      insert into activity (at, source, action, label) values (0, 'command', 'privacy.updated', '')`);
    await send({ name: "Eski sayfa", wording });
    await send({ name: "Değişmiş", wording: `AAAA${wording}` });
    expect(stored("Eski sayfa")).toMatchObject([
      { consentText: "KVKK kapsamında kişisel verilerimin işlenmesini kabul ediyorum." },
    ]);
    expect(stored("Değişmiş")).toMatchObject([{ consentText: "Yeni metin" }]);
  });

  test("a failed write is no success, and keeps the text", async () => {
    db.exec("create trigger refuse before insert on activity begin select raise(abort, 'disk full'); end");
    const answer = await send({ name: "Yazılamayan" });
    db.exec("drop trigger refuse");
    expect(answer.status).toBe(500);
    expect(await answer.text()).toContain(`${typed.message}</textarea>`);
    expect(stored("Yazılamayan")).toEqual([]);
  });

  test("too many answer 429 in Turkish, with the text", async () => {
    for (let count = 0; count < 30; count++) await send({});
    const answer = await send({ name: "Fazla" });
    expect(answer.status).toBe(429);
    expect(Number(answer.headers.get("Retry-After"))).toBeGreaterThan(0);
    const page = await answer.text();
    expect(page).toMatch(/<\/strong>Kısa sürede çok fazla form gönderildi/);
    expect(page).toContain(`${typed.message}</textarea>`);
    expect(stored("Fazla")).toEqual([]);
  });
});

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { removeSample } from "~/features/panel/sample/commands.server";
import {
  cancelSubscription,
  confirmIysUpload,
  confirmResubscription,
  deleteSubscriber,
  reactivateSubscription,
  subscribe,
  unsubscribe,
} from "~/features/sales/newsletter/commands.server";
import { exportSubscribers } from "~/features/sales/newsletter/exports.server";
import { exportForIys, findIysBacklog } from "~/features/sales/newsletter/iys.server";
import { findConfirmation, findUnsubscribeAddress } from "~/features/sales/newsletter/links.server";
import { findSubscriber, listConsents, listSubscribers } from "~/features/sales/newsletter/queries.server";
import { newsletterSample } from "~/features/sales/newsletter/sample.server";
import { parseSubscriberFilter } from "~/features/sales/newsletter/subscriber";
import { DAY, MINUTE } from "~/lib/dates";
import { HONEYPOT_FIELD } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import { sealWording } from "~/platform/forms/wording.server";
import { rememberOrigin } from "~/platform/mail/origin.server";
import { actor, addAccount, openTestApp } from "../support/app";
import { signIn, startServer, type Server } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { startSmtp } from "../support/smtp";

const EMAIL = "a@example.com";
const WORDING =
  "Ürün ve kampanya duyurularını e-postayla almak istiyorum. KVKK kapsamında kişisel verilerimin işlenmesini kabul ediyorum.";
const sender = { ipAddress: "192.0.2.7", userAgent: "Tarayıcı", isSuspect: false, shown: null };

let smtp: Awaited<ReturnType<typeof startSmtp>>;
beforeAll(async () => void (smtp = await startSmtp()));
afterAll(() => smtp.stop());

const openWithMail = () => openTestApp(tempFolder(), smtp.env);
const join = (app: App, email = EMAIL, name = "") => subscribe(app, { email, name }, sender);
const stored = async (app: App, email = EMAIL) => (await findSubscriber(app.db.read, { email }))!;
const outbox = (app: App) => app.db.read.selectFrom("outbox").selectAll().orderBy("id").execute();
const lastToken = async (app: App) => /\d+-[\da-f]{32}/.exec((await outbox(app)).at(-1)!.content)![0];

describe("subscribing", () => {
  test("a repeat changes nothing and sends nothing", async () => {
    const { app, clock } = openWithMail();
    await Promise.all([join(app), join(app)]);
    await join(app, EMAIL, "Başkası");
    const at = clock.now;
    clock.now += MINUTE;
    await join(app);
    expect((await stored(app)).name).toBe("");

    expect(await outbox(app)).toHaveLength(1);
    expect(await listConsents(app.db.read, EMAIL)).toMatchObject([
      { given: true, source: "website", ipAddress: "192.0.2.7", wording: WORDING, at },
    ]);
    expect(await app.db.read.selectFrom("activity").select(["action", "label"]).execute()).toEqual([
      { action: "subscribers.joined", label: "" },
    ]);
  });

  test("an unsubscribe token is for one site and address, and survives a copy of the data", async () => {
    const { app, dataDir } = openWithMail();
    await join(app);
    const token = await lastToken(app);
    await join(app, "b@example.com");
    const other = openWithMail().app;
    await join(other);
    const copy = tempFolder();
    cpSync(dataDir, copy, { recursive: true });

    expect(await findUnsubscribeAddress(openTestApp(copy).app, token)).toBe(EMAIL);
    expect(await findUnsubscribeAddress(other, token)).toBeNull();
    for (const wrong of [token.replace(/^1/, "2"), token.slice(0, -1), `${token.slice(0, -1)}ş`, "1-", ""])
      expect(await findUnsubscribeAddress(app, wrong), wrong).toBeNull();
  });
});

describe("a withdrawn address", () => {
  async function withdrawn(site = openWithMail()) {
    await join(site.app);
    await unsubscribe(site.app, EMAIL, null);
    return site;
  }

  test("returns through its confirmation link, which works once", async () => {
    const { app } = await withdrawn();
    const unsubscribeToken = await lastToken(app);
    await join(app);
    await confirmResubscription(app, unsubscribeToken, sender);
    expect((await stored(app)).active).toBe(false);

    const token = await lastToken(app);
    await confirmResubscription(app, token, sender);
    await confirmResubscription(app, token, sender);
    expect(await stored(app)).toMatchObject({ active: true, unsubscribedAt: null });
    await unsubscribe(app, EMAIL, null);
    await confirmResubscription(app, token, sender);
    expect((await listConsents(app.db.read, EMAIL)).map(({ source }) => source)).toEqual([
      "link",
      "confirmation",
      "link",
      "website",
    ]);
  });

  test("needs the link even after a deletion, and the link expires", async () => {
    const { app, clock } = openWithMail();
    await join(app);
    await deleteSubscriber(app, actor, (await stored(app)).id);
    await join(app);
    const token = await lastToken(app);
    clock.now += 7 * DAY - 1;
    expect(await findConfirmation(app, app.db.read, token)).toEqual({ email: EMAIL, state: "open" });
    clock.now += 1;
    await confirmResubscription(app, token, sender);
    expect(await stored(app)).toBeNull();
  });

  test("gets one confirmation mail a day, and three in all", async () => {
    const { app, clock } = await withdrawn();
    for (let day = 0; day < 3; day++) {
      await Promise.all([join(app), join(app)]);
      clock.now += MINUTE;
      await join(app);
      expect(await outbox(app)).toHaveLength(day + 2);
      clock.now += DAY;
    }
    await join(app);
    expect((await outbox(app)).filter(({ subject }) => subject.includes("onaylayın"))).toHaveLength(3);
  });

  test("stays withdrawn when mail is off, and an admin's reactivation is recorded", async () => {
    const { app } = await withdrawn(openTestApp());
    await join(app);
    expect((await stored(app)).active).toBe(false);
    await reactivateSubscription(app, actor, (await stored(app)).id, {
      note: "Telefonla istedi.",
      ipAddress: null,
    });
    expect((await listConsents(app.db.read, EMAIL))[0]).toMatchObject({
      given: true,
      source: "panel",
      wording: expect.stringContaining("Telefonla istedi."),
    });
  });
});

describe("the panel", () => {
  test("filters, searches and pages", async () => {
    const { app } = openTestApp();
    for (let n = 0; n < 24; n++) await join(app, `kafe${n}@example.com`);
    await join(app, EMAIL, "IŞIK Otel");
    await cancelSubscription(app, actor, (await stored(app)).id, null);
    const emails = async (query: string) =>
      (await listSubscribers(app.db.read, parseSubscriberFilter(new URLSearchParams(query)))).subscribers.map(
        ({ email }) => email,
      );

    expect(await emails("page=2")).toEqual(["kafe0@example.com"]);
    for (const query of ["status=inactive", "search=isik", "search=A@EXAMPLE"])
      expect(await emails(query), query).toEqual([EMAIL]);
    for (const query of ["status=active&search=ışık", "search=%25", "search=_"])
      expect(await emails(query), query).toEqual([]);
  });

  test("exports real rows only, and removes the sample ones", async () => {
    const { app, clock } = openTestApp();
    const writeSample = await newsletterSample.prepare({
      photo: () => Promise.reject(),
      video: () => Promise.reject(),
    });
    await app.changes.commit({ source: "sample" }, (change) => writeSample(change).then(() => null));
    await reactivateSubscription(app, actor, (await stored(app, "restoran@example.com")).id, {
      note: "",
      ipAddress: null,
    });
    await deleteSubscriber(app, actor, (await stored(app, "kafe@example.com")).id);

    clock.now = Date.UTC(2027, 0, 5, 6, 40);
    await join(app);
    await join(app, "b@example.com", '=HYPERLINK("x";"Şık")');
    clock.now = Date.UTC(2027, 0, 5, 21, 0, 5);
    await unsubscribe(app, EMAIL, null);
    await deleteSubscriber(app, actor, (await stored(app)).id);

    const files = async () => [String(await exportSubscribers(app.db.read)), String(await exportForIys(app))];
    const expected = [
      `\uFEFFE-posta;Ad;Kayıt Tarihi;Kaynak\r\nb@example.com;"'=HYPERLINK(""x"";""Şık"")";2027-01-05 09:40:00;Sitedeki form\r\n`,
      "type,source,recipient,status,consentDate,recipientType\r\n" +
        "EPOSTA,HS_WEB,b@example.com,ONAY,2027-01-05 09:40:00,TACIR\r\n",
    ];
    expect(await files()).toEqual(expected);
    await removeSample(app, actor);
    expect(await files()).toEqual(expected);
    expect(await app.db.read.selectFrom("subscribers").select("email").execute()).toEqual([
      { email: "b@example.com" },
    ]);
  });
});

test("İYS is told each change once, and nothing that it would refuse", async () => {
  const { app } = openTestApp();
  const leave = (name: string) => unsubscribe(app, `${name}@example.com`, null);
  const file = async () =>
    String(await exportForIys(app))
      .match(/\w+@example\.com,\w+/g)
      ?.join(" ")
      .replaceAll("@example.com", "");
  for (const name of "abc") await join(app, `${name}@example.com`);
  await leave("c");
  await expect(confirmIysUpload(app, actor)).rejects.toThrow("henüz indirilmedi");
  expect([await file(), await file()]).toEqual(["a,ONAY b,ONAY", "a,ONAY b,ONAY"]);

  await join(app, "d@example.com");
  await confirmIysUpload(app, actor);
  await leave("a");
  await leave("b");
  await reactivateSubscription(app, actor, (await stored(app, "b@example.com")).id, {
    note: "",
    ipAddress: null,
  });
  expect(await file()).toBe("d,ONAY a,RET");
  // That file may have been uploaded without a word to the panel.
  await leave("d");
  expect(await file()).toBe("a,RET d,RET");
  await confirmIysUpload(app, actor);
  expect(await findIysBacklog(app.db.read)).toBeNull();
});

test("strangers get three mails a day each and a hundred in all, and every subscription is kept", async () => {
  const { app, clock, dataDir } = openWithMail();
  for (const name of ["ab", "a.b", "ab+1", "ab+2"]) await join(app, `${name}@example.com`);
  expect(await outbox(app)).toHaveLength(3);
  const restarted = openTestApp(dataDir, smtp.env).app;
  for (let n = 0; n < 99; n++) await join(restarted, `kafe${n}@example.com`);
  expect(await outbox(app)).toHaveLength(100);
  expect((await stored(app, "kafe98@example.com")).active).toBe(true);
  clock.now += DAY;
  await join(app, "ab+3@example.com");
  expect(await outbox(app)).toHaveLength(101);
});

describe("over HTTP", () => {
  let server: Server;
  let db: Sqlite.Database;

  beforeAll(async () => {
    const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-"));
    await addAccount(dataDir);
    server = await startServer(dataDir, [], smtp.env);
    db = new Sqlite(path.join(dataDir, "database/vitrin.sqlite"));
  });

  afterAll(async () => {
    db.close();
    await server.stop();
    rmSync(server.dataDir, { recursive: true });
  });

  const post = (address: string, fields: Record<string, string> = {}) =>
    fetch(server.url + address, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });
  const states = (email: string) =>
    db.prepare("select active from subscribers where email = ?").pluck().all(email);
  const mailsTo = (email: string) => smtp.received.filter(({ to }) => [to].flat()[0]?.text === email);

  test.each([
    [{ email: "yok" }, "Geçerli bir e-posta adresi giriniz"],
    [{ email: "" }, "Geçerli bir e-posta adresi giriniz"],
    [{ name: "A" }, "Ad en az 2 karakter olmalıdır"],
    [{ consent: "" }, "KVKK onayı gereklidir"],
    [{ [HONEYPOT_FIELD]: "x" }, "Lütfen bir kez daha gönderin"],
  ])("%o is refused, and the text is kept", async (change, message) => {
    const fields = { email: "ret@example.com", name: "Örnek Kafe", consent: "on", ...change };
    const response = await post("/newsletter", fields);
    const page = await response.text();
    expect(response.status).toBe(400);
    for (const part of [message, `value="${fields.email}"`, `value="${fields.name}"`])
      expect(page).toContain(part);
    expect(states(fields.email)).toEqual([]);
  });

  test("one subscriber in any letter case, who leaves by one click and returns by confirming", async () => {
    const email = "info@example.com";
    const { app } = openTestApp(server.dataDir);
    await app.changes.commit(actor, async (change) => {
      await rememberOrigin(change, server.url);
      return { action: "site.created", label: "" };
    });
    expect((await post("/newsletter", { email: "INFO@example.com", consent: "on" })).status).toBe(303);
    expect((await post("/newsletter", { email, name: "Örnek Otel", consent: "on" })).status).toBe(303);

    const onlyAsks = async (address: string, state: number) => {
      for (const method of ["GET", "HEAD"]) {
        const { status, headers } = await fetch(server.url + address, { method });
        expect([status, headers.get("Cache-Control"), headers.get("X-Robots-Tag")]).toEqual([
          200,
          "no-store",
          "noindex",
        ]);
      }
      expect(states(email)).toEqual([state]);
    };

    await expect.poll(() => mailsTo(email), { timeout: 10_000 }).toHaveLength(1);
    const headers = mailsTo(email)[0]!
      .headerLines.map(({ line }) => line)
      .join("\n");
    expect(headers).toContain("List-Unsubscribe-Post: List-Unsubscribe=One-Click");
    const leave = /List-Unsubscribe:\s+<http:\/\/127\.0\.0\.1:\d+(\S+)>/.exec(headers)![1]!;
    await onlyAsks(leave, 1);
    expect((await post(`${leave}0`)).status).toBe(404);
    expect((await post(leave, { "List-Unsubscribe": "One-Click" })).status).toBe(200);
    expect(states(email)).toEqual([0]);

    await post("/newsletter", { email, consent: "on" });
    await expect.poll(() => mailsTo(email), { timeout: 10_000 }).toHaveLength(2);
    const back = /\/newsletter\/confirm\/\S+/.exec(mailsTo(email)[1]!.text!)![0];
    await onlyAsks(back, 0);
    expect(await (await post(back)).text()).toContain("Aboneliğiniz başladı");
    expect(states(email)).toEqual([1]);
  });

  test("neither form tells who is or was subscribed, and leaving needs no mail", async () => {
    const email = "ayrilan@example.com";
    const answer = async (address: string) => {
      const { status, headers } = await post(address, { email, consent: "on" });
      return [
        status,
        headers.get("Location"),
        headers.get("Set-Cookie")?.replace(/[\da-f]{8}-[\da-f-]{27}/, ""),
      ];
    };
    const [unknown, joined] = [await answer("/unsubscribe"), await answer("/newsletter")];
    expect([unknown[0], joined[0], states(email)]).toEqual([303, 303, [1]]);
    expect(await answer("/newsletter")).toEqual(joined);
    expect(await answer("/unsubscribe")).toEqual(unknown);
    expect(await answer("/newsletter")).toEqual(joined);
    expect(states(email)).toEqual([0]);
  });

  test("the evidence is the wording that the page showed, if this site wrote it", async () => {
    const { app } = openTestApp(server.dataDir);
    const { sealed } = sealWording(app, "Eski metin.");
    expect(await (await fetch(`${server.url}/newsletter`)).text()).toContain(
      sealWording(app, WORDING).sealed,
    );
    await post("/newsletter", { email: "eski@example.com", consent: "on", wording: sealed });
    await post("/newsletter", { email: "bozuk@example.com", consent: "on", wording: `${sealed}x` });
    expect(await listConsents(app.db.read, "eski@example.com")).toMatchObject([{ wording: "Eski metin." }]);
    expect(await listConsents(app.db.read, "bozuk@example.com")).toMatchObject([{ wording: WORDING }]);
  });

  test("the list and both files are for a Yönetici alone", async () => {
    const headers = { Cookie: `vitrin_session=${await signIn(server.url)}` };
    const get = (name: string) => fetch(`${server.url}/admin/newsletter${name}`, { headers });
    expect((await get("/export")).headers.get("Content-Disposition")).toMatch(
      /^attachment; filename="subscribers-\d{4}-\d\d-\d\d\.csv"$/,
    );
    expect(await (await get("/iys")).text()).toMatch(/^type,source,/);
    db.exec("update users set role = 'editor'");
    for (const name of ["", "/1", "/export", "/iys"]) expect((await get(name)).status, name).toBe(403);
    expect(await (await get("/export")).text()).toContain("yetkiniz yok");
  });
});

test("with mail off, a deleted address that asks again is listed for a Yönetici to reactivate", async () => {
  const { app } = openTestApp();
  await join(app);
  await deleteSubscriber(app, actor, (await stored(app)).id);
  await join(app);
  expect(await stored(app)).toMatchObject({ active: false });
  await reactivateSubscription(app, actor, (await stored(app)).id, { note: "Aradı.", ipAddress: null });
  expect(await stored(app)).toMatchObject({ active: true });
});

import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import type { AddressObject, ParsedMail } from "mailparser";
import type { SMTPServerOptions } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { alertOwner } from "~/features/mail/alerts.server";
import { discardMail, retryAllMail, retryMail, sendTestMail } from "~/features/mail/commands.server";
import { dropStaleMail, pruneOutbox } from "~/features/mail/maintenance.server";
import { countStuckMail, findMailStatus, listUnsentMail } from "~/features/mail/queries.server";
import { recipientsForm } from "~/features/mail/schema.server";
import { sendDueMail } from "~/features/mail/sender.server";
import { mailSetting } from "~/features/mail/settings.server";
import { deleteMessages, receiveMessage } from "~/features/sales/inbox/commands.server";
import { subscribe, unsubscribe } from "~/features/sales/newsletter/commands.server";
import { askForResetLink } from "~/features/users/reset-links.server";
import { writePassword } from "~/features/users/writes.server";
import { DAY, HOUR, MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { rememberOrigin } from "~/platform/mail/origin.server";
import { queueMail, type Mail } from "~/platform/mail/outbox.server";
import { actor, openTestApp } from "../support/app";
import { startServer } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { startSmtp } from "../support/smtp";

const PUBLIC_URL = "https://example.com";
const SENDER = { ipAddress: null, userAgent: null, isSuspect: false, shown: null };
const NOTE = { subject: "Konu", paragraphs: ["Merhaba"] };
const link = { label: "Aç", path: "/admin/reset?token=gizli&a=1" };

async function mailServer(options: SMTPServerOptions = {}, port = 0) {
  const smtp = await startSmtp(port, options);
  onTestFinished(smtp.stop);
  return smtp;
}

async function site(options: SMTPServerOptions = {}, env: Record<string, string> = { PUBLIC_URL }) {
  const smtp = await mailServer(options);
  return { smtp, ...openTestApp(undefined, { ...smtp.env, ...env }) };
}

function queue(app: App, to: string, mail: Partial<Mail> = {}) {
  return app.changes.commit(actor, async (change) => {
    await queueMail(app, change, { ...NOTE, to, ...mail });
    return { action: "messages.received", label: "" };
  });
}

function alert(app: App) {
  return app.changes.commit(actor, (change) =>
    alertOwner(app, change, () => ({ ...NOTE, link })).then(() => null),
  );
}

const refusal = (responseCode: number, text = "No") => Object.assign(new Error(text), { responseCode });
const recipients = (mails: ParsedMail[]) => mails.map((mail) => (mail.to as AddressObject).text);
const rows = (app: App) => app.db.read.selectFrom("outbox").selectAll().orderBy("id").execute();

async function logged(app: App) {
  const activity = app.db.read.selectFrom("activity").select("action").where("action", "like", "mail.%");
  return (await activity.orderBy("id").execute()).map(({ action }) => action);
}

test("a mail goes once, in both parts, and its content is not kept", async () => {
  const { app, smtp, clock } = await site();
  await queue(app, "a@example.com", { link, unsubscribePath: `/unsubscribe/${"x".repeat(80)}` });
  expect(await countStuckMail(app)).toBe(0);
  expect(await Promise.all([sendDueMail(app), sendDueMail(app)])).toEqual([1, 0]);

  const mail = smtp.received[0]!;
  expect(mail.text).toContain("https://example.com/admin/reset?token=gizli&a=1");
  expect(mail.html).toContain('href="https://example.com/admin/reset?token=gizli&amp;a=1"');
  expect(mail.html).not.toMatch(/<img|<link|url\(/);
  expect(mail.headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <https://example.com/unsubscribe/${"x".repeat(80)}>`,
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
    ]),
  );
  expect(JSON.stringify(await rows(app))).not.toContain("gizli");
  expect(await logged(app)).toEqual([]);

  clock.now += 8 * DAY;
  await pruneOutbox(app);
  expect(await rows(app)).toEqual([]);
});

test("a visitor's text stays text in the headers and both parts", async () => {
  const { app, smtp } = await site();
  const text = 'Işık <a href="x">$& {{a}}\r\nBcc: b@example.com';
  const details = [{ label: "Mesaj", value: text }];
  await queue(app, "a@example.com", {
    subject: text,
    paragraphs: [text],
    details,
    replyTo: "c@example.com\r\nBcc: b@example.com",
  });
  await queue(app, "a@example.com", { subject: "=?UTF-8?B?QQ==?=", replyTo: "c@example.com" });
  await queue(app, "a@example.com, b@example.com");
  expect(await sendDueMail(app)).toBe(2);

  const [first, second] = smtp.received;
  expect(first).toMatchObject({ subject: text.replace("\r\n", " ") });
  expect([first!.bcc, first!.replyTo]).toEqual([undefined, undefined]);
  expect(first!.html).toContain("Işık &lt;a href=&quot;x&quot;&gt;$&amp; {{a}}<br/>Bcc");
  expect(first!.text).toContain('Mesaj: Işık <a href="x">$& {{a}}\n  Bcc');
  expect(second).toMatchObject({ subject: "=?UTF-8?B?QQ==?=", replyTo: { text: "c@example.com" } });
});

test("a dead server delays mail with growing pauses, and all of it goes when the server is back", async () => {
  const { app, smtp, clock } = await site();
  await smtp.stop();
  await queue(app, "a@example.com");
  await queue(app, "b@example.com");
  const pauses = [];
  for (let round = 0; round < 22; round++) {
    await sendDueMail(app);
    const next = (await rows(app))[0]!.nextAttemptAt!;
    pauses.push(next - clock.now);
    clock.now = next;
  }
  expect([pauses[0], pauses.at(-1)]).toEqual([5000, 2 * HOUR]);
  clock.now += 30 * DAY;
  await pruneOutbox(app);
  await sendDueMail(app);
  expect(await countStuckMail(app)).toBe(2);
  expect(await logged(app)).toEqual(["mail.failed"]);

  const back = await mailServer({}, smtp.port);
  expect(await sendDueMail(app)).toBe(0);
  await queue(app, "c@example.com");
  expect(await sendDueMail(app)).toBe(3);
  expect(recipients(back.received).sort()).toEqual(["a@example.com", "b@example.com", "c@example.com"]);
  expect(await countStuckMail(app)).toBe(0);
  expect(await logged(app)).toEqual(["mail.failed", "mail.recovered"]);
});

test("a refused recipient stops and a deferred one waits, while the rest go", async () => {
  const refusals = new Map([
    ["yok@example.com", refusal(550)],
    ["dolu@example.com", refusal(452)],
  ]);
  const { app, smtp, clock } = await site({
    onRcptTo: ({ address }, _, done) => done(refusals.get(address)),
  });
  for (const to of ["yok", "dolu", "var"]) await queue(app, `${to}@example.com`);
  await sendDueMail(app);
  expect(recipients(smtp.received)).toEqual(["var@example.com"]);
  expect((await listUnsentMail(app, 1)).mails).toMatchObject([
    { cause: "deferred", nextAttemptAt: clock.now + 5000 },
    { cause: "recipient", nextAttemptAt: null },
  ]);
  await expect(retryMail(app, actor, 1)).rejects.toThrow("Alıcı adresi kabul edilmedi");

  refusals.clear();
  clock.now += DAY;
  expect(await sendDueMail(app)).toBe(1);
  expect(await countStuckMail(app)).toBe(1);
  expect(await retryAllMail(app, actor)).toBe(1);
  expect(await sendDueMail(app)).toBe(1);
  await expect(retryMail(app, actor, 1)).rejects.toThrow("bu arada gönderilmiş");
  await expect(discardMail(app, actor, 1)).rejects.toThrow("bu arada gönderilmiş");
});

test.each([
  ["onData", 550, "5.4.5 Daily user sending limit exceeded", "account"],
  ["onData", 554, "5.2.252 SendAsDenied", "sender"],
  ["onRcptTo", 553, "5.7.1 <site@example.com>: Sender address rejected: not owned by user", "sender"],
  ["onRcptTo", 550, "Sender verify failed", "sender"],
  ["onRcptTo", 552, "5.2.2 Mailbox quota exceeded", "recipient"],
  ["onData", 550, "5.7.1 Message looks like spam", "refused"],
])("%s: %i %s is about the %s", async (step, code, text, cause) => {
  const error = refusal(code, text);
  const { app, smtp, clock } = await site(
    step === "onData"
      ? { onData: (stream, _s, done) => void stream.resume().on("end", () => done(error)) }
      : { onRcptTo: (_a, _s, done) => done(error) },
  );
  await queue(app, "a@example.com");
  await sendDueMail(app);
  expect(await rows(app)).toMatchObject([{ cause }]);
  await smtp.stop();
  await mailServer({}, smtp.port);
  clock.now += DAY;
  expect(await sendDueMail(app)).toBe(["account", "sender"].includes(cause) ? 1 : 0);
});

test.each([
  ["https://www.example.org:8443", "www.example.org"],
  ["http://127.0.0.1:3000", "example.com"],
])("a site at %s greets as %s", async (url, name) => {
  const names: string[] = [];
  const { app } = await site(
    { onMailFrom: (_a, session, done) => (names.push(session.hostNameAppearsAs), done()) },
    { PUBLIC_URL: url },
  );
  await sendTestMail(app, actor, "a@example.com");
  expect(await findMailStatus(app)).toMatchObject({ lastSentAt: app.now() });
  expect(names).toEqual([name]);
});

test("a mail that brings the connection down does not stay in front", async () => {
  const { app, smtp, clock } = await site({
    onRcptTo: ({ address }, _, done) => done(address.startsWith("a") ? refusal(421) : null),
  });
  await queue(app, "a@example.com");
  await queue(app, "b@example.com");
  await sendDueMail(app);
  clock.now += 5000;
  await sendDueMail(app);
  expect(recipients(smtp.received)).toEqual(["b@example.com"]);
});

test.each<[string, SMTPServerOptions, (url: string) => string, string]>([
  [
    "a wrong password",
    { allowInsecureAuth: true, onAuth: (_a, _s, done) => done(refusal(535)) },
    (url) => url.replace("//", "//a:gizli@"),
    "şifreyi kontrol edin",
  ],
  ["a missing login", { authOptional: false }, (url) => url, "şifreyi kontrol edin"],
  [
    "a refused sender",
    { onMailFrom: (_a, _s, done) => done(refusal(553)) },
    (url) => url,
    "gönderen adresini kabul etmedi",
  ],
  [
    "a refusal to relay",
    { onRcptTo: (_a, _s, done) => done(refusal(554, "5.7.1 Relay denied")) },
    (url) => url,
    "bu hesaptan gönderime",
  ],
  ["TLS on a plain port", {}, (url) => url.replace("smtp:", "smtps:"), "güvenli bağlantı"],
  ["a server without STARTTLS", {}, (url) => `${url}?requireTLS=true`, "güvenli bağlantı"],
])("a test mail names %s", async (_name, options, edit, cause) => {
  const { env } = await mailServer(options);
  const { app } = openTestApp(undefined, { ...env, SMTP_URL: edit(env.SMTP_URL) });
  const message = await sendTestMail(app, actor, "a@example.com").catch(String);
  expect(message).toContain(cause);
  expect(message).not.toContain("gizli");
});

test("an expired mail is never sent, not even on request, and loses its link", async () => {
  const { app, smtp, clock } = await site();
  await queue(app, "a@example.com", { link, expiresAt: clock.now + HOUR });
  clock.now += HOUR;
  await sendDueMail(app);
  await expect(retryMail(app, actor, 1)).rejects.toThrow("süresi dolmuş");
  expect(smtp.received).toEqual([]);
  expect(await rows(app)).toMatchObject([{ cause: "expired", content: "{}", nextAttemptAt: null }]);
  expect(await countStuckMail(app)).toBe(0);
  await discardMail(app, actor, 1);
  expect(await rows(app)).toEqual([]);
});

test("after an outage, mail that is no longer true stays unsent", async () => {
  const { app, smtp } = await site();
  const user = { name: "Örnek", passwordHash: "", createdAt: 0, role: "admin", active: 1 } as const;
  await app.db.write((tx) =>
    tx
      .insertInto("users")
      .values(["yonetici", "eski"].map((name) => ({ ...user, email: `${name}@example.com` })))
      .execute(),
  );
  for (const email of ["giden@example.com", "kalan@example.com"])
    await subscribe(app, { email, name: "" }, SENDER);
  await askForResetLink(app, "network", "yonetici@example.com");
  for (const name of ["Silinen", "Duran"])
    await receiveMessage(
      app,
      { kind: "contact", name, email: "", phone: "", subject: "", message: name, consentText: "" },
      SENDER,
    );
  expect(await rows(app)).toHaveLength(7);

  await unsubscribe(app, "giden@example.com", null);
  await app.db.write((tx) => writePassword(tx, 1, "new"));
  await deleteMessages(app, actor, [1]);
  await mailSetting.update(app, actor, 0, { alertRecipients: ["yonetici@example.com"] });
  await sendDueMail(app);
  expect(recipients(smtp.received)).toEqual(["kalan@example.com", "yonetici@example.com"]);
  expect(smtp.received[1]!.subject).toContain("Duran");
  expect(await rows(app)).toHaveLength(2);
});

test("a stopped mail that is no longer true leaves the list, and cannot be tried again", async () => {
  const { app } = await site({ onRcptTo: (_a, _s, done) => done(refusal(550)) });
  for (const email of ["a@example.com", "b@example.com"]) await subscribe(app, { email, name: "" }, SENDER);
  await sendDueMail(app);
  await unsubscribe(app, "a@example.com", null);
  await expect(retryMail(app, actor, 1)).rejects.toThrow("güncelliğini yitirmiş");
  await unsubscribe(app, "b@example.com", null);
  await dropStaleMail(app);
  expect(await countStuckMail(app)).toBe(0);
});

test("until the site's address is known, an alert goes without its link and other links wait", async () => {
  const { app, smtp, clock } = await site({}, {});
  await mailSetting.update(app, actor, 0, { alertRecipients: ["satis@example.com"] });
  await queue(app, "a@example.com", { link });
  await alert(app);
  await sendDueMail(app);
  expect(recipients(smtp.received)).toEqual(["satis@example.com"]);
  expect(smtp.received[0]!.text).not.toContain(link.path);

  await app.changes.commit(actor, async (change) => {
    await rememberOrigin(change, PUBLIC_URL);
    return { action: "users.signedIn", label: "" };
  });
  clock.now += MINUTE;
  await sendDueMail(app);
  expect(smtp.received[1]!.text).toContain(PUBLIC_URL + link.path);
});

test("alerts go to active Yöneticis until the owner names others", async () => {
  const { app } = await site();
  const user = { name: "Örnek", passwordHash: "", createdAt: 0 };
  await app.db.write((tx) =>
    tx
      .insertInto("users")
      .values([
        { ...user, email: "yonetici@example.com", role: "admin", active: 1 },
        { ...user, email: "eski@example.com", role: "admin", active: 0 },
        { ...user, email: "editor@example.com", role: "editor", active: 1 },
      ])
      .execute(),
  );
  await alert(app);
  const { schema } = recipientsForm();
  await mailSetting.update(
    app,
    actor,
    0,
    schema.parse({ recipients: "INFO@example.com; info@example.com\nb@example.com," }),
  );
  await alert(app);
  expect((await rows(app)).map((row) => row.recipient)).toEqual([
    "yonetici@example.com",
    "info@example.com",
    "b@example.com",
  ]);
  expect(schema.safeParse({ recipients: "a@example.com\nsatis" }).error?.message).toContain("“satis”");
});

test("while mail is off nothing is queued, and what was queued before is shown and kept", async () => {
  const { app: before, dataDir } = await site();
  await queue(before, "a@example.com");
  const { app } = openTestApp(dataDir);
  await queue(app, "b@example.com");
  expect(await sendDueMail(app)).toBe(0);
  expect(await countStuckMail(app)).toBe(1);
  await expect(sendTestMail(app, actor, "a@example.com")).rejects.toThrow("kapalı");
});

test("the server sends another process's mail, stops despite a hung mail server, and sends after a restart", async () => {
  const sockets: Socket[] = [];
  const hung = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.push(socket.on("error", () => undefined));
    socket.write("220 ready\r\n");
  });
  onTestFinished(() => {
    sockets.forEach((socket) => socket.destroy());
    hung.close();
  });
  await once(hung.listen(0, "127.0.0.1"), "listening");
  const smtp = await mailServer();
  const dataDir = tempFolder();
  const { app, clock } = openTestApp(dataDir, smtp.env);
  clock.now = Date.now();

  const SMTP_URL = `smtp://127.0.0.1:${(hung.address() as AddressInfo).port}`;
  const first = await startServer(dataDir, [], { ...smtp.env, SMTP_URL });
  onTestFinished(() => first.stop().then(() => undefined));
  const connected = once(hung, "connection");
  await queue(app, "a@example.com");
  await connected;
  expect(await first.stop()).toBe(0);
  // A shutdown that had waited would have recorded a timeout.
  expect(await rows(app)).toMatchObject([{ cause: null, attempts: 0, sentAt: null }]);

  await app.db.write((tx) =>
    tx
      .updateTable("outbox")
      .set({ nextAttemptAt: clock.now + HOUR })
      .execute(),
  );
  const second = await startServer(dataDir, [], smtp.env);
  onTestFinished(() => second.stop().then(() => undefined));
  await expect.poll(() => recipients(smtp.received), { timeout: 10_000 }).toEqual(["a@example.com"]);
  expect(first.output.stderr + second.output.stderr).toBe("");
});

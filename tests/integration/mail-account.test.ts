import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { sendDueMail } from "~/features/mail/sender.server";
import { findMailConfig } from "~/platform/mail/account.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { actor, addAccount, openTestApp } from "../support/app";
import { ADMIN, vitrin } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { routeClient } from "../support/routes";
import { startSmtp } from "../support/smtp";

const PASSWORD = " gizli/ş#ifre%";

async function site(env: Record<string, string> = {}) {
  const smtp = await startSmtp(0, {
    authOptional: false,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) =>
      username === "site@example.com" && password === PASSWORD
        ? done(null, { user: username })
        : done(new Error("Invalid login")),
  });
  onTestFinished(smtp.stop);
  const { app, dataDir } = openTestApp(undefined, env);
  await addAccount(dataDir);
  const admin = routeClient(app);
  await admin.post("/admin/login", ADMIN);
  const save = (fields: Record<string, string> = {}) =>
    admin.post("/admin/mail/account", {
      provider: "other",
      host: "127.0.0.1",
      port: String(smtp.port),
      address: "site@example.com",
      password: PASSWORD,
      ...fields,
    });
  return { smtp, app, dataDir, admin, save };
}

test("an account is saved only once a test mail has gone, and works without a restart", async () => {
  const { smtp, app, admin, save } = await site();
  const refused = JSON.stringify((await save({ password: "yanlış-şifre" })).data);
  expect(refused).toContain("girişi kabul etmedi");
  expect(refused).not.toContain("yanlış-şifre");
  expect(JSON.stringify((await save({ host: "smtp://a b" })).data)).toContain("yalnızca adını");
  expect(await findMailConfig(app)).toBeNull();

  expect((await save()).status).toBe(303);
  await app.changes.commit(actor, (change) =>
    queueMail(app, change, { to: "a@example.com", subject: "Konu", paragraphs: [] }).then(() => null),
  );
  expect(await sendDueMail(app)).toBe(1);
  expect(smtp.received.map(({ subject }) => subject)).toEqual(["Deneme e-postası", "Konu"]);

  await admin.post("/admin/mail/disconnect");
  expect(await findMailConfig(app)).toBeNull();
});

test("a blank password keeps the stored one, but never for another server", async () => {
  const { save } = await site();
  await save();
  expect((await save({ password: "" })).status).toBe(303);
  const seen: unknown[] = [];
  const other = await startSmtp(0, {
    allowInsecureAuth: true,
    onAuth: (auth, _session, done) => done(null, { user: seen.push(auth) }),
  });
  onTestFinished(other.stop);
  await save({ password: "", port: String(other.port) });
  expect([other.received.length, seen]).toEqual([1, []]);
});

test("the password is in no screen or archive, so a restored trial sends no mail", async () => {
  const { admin, dataDir, save } = await site();
  await save();
  for (const screen of ["/admin/mail", "/admin/mail/account"])
    expect(JSON.stringify((await admin.get(screen)).data)).not.toContain("gizli");

  const [archive, trial] = [path.join(tempFolder(), "a.tar.gz"), tempFolder()];
  await vitrin(dataDir, ["backup", archive]);
  const key = readFileSync(path.join(dataDir, "database/credentials.key"));
  for (const secret of [PASSWORD, key])
    expect(gunzipSync(readFileSync(archive)).includes(secret)).toBe(false);
  expect((await vitrin(trial, ["restore", archive])).status).toBe(0);
  expect(await findMailConfig(openTestApp(trial).app)).toBeNull();
});

test("the variables win", async () => {
  const { app, save } = await site({ SMTP_URL: "smtp://127.0.0.1:1", MAIL_FROM: "ortam@example.com" });
  expect(JSON.stringify((await save()).data)).toContain("buradan değiştirilemez");
  expect((await findMailConfig(app))?.from.address).toBe("ortam@example.com");
});

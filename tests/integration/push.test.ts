import { createWriteStream, writeFileSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { readIcon } from "~/features/panel/install/icons.server";
import { readManifest } from "~/features/panel/install/manifest.server";
import { isAllowedEndpoint } from "~/features/panel/push/endpoints.server";
import { readPushSetup } from "~/features/panel/push/queries.server";
import { sendDuePush } from "~/features/panel/push/sender.server";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { logoSetting } from "~/features/settings/settings.server";
import { deleteUser, setUserActive } from "~/features/users/commands.server";
import { DAY, HOUR, MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { packBackup } from "~/platform/backup/pack.server";
import { restoreSite } from "~/platform/backup/restore.server";
import { draftPath } from "~/platform/backup/snapshots.server";
import { readConfig } from "~/platform/config.server";
import { storeImage } from "~/platform/files/images.server";
import { actor, addAccount, openTestApp } from "../support/app";
import { ADMIN } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { readVapid, startPushService } from "../support/push";
import { quoteIn } from "../support/quote-history";
import { routeClient } from "../support/routes";

const PUSH = "/admin/account/push";

async function signIn(app: App, email = ADMIN.email) {
  const client = routeClient(app);
  await client.post("/admin/login", { email, password: ADMIN.password });
  return client;
}

async function request(app: App, status: "new" | "spam" = "new") {
  const { id } = await quoteIn(app, status);
  const activity = { action: "quotes.requested", subjectId: id, label: "" } as const;
  await app.changes.commit({ source: "visitor" }, () => Promise.resolve(activity));
  return id;
}

async function accept(app: App) {
  await answerQuote(app, (await quoteIn(app, "sent")).token, { revision: 1, answer: "accepted", note: "" });
}

const devicesOf = async (app: App, userId = 1) => (await readPushSetup(app, userId)).devices;

/** A site whose admin has turned notifications on for "phone". */
async function subscribedSite() {
  const service = await startPushService();
  const env = { PUSH_ORIGINS: service.origin };
  const site = openTestApp(undefined, env);
  await addAccount(site.dataDir);
  await request(site.app);
  const subscribe = async (name: string, email?: string) => {
    const client = await signIn(site.app, email);
    await client.post(PUSH, service.subscription(name));
    return client;
  };
  const sent = async (app = site.app) => {
    await sendDuePush(app);
    return service.received.splice(0);
  };
  const reached = async (app = site.app) => (await sent(app)).map(({ to }) => to).sort();
  return { ...site, env, service, subscribe, sent, reached, phone: await subscribe("phone") };
}

test("a request, a change request and an acceptance arrive once, signed, with a name and no more", async () => {
  const { app, service, sent } = await subscribedSite();
  const requested = await request(app);
  await request(app, "spam");
  const { id, token } = await quoteIn(app, "sent");
  await answerQuote(app, token, { revision: 1, answer: "change", note: "Gizli not" });
  await answerQuote(app, token, { revision: 1, answer: "accepted", note: "" });

  const pushes = await sent();
  const about = (quoteId: number) => ({
    body: "Kafe Sahibi",
    path: `/admin/quotes/${quoteId}`,
    tag: expect.stringMatching(/^\d+$/),
  });
  expect(pushes.map(({ message }) => message)).toEqual([
    { title: "Yeni teklif talebi", ...about(requested) },
    { title: "Teklifte değişiklik istendi", ...about(id) },
    { title: "Teklif kabul edildi", ...about(id) },
  ]);
  expect(pushes[0]!.headers).toMatchObject({ "content-encoding": "aes128gcm", ttl: "86400" });
  expect(readVapid(pushes[0]!.headers.authorization)).toEqual({
    publicKey: (await readPushSetup(app, 1)).publicKey,
    isSigned: true,
    claims: { aud: service.origin, sub: "mailto:vitrin@localhost", exp: expect.any(Number) },
  });
  expect(await sent()).toEqual([]);
});

test("a silent service holds up no buyer and no other device, and a restart neither loses nor repeats", async () => {
  const { app, clock, dataDir, env, service, subscribe, sent } = await subscribedSite();
  await subscribe("tablet");
  service.replies.phone = "never";
  const first = await request(app);
  const shutdown = new AbortController();
  const sending = sendDuePush(app, shutdown.signal);
  await vi.waitFor(() => expect(service.received).toHaveLength(2));
  service.received.length = 0;
  const second = await request(app);
  const waiting = app.db.read.selectFrom("pushDevices").select("id").where("attempts", ">", 0);
  await vi.waitFor(async () => expect(await waiting.execute()).toEqual([{ id: 1 }]));
  shutdown.abort();
  await sending;

  const restarted = openTestApp(dataDir, env);
  const paths = async () => (await sent(restarted.app)).map(({ to, message }) => `${to} ${message.path}`);
  expect(await paths()).toEqual([`tablet /admin/quotes/${second}`]);
  restarted.clock.now = clock.now + MINUTE;
  await sendDuePush(restarted.app, undefined, 20);
  expect(await devicesOf(app)).toMatchObject([{ isFailing: false }, { isFailing: true }]);

  delete service.replies.phone;
  restarted.clock.now += MINUTE;
  expect((await paths()).slice(-2)).toEqual([first, second].map((id) => `phone /admin/quotes/${id}`));
  expect(await paths()).toEqual([]);
  expect(await devicesOf(app)).toMatchObject([{ isFailing: false }, { isFailing: false }]);
});

test("404 and 410 drop a device, a redirect is not followed, and a failure is retried for a day", async () => {
  const { app, clock, service, subscribe, reached } = await subscribedSite();
  for (const name of ["404", "410", "307"]) {
    await subscribe(name);
    service.replies[name] = Number(name);
  }
  service.replies.phone = 503;
  await request(app);
  expect(await reached()).toEqual(["307", "404", "410", "phone"]);
  expect((await devicesOf(app)).map(({ endpoint }) => new URL(endpoint).pathname)).toEqual([
    "/307",
    "/phone",
  ]);
  expect(await reached()).toEqual([]);
  clock.now += HOUR;
  expect(await reached()).toEqual(["phone"]);
  clock.now += 2 * DAY;
  expect(await reached()).toEqual([]);
});

test("a flood ends in one summary and hides no acceptance, and a backlog is one summary too", async () => {
  const { app, clock, sent } = await subscribedSite();
  clock.now += HOUR;
  const paths: string[] = [];
  for (let count = 0; count < 13; count++) {
    await request(app);
    paths.push(...(await sent()).map(({ message }) => message.path));
  }
  expect(paths).toEqual([...Array(10).fill(expect.stringMatching(/\d$/)), "/admin/quotes"]);
  await accept(app);
  expect(await sent()).toMatchObject([{ message: { title: "Teklif kabul edildi", body: "Kafe Sahibi" } }]);

  clock.now += HOUR;
  for (let count = 0; count < 4; count++) await request(app);
  expect(await sent()).toMatchObject([{ message: { path: "/admin/quotes" } }]);
});

test("a device outlasts an idle session, but not signing out, an ended session or its user", async () => {
  const { app, clock, dataDir, service, subscribe, reached } = await subscribedSite();
  for (const role of ["sales", "viewer"] as const) {
    await addAccount(dataDir, `${role}@example.com`, role);
    await subscribe(role, `${role}@example.com`);
  }
  clock.now += DAY;
  const desk = await subscribe("desk");
  await request(app);
  expect(await reached()).toEqual(["desk", "phone", "sales", "viewer"]);

  await setUserActive(app, actor, 2, false);
  await setUserActive(app, actor, 2, true);
  await deleteUser(app, actor, 3);
  await desk.post("/admin/account/sessions", { session: "others" });
  await desk.post("/admin/logout");
  await request(app);
  expect(await reached()).toEqual([]);
  expect(await devicesOf(app)).toMatchObject([{ isPaused: true }]);

  const phone = await signIn(app);
  for (const name of ["phone", "sales"])
    await phone.post(PUSH, { link: service.subscription(name).endpoint });
  expect(await reached()).toEqual([]);
  await request(app);
  expect(await reached()).toEqual(["phone"]);
});

test("a user tests and removes only their own devices, and names only an allowed service", async () => {
  const { app, dataDir, service, phone, reached } = await subscribedSite();
  await addAccount(dataDir, "other@example.com", "editor");
  const other = await signIn(app, "other@example.com");
  await other.post(PUSH, { test: "1" });
  await other.post(PUSH, { remove: "1" });
  await other.post(PUSH, (await startPushService()).subscription("unlisted"));
  await other.post(PUSH, { ...service.subscription("bad"), p256dh: "A".repeat(87) });
  expect(await devicesOf(app, 2)).toEqual([]);

  for (let count = 0; count < 6; count++) await phone.post(PUSH, { test: "1" });
  expect(await reached()).toEqual(Array(5).fill("phone"));
  await request(app);
  expect(await reached(openTestApp(dataDir).app)).toEqual([]);
  await phone.post(PUSH, { remove: "1" });
  expect(await devicesOf(app)).toEqual([]);
});

test("by default only the known push services are allowed", () => {
  const isAllowed = (endpoint: string) => isAllowedEndpoint(readConfig({}), endpoint);
  const known = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    "web.push.apple.com",
    "a.notify.windows.com",
  ];
  for (const host of known) {
    expect(isAllowed(`https://${host}/a`)).toBe(true);
    const others = [
      `http://${host}/a`,
      `https://${host}:8443/a`,
      `https://${host}.example/a`,
      `https://a@${host}/a`,
    ];
    expect([...others, `https://${host}@push.example/a`, host].filter(isAllowed)).toEqual([]);
  }
});

test("a restored site has the same key, and sends again once its user signs in on the device", async () => {
  const { app, env, service, sent } = await subscribedSite();
  await request(app);
  const [file, target] = [path.join(tempFolder(), "backup.tar.gz"), tempFolder()];
  await pipeline((await packBackup(app, draftPath(app.config.dataDir))).archive, createWriteStream(file));
  await restoreSite(target, file, { force: false, now: app.now(), amend: () => Promise.resolve() });

  const restored = openTestApp(target, env).app;
  expect(await sent(restored)).toEqual([]);
  await (await signIn(restored)).post(PUSH, { link: service.subscription("phone").endpoint });
  await accept(restored);
  const keys = (await sent(restored)).map(({ headers }) => readVapid(headers.authorization).publicKey);
  expect(keys).toEqual([(await readPushSetup(app, 1)).publicKey]);
});

test("the home screen's icon is neutral until there is a logo, which also changes its address", async () => {
  const { app } = openTestApp();
  const [manifest, neutral] = [await readManifest(app), await readIcon(app, "192.png")];
  expect(manifest).toMatchObject({ scope: "/admin", display: "standalone" });
  const file = path.join(tempFolder(), "logo.png");
  writeFileSync(file, await plainPng(9, 0.5));
  await logoSetting.update(app, actor, 0, { imageId: (await storeImage(app, file, "image")).id });

  const own = await readIcon(app, "192.png");
  expect(own).not.toEqual(neutral);
  for (const icon of [neutral, own])
    expect(await sharp(icon).metadata()).toMatchObject({ width: 192, height: 192, hasAlpha: false });
  expect(await readManifest(app)).not.toEqual(manifest);
});

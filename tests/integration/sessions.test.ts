import { expect, test } from "vitest";
import { deviceName } from "~/features/users/device-name";
import { purgeSessions, type ListedSession } from "~/features/users/sessions.server";
import { DAY, HOUR } from "~/lib/dates";
import { addAccount, openTestApp } from "../support/app";
import { ADMIN } from "../support/command-line";
import { routeClient } from "../support/routes";

type Client = ReturnType<typeof routeClient>;

async function openSite() {
  const site = openTestApp();
  await addAccount(site.dataDir);
  const signIn = async (fields: Record<string, string> = {}) => {
    const client = routeClient(site.app);
    const cookie = sessionCookie(await client.post("/admin/login", { ...ADMIN, ...fields }));
    return { ...client, cookie };
  };
  return { ...site, signIn };
}

const sessionCookie = ({ headers }: { headers: Headers }) =>
  headers.getSetCookie().find((line) => line.startsWith("vitrin_session="));
const signedIn = (...clients: Client[]) =>
  Promise.all(clients.map(async (client) => (await client.get("/admin/account")).status === 200));
const sessionsOf = async (client: Client) =>
  ((await client.get("/admin/account")).data as { sessions: ListedSession[] }).sessions;

test("a remembered device stays signed in for 30 days from its last use, and any other for two hours", async () => {
  const { app, clock, signIn } = await openSite();
  const [shared, phone] = [await signIn(), await signIn({ remember: "on" })];
  expect(shared.cookie).not.toContain("Max-Age");
  expect(phone.cookie).toContain("Max-Age=2592000");

  clock.now += HOUR;
  expect(sessionCookie(await shared.get("/admin/account"))).toBeUndefined();
  clock.now += 3 * HOUR;
  expect(await signedIn(shared, phone)).toEqual([false, true]);
  clock.now += 29 * DAY;
  await purgeSessions(app);
  expect(sessionCookie(await phone.get("/admin/account"))).toBe(phone.cookie);
  expect(await app.db.read.selectFrom("sessions").select("remembered").execute()).toEqual([
    { remembered: 1 },
  ]);
  clock.now += 31 * DAY;
  expect(await signedIn(phone)).toEqual([false]);
});

test("a user sees and ends their own sessions, and nobody else's", async () => {
  const { dataDir, signIn } = await openSite();
  await addAccount(dataDir, "satis@example.com", "sales");
  const [desk, phone, tablet] = [await signIn(), await signIn({ remember: "on" }), await signIn()];
  const seller = await signIn({ email: "satis@example.com" });
  const listed = await sessionsOf(desk);
  expect(listed.map(({ isCurrent }) => isCurrent)).toEqual([true, false, false]);
  const session = String(listed.find(({ remembered }) => remembered)!.id);

  for (const fields of [{ session }, { session: "others" }])
    await seller.post("/admin/account/sessions", fields);
  expect(await sessionsOf(desk)).toHaveLength(3);
  await desk.post("/admin/account/sessions", { session });
  expect(await signedIn(desk, phone, tablet)).toEqual([true, false, true]);
  await desk.post("/admin/account/sessions", { session: "others" });
  expect(await signedIn(desk, tablet, seller)).toEqual([true, false, true]);
  expect((await desk.post("/admin/account/sessions", { session: "hepsi" })).status).toBe(400);
});

test("a new password and deactivation end remembered sessions too", async () => {
  const { dataDir, signIn } = await openSite();
  await addAccount(dataDir, "satis@example.com", "sales");
  const [desk, phone] = [await signIn(), await signIn({ remember: "on" })];
  const seller = await signIn({ email: "satis@example.com", remember: "on" });
  await desk.post("/admin/account", { current_password: ADMIN.password, password: "yeni şifrem" });
  expect(await signedIn(desk, phone, seller)).toEqual([true, false, true]);
  for (const active of ["false", "true"]) await desk.post("/admin/users/2/status", { active });
  expect(await signedIn(seller)).toEqual([false]);
});

test("a device is named by its system and browser alone", () => {
  const agents = [
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1",
    "Mozilla/5.0 (Linux; Android 14) SamsungBrowser/25.0 Chrome/121.0 Mobile Safari/537.36",
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0 Safari/537.36 Edg/126.0",
    "<b>curl</b>",
  ];
  expect(agents.map(deviceName)).toEqual([
    "iPhone · Safari",
    "Android · Samsung Internet",
    "Windows · Edge",
    "",
  ]);
});

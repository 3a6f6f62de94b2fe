import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { HOME_TOPICS } from "~/features/content/homepage/sections";
import { screenLabel } from "~/features/panel/layout/sections";
import type { PanelStatus } from "~/features/panel/layout/status";
import { panelStream } from "~/features/panel/layout/status.server";
import { markSeen } from "~/features/panel/notifications/commands.server";
import { readNotifications } from "~/features/panel/notifications/queries.server";
import { listOnline, notePresence } from "~/features/panel/presence/presence.server";
import { markMessages, receiveMessage } from "~/features/sales/inbox/commands.server";
import { setUserActive, updateUser } from "~/features/users/commands.server";
import { endSession, findSession, startSession, type Session } from "~/features/users/sessions.server";
import type { Role } from "~/features/users/user";
import { HOUR, MINUTE } from "~/lib/dates";
import { HEARTBEAT_MS } from "~/lib/live";
import type { App } from "~/platform/app.server";
import { eventStream } from "~/platform/event-stream.server";
import { actor, addCategory, openTestApp } from "../support/app";
import { startServer } from "../support/command-line";

const sender = { ipAddress: "192.0.2.1", userAgent: "test", isSuspect: false };
const open = new AbortController().signal;

afterEach(() => void vi.useRealTimers());

/** Without a password, which would take longer to hash than the test to run. */
async function signedIn(app: App, name: string, role: Role = "admin") {
  const user = { email: `${name}@example.com`, name, role, passwordHash: "", createdAt: app.now() };
  const { id } = await app.db.write((tx) =>
    tx.insertInto("users").values(user).returning("id").executeTakeFirstOrThrow(),
  );
  return (await findSession(app, await startSession(app, id)))!;
}

function sendMessage(app: App, name: string, isSuspect = false) {
  const draft = { name, email: "", phone: "0532 000 00 00", subject: "", message: "Fiyat alabilir miyim?" };
  return receiveMessage(app, { ...draft, kind: "quick", consentText: "" }, { ...sender, isSuspect });
}

function addSubscriber(app: App, email: string) {
  return app.changes.commit(actor, async ({ tx, at }) => {
    const { id } = await tx
      .insertInto("subscribers")
      .values({ email, name: "", searchKey: email, source: "website", active: 1, isSample: 0, createdAt: at })
      .returning("id")
      .executeTakeFirstOrThrow();
    return { action: "subscribers.joined" as const, subjectId: id, label: "" };
  });
}

function listen(response: Response) {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  const heard = { text: "", hasEnded: false };
  void (async () => {
    for (let part = await reader.read(); !part.done; part = await reader.read()) heard.text += part.value;
    heard.hasEnded = true;
  })();
  onTestFinished(() => reader.cancel());
  const status = () => {
    const data = [...heard.text.matchAll(/event: status\ndata: (.*)\n\n/g)].at(-1)?.[1];
    return data ? (JSON.parse(data) as { value: PanelStatus }).value : undefined;
  };
  return Object.assign(heard, { status });
}

function eventually<Value>(read: () => Value) {
  return expect.poll(read, { interval: 10, timeout: 10_000 });
}

describe("notifications", () => {
  const unseenNames = async (app: App, { user }: Session) =>
    (await readNotifications(app.db.read, user)).latest
      .filter(({ isSeen }) => !isSeen)
      .map(({ name }) => name);

  test("tell everyone of messages, and only a Yönetici of subscribers", async () => {
    const { app } = openTestApp();
    const admin = await signedIn(app, "a");
    const editor = await signedIn(app, "b", "editor");
    await sendMessage(app, "Örnek Kafe");
    await sendMessage(app, "Robot", true);
    await addSubscriber(app, "otel+1@example.com");

    expect(await readNotifications(app.db.read, admin.user)).toMatchObject({
      unseen: 2,
      latest: [
        { kind: "subscriber", to: "/admin/newsletter?search=otel%2B1%40example.com" },
        { kind: "message", name: "Örnek Kafe", to: "/admin/messages/1" },
      ],
    });
    expect(await unseenNames(app, editor)).toEqual(["Örnek Kafe"]);
  });

  test("are seen by each user apart, singly or up to the newest one shown, and leave no activity", async () => {
    const { app } = openTestApp();
    const [one, other] = [await signedIn(app, "a"), await signedIn(app, "b")];
    const ids: number[] = [];
    for (const name of ["1", "2", "3", "4"]) {
      await sendMessage(app, name);
      ids.push(await app.changes.revision());
    }
    await markSeen(app, one.user.id, ids[1]!, false);
    expect(await unseenNames(app, one)).toEqual(["4", "3", "1"]);
    await markSeen(app, one.user.id, ids[2]!, true);
    await markSeen(app, one.user.id, ids[0]!, true);
    await markSeen(app, one.user.id, 1_000_000, true);

    expect(await unseenNames(app, one)).toEqual(["4"]);
    expect((await readNotifications(app.db.read, one.user)).latest).toHaveLength(4);
    expect(await unseenNames(app, other)).toEqual(["4", "3", "2", "1"]);
    expect(await app.changes.revision()).toBe(ids[3]);
  });

  test("go with their subject, and start when a user was added", async () => {
    const { app, clock } = openTestApp();
    const admin = await signedIn(app, "a");
    for (const name of ["Spam", "Silinen", "Kalan"]) await sendMessage(app, name);
    await markMessages(app, actor, [1], "spam");
    await app.db.write((tx) => tx.deleteFrom("messages").where("id", "=", 2).execute());
    expect(await readNotifications(app.db.read, admin.user)).toMatchObject({
      unseen: 1,
      latest: [{ name: "Kalan" }],
    });

    clock.now += MINUTE;
    expect(await unseenNames(app, await signedIn(app, "b"))).toEqual([]);
  });

  test("count all, and list twenty", async () => {
    const { app } = openTestApp();
    const { user } = await signedIn(app, "a");
    for (let number = 1; number <= 23; number++) await sendMessage(app, String(number));
    const { unseen, latest } = await readNotifications(app.db.read, user);
    expect([unseen, latest.length, latest[0]!.name]).toEqual([23, 20, "23"]);
  });
});

describe("presence", () => {
  test("lists a user once, on their latest screen, until they fall silent or sign out", async () => {
    const { app, clock } = openTestApp();
    const [admin, viewer] = [await signedIn(app, "a"), await signedIn(app, "b", "viewer")];
    const onPhone = (await findSession(app, await startSession(app, admin.user.id)))!;
    notePresence(app, admin, "/admin/blog");
    notePresence(app, onPhone, "/admin/messages");
    notePresence(app, viewer, "/admin/faq");
    expect(await listOnline(app, viewer.user)).toMatchObject([
      { name: "b", email: "b@example.com", screen: "/admin/faq" },
      { name: "a", email: null, screen: "/admin/messages" },
    ]);

    clock.now += MINUTE;
    notePresence(app, admin, "/admin/blog");
    clock.now += MINUTE;
    expect(await listOnline(app, admin.user)).toMatchObject([{ name: "a", screen: "/admin/blog" }]);
    await endSession(app, admin.token);
    expect(await listOnline(app, viewer.user)).toEqual([]);
  });

  test("names a screen by whole path segments", () => {
    expect(screenLabel("/admin/messages/3/delete")).toBe("admin:inbox.nav");
    expect(screenLabel("/admin/mailbox")).toBeUndefined();
  });
});

describe("the panel's stream", () => {
  test("carries each change, and the user's figures as they change", async () => {
    const { app } = openTestApp();
    const [admin, editor] = [await signedIn(app, "a"), await signedIn(app, "b", "editor")];
    const stream = listen(panelStream(app, editor, open));
    await eventually(() => stream.status()?.notifications.unseen).toBe(0);

    await addSubscriber(app, "gizli@example.com");
    await sendMessage(app, "İki\n\ndata: satır");
    const revision = await app.changes.revision();
    await eventually(stream.status).toMatchObject({
      waiting: { unreadMessages: 1 },
      notifications: { unseen: 1, latest: [{ name: "İki\n\ndata: satır" }] },
    });
    await eventually(() => stream.text).toMatch(new RegExp(`id: ${revision}\ndata: .*"messages"`));
    expect(stream.text).not.toContain("gizli");

    await markSeen(app, editor.user.id, revision, true);
    await eventually(() => stream.status()?.notifications.unseen).toBe(0);
    notePresence(app, admin, "/admin/blog");
    await eventually(() => stream.status()?.online).toMatchObject([{ name: "a", screen: "/admin/blog" }]);
  });

  test.each<[string, (app: App, session: Session) => Promise<unknown>]>([
    ["signed out", (app, { token }) => endSession(app, token)],
    ["deactivated", (app, { user }) => setUserActive(app, actor, user.id, false)],
    [
      "demoted",
      (app, { user: { id, name, email } }) =>
        updateUser(app, actor, id, 1, { name, email, phone: "", role: "editor", active: true, password: "" }),
    ],
  ])("ends for a user who is %s, and for nobody else", async (_, shutOut) => {
    const { app } = openTestApp();
    const [stays, goes] = [await signedIn(app, "a"), await signedIn(app, "b")];
    const [kept, lost] = [listen(panelStream(app, stays, open)), listen(panelStream(app, goes, open))];
    await eventually(lost.status).toBeDefined();
    const before = lost.text;

    await shutOut(app, goes);
    await eventually(() => lost.hasEnded).toBe(true);
    await sendMessage(app, "Sonraki");
    await eventually(() => kept.text).toContain("Sonraki");
    expect(lost.text).toBe(before);
  });

  test("ends at once when it is opened during a shutdown", async () => {
    const { app } = openTestApp();
    const session = await signedIn(app, "a");
    app.changes.endSubscriptions();
    const late = listen(panelStream(app, session, open));
    await eventually(() => late).toMatchObject({ text: "", hasEnded: true });
  });

  test("pings while quiet, and ends when it is old or its session has run out", async () => {
    const { app, clock } = openTestApp();
    const session = await signedIn(app, "a");
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "setTimeout", "clearTimeout"] });
    const old = listen(panelStream(app, session, open));
    await vi.advanceTimersByTimeAsync(HEARTBEAT_MS + 1000);
    expect(old).toMatchObject({ text: expect.stringContaining("event: ping"), hasEnded: false });
    await vi.advanceTimersByTimeAsync(15 * MINUTE);
    expect(old.hasEnded).toBe(true);

    const idle = listen(panelStream(app, session, open));
    await vi.advanceTimersByTimeAsync(1000);
    expect(idle.hasEnded).toBe(false);
    clock.now += 2 * HOUR;
    await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);
    expect(idle.hasEnded).toBe(true);
  });
});

test("the public stream shows nothing of other topics, not even in its ids", async () => {
  const { app } = openTestApp();
  const changeSlides = () =>
    app.changes.commit(actor, () => Promise.resolve({ action: "slides.updated" as const, label: "Gizli" }));
  await changeSlides();
  await sendMessage(app, "Önceki");
  const stream = listen(eventStream(app, open, { topics: HOME_TOPICS }));
  await eventually(() => stream.text).toBe("id: 1\ndata: []\n\n");

  await signedIn(app, "a");
  await addCategory(app, "Masalar");
  await changeSlides();
  await eventually(() => stream.text).toBe('id: 1\ndata: []\n\nid: 5\ndata: ["slides"]\n\n');
});

test("over HTTP, a viewer's open page keeps no session alive, and works without JavaScript", async () => {
  const { app, clock, dataDir } = openTestApp();
  clock.now = Date.now() - HOUR;
  const viewer = await signedIn(app, "b", "viewer");
  const server = await startServer(dataDir);
  onTestFinished(async () => {
    await server.stop();
  });
  const send = (path: string, fields?: Record<string, string>) =>
    fetch(server.url + path, {
      ...(fields && { method: "POST", body: new URLSearchParams(fields) }),
      headers: {
        Cookie: `vitrin_session=${viewer.token}`,
        Accept: "text/html",
        Referer: `${server.url}/admin/faq`,
      },
      redirect: "manual",
    });
  for (let number = 1; number <= 100; number++) await sendMessage(app, `Gönderen ${number}`);
  const revision = await app.changes.revision();

  const stream = listen(await send("/admin/events"));
  await eventually(() => stream.status()?.notifications.unseen).toBe(100);
  expect((await send("/admin/presence", { screen: "/admin/blog/3/edit" })).status).toBe(200);
  await eventually(() => stream.status()?.online).toMatchObject([{ screen: "/admin/blog" }]);
  expect((await send("/admin/presence", { screen: "/products" })).status).toBe(400);
  expect((await findSession(app, viewer.token))!.lastSeenAt).toBe(viewer.lastSeenAt);

  const html = await (await send("/admin/faq")).text();
  for (const text of ["<title>(99+) ", ">99+<", "Bildirimler: 100 yeni", ">Gönderen 100<", ">b (siz)<"])
    expect(html).toContain(text);
  expect(html).not.toContain('href="/admin/users"');
  expect((await send("/admin/notifications", { through: "hepsi" })).status).toBe(400);
  const marked = await send("/admin/notifications", { through: String(revision) });
  expect([marked.status, marked.headers.get("Location")]).toEqual([303, "/admin/faq"]);
  await eventually(() => stream.status()?.notifications.unseen).toBe(0);
  expect(await app.changes.revision()).toBe(revision);
  expect(server.output.stderr).toBe("");
});

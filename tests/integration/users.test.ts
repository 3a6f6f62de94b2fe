import { randomBytes, scryptSync } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { listActivity } from "~/features/panel/activity/queries.server";
import { authenticate, type Caller } from "~/features/users/authenticator.server";
import {
  changeOwnPassword,
  createFirstAdmin,
  deleteUser,
  resetPassword,
  setUserActive,
  updateUser,
} from "~/features/users/commands.server";
import { withDeviceToken } from "~/features/users/devices.server";
import { findManagedUser, getUserFigures, listUsers } from "~/features/users/queries.server";
import {
  askForResetLink,
  canMailResetLinks,
  findResetUser,
  resetPasswordByLink,
} from "~/features/users/reset-links.server";
import type { UserEdit } from "~/features/users/schema.server";
import { extendSession, findSession, startSession } from "~/features/users/sessions.server";
import { isSetupToken, setupToken } from "~/features/users/setup-link.server";
import type { Role } from "~/features/users/user";
import { insertUser } from "~/features/users/writes.server";
import { MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { actor, openTestApp } from "../support/app";

const account = { name: "Yönetici", email: "info@example.com", password: "gizli şifre" };
const caller = { url: new URL("http://example.com/admin/login"), network: "a", deviceTokens: [] };

test("signing in ignores the address's case, never the password's", async () => {
  const { app } = openTestApp();
  const { subjectId } = await createFirstAdmin(app, account);
  expect(
    await authenticate(app, caller, { email: "INFO@example.com", password: account.password }),
  ).toMatchObject({ id: subjectId });
  for (const wrong of [{ password: "GİZLİ ŞİFRE" }, { email: "yok@example.com" }]) {
    await expect(authenticate(app, caller, { ...account, ...wrong })).rejects.toThrow(
      "Geçersiz e-posta adresi veya şifre.",
    );
  }
});

test("a session ends two hours after it was last used", async () => {
  const { app, clock } = openTestApp();
  const token = await startSession(app, (await createFirstAdmin(app, account)).subjectId);
  clock.now += 119 * MINUTE;
  await extendSession(app, (await findSession(app, token))!);
  clock.now += 119 * MINUTE;
  expect(await findSession(app, token)).toMatchObject({ user: { email: account.email } });
  clock.now += MINUTE;
  expect(await findSession(app, token)).toBeNull();
});

test("the database holds no session token, and a password only as a hash at OWASP's cost", async () => {
  const { app } = openTestApp();
  const token = await startSession(app, (await createFirstAdmin(app, account)).subjectId);
  const rows = await app.db.read
    .selectFrom("users")
    .innerJoin("sessions", "userId", "users.id")
    .selectAll()
    .execute();
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain(token);
  expect(JSON.stringify(rows)).not.toContain(account.password);
  expect(rows[0]!.passwordHash.split("$").slice(0, 4)).toEqual(["scrypt", String(2 ** 15), "8", "3"]);
});

test("the setup link survives a restart, and makes one admin even when used twice at once", async () => {
  const { app, dataDir } = openTestApp();
  const token = (await setupToken(app))!;
  expect(await isSetupToken(openTestApp(dataDir).app, token)).toBe(true);
  expect(await isSetupToken(openTestApp().app, token)).toBe(false);

  const outcomes = await Promise.allSettled(
    [account, { ...account, email: "b@example.com" }].map((each) => createFirstAdmin(app, each)),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await isSetupToken(app, token)).toBe(false);
});

const LAST_ADMIN = "Son aktif yönetici";
const WRONG = "Geçersiz e-posta adresi veya şifre.";
const TOO_MANY = "Çok fazla deneme yapıldı. Lütfen 15 dakika sonra tekrar deneyin.";

/** A hash in the stored format at a tiny cost, as the real one takes a quarter of a second. */
function cheapHash(password: string) {
  const salt = randomBytes(16);
  const key = scryptSync(password, salt, 32, { N: 64, r: 8, p: 1 });
  return ["scrypt", 64, 8, 1, salt.toString("base64"), key.toString("base64")].join("$");
}

async function addUser(app: App, email: string, role: Role = "admin", name = "Örnek Kullanıcı") {
  const passwordHash = cheapHash(account.password);
  const { subjectId: id } = await app.changes.commit(actor, (change) =>
    insertUser(change, { name, email, role }, passwordHash),
  );
  return { id, passwordHash, actor: { source: "panel", userId: id } as const };
}

async function edit(app: App, by: Actor, id: number, changes: Partial<UserEdit>) {
  const stored = (await findManagedUser(app.db.read, id))!;
  return updateUser(app, by, id, stored.version, { ...stored, password: "", ...changes });
}

function answerOf(work: Promise<unknown>) {
  return work.then(
    () => "done",
    (error: Error) => error.message,
  );
}

function tryPassword(app: App, password: string, from: Partial<Caller> = {}, email = account.email) {
  return answerOf(authenticate(app, { ...caller, ...from }, { email, password }));
}

describe("managing users", () => {
  test("the list is searched by name or address, blind to case and diacritics, and counted", async () => {
    const { app } = openTestApp();
    await addUser(app, "a@example.com", "admin", "İşletme Sahibi");
    const { id } = await addUser(app, "depo@example.com", "editor");
    await addUser(app, "c@example.com", "viewer");
    await edit(app, actor, id, { name: "Satış Sorumlusu", active: false });
    const found = async (search: string) =>
      (await listUsers(app.db.read, search, 1)).users.map((user) => user.id);
    expect(await Promise.all(["ISLETME", "satis", "DEPO@", "%", ""].map(found))).toEqual([
      [1],
      [2],
      [2],
      [],
      [1, 2, 3],
    ]);
    expect(await getUserFigures(app.db.read)).toEqual({ total: 3, active: 2, admins: 1, editors: 1 });
    await expect(edit(app, actor, id, { email: "c@example.com" })).rejects.toMatchObject({ field: "email" });
  });

  test("the last active admin stays, and a deactivated one does not count", async () => {
    const { app } = openTestApp();
    const owner = await addUser(app, "a@example.com");
    await setUserActive(app, owner.actor, (await addUser(app, "b@example.com")).id, false);
    await expect(deleteUser(app, owner.actor, owner.id)).rejects.toThrow(LAST_ADMIN);
    await expect(setUserActive(app, owner.actor, owner.id, false)).rejects.toThrow(LAST_ADMIN);
    await expect(edit(app, owner.actor, owner.id, { active: false })).rejects.toThrow(LAST_ADMIN);
    await expect(edit(app, owner.actor, owner.id, { role: "editor" })).rejects.toThrow(LAST_ADMIN);
  });

  test("of two admins who step down at once, one stays", async () => {
    const { app } = openTestApp();
    const admins = [await addUser(app, "a@example.com"), await addUser(app, "b@example.com")];
    const answers = admins.map((admin) => answerOf(edit(app, admin.actor, admin.id, { role: "viewer" })));
    expect(await Promise.all(answers)).toEqual(["done", expect.stringContaining(LAST_ADMIN)]);
  });

  test("nobody removes themselves, skips their current password, or undoes their demotion", async () => {
    const { app } = openTestApp();
    const [owner, other] = [await addUser(app, "a@example.com"), await addUser(app, "b@example.com")];
    await expect(deleteUser(app, other.actor, other.id)).rejects.toThrow("Kendi hesabınızı");
    await expect(edit(app, other.actor, other.id, { password: "yeni şifrem" })).rejects.toThrow("Hesabım");
    await edit(app, owner.actor, other.id, { role: "editor" });
    await expect(edit(app, other.actor, other.id, { role: "admin" })).rejects.toThrow("yetkiniz yok");
  });

  test("a new role holds at once, and reactivating brings no session back", async () => {
    const { app } = openTestApp();
    const { id } = await addUser(app, account.email, "editor");
    const token = await startSession(app, id);
    await edit(app, actor, id, { role: "viewer" });
    expect((await findSession(app, token))?.user.role).toBe("viewer");
    await setUserActive(app, actor, id, false);
    await expect(startSession(app, id)).rejects.toThrow("Hesabınız pasif");
    await setUserActive(app, actor, id, true);
    expect(await findSession(app, token)).toBeNull();
  });

  test("a deleted user's name stays on what they did", async () => {
    const { app } = openTestApp();
    const { id } = await addUser(app, account.email, "editor", "Satış Sorumlusu");
    const token = await startSession(app, id);
    await deleteUser(app, actor, id);
    expect(await findSession(app, token)).toBeNull();
    const reader = { ...account, id: 0, role: "admin" } as const;
    const { entries } = await listActivity(app.db.read, reader, { area: "users", userId: null, page: 1 });
    expect(entries[1]?.who).toBe("Satış Sorumlusu");
  });

  test("a password that an admin sets ends the sessions, and a sign-in that was under way", async () => {
    const { app } = openTestApp();
    const { id, passwordHash } = await addUser(app, account.email, "editor");
    const token = await startSession(app, id);
    await edit(app, actor, id, { password: "yeni şifrem" });
    expect(await findSession(app, token)).toBeNull();
    await expect(startSession(app, id, { passwordHash, origin: "" })).rejects.toThrow(WRONG);
    expect(await tryPassword(app, "yeni şifrem")).toBe("done");
  });
});

test("changing one's own password takes the current one, and ends the other sessions", async () => {
  const { app } = openTestApp();
  const { id } = await addUser(app, account.email, "viewer");
  const [here, elsewhere] = [await startSession(app, id), await startSession(app, id)];
  const session = (await findSession(app, here))!;
  const change = (current: string) =>
    answerOf(changeOwnPassword(app, session, { current, password: "yeni şifrem" }));
  expect(await change("yanlış")).toBe("Mevcut şifreniz yanlış.");
  expect(await change(account.password)).toBe("done");
  expect([await findSession(app, here), await findSession(app, elsewhere)]).toMatchObject([
    { token: here },
    null,
  ]);
  expect(await tryPassword(app, "yeni şifrem")).toBe("done");
  expect(await Promise.all([1, 2, 3, 4, 5].map(() => change("yanlış")))).toContain(TOO_MANY);
});

describe("failed sign-ins", () => {
  const repeat = (times: number, work: (index: number) => Promise<string>) =>
    Promise.all(Array.from({ length: times }, (_, index) => work(index)));
  const wrongOf = (answers: string[]) => answers.filter((answer) => answer === WRONG).length;

  test("get five tries a quarter of an hour, even at once, with or without an account", async () => {
    const { app } = openTestApp();
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    await addUser(app, account.email);
    for (const email of [account.email, "yok@example.com"]) {
      const answers = await repeat(12, (index) =>
        tryPassword(app, "x", {}, index % 2 ? email : email.toUpperCase()),
      );
      expect(answers.sort()).toEqual([...Array(5).fill(WRONG), ...Array(7).fill(TOO_MANY)]);
    }
    expect(await tryPassword(app, account.password)).toBe(TOO_MANY);
    expect(await tryPassword(app, account.password, { network: "b" })).toBe("done");
    vi.setSystemTime(Date.now() + 15 * MINUTE);
    expect(await tryPassword(app, account.password)).toBe("done");
  });

  test("are limited for one network across accounts, and right passwords do not count", async () => {
    const { app } = openTestApp();
    for (const index of [0, 1, 2, 3, 4]) await addUser(app, `${index}@example.com`);
    for (let count = 0; count < 25; count++)
      expect(await tryPassword(app, account.password, {}, "0@example.com")).toBe("done");
    expect(wrongOf(await repeat(25, (index) => tryPassword(app, "x", {}, `${index % 5}@example.com`)))).toBe(
      20,
    );
  });

  test("from many networks close the account, but not to a known browser or after a reset", async () => {
    const { app, dataDir } = openTestApp();
    const { id, passwordHash } = await addUser(app, account.email);
    const colleague = await addUser(app, "b@example.com");
    const others = withDeviceToken(app, ["bozuk", "0".repeat(48)], colleague.passwordHash);
    const deviceTokens = withDeviceToken(app, others, passwordHash);

    expect(wrongOf(await repeat(70, (index) => tryPassword(app, "x", { network: `n${index}` })))).toBe(60);
    expect(await tryPassword(app, account.password, { deviceTokens: others })).toContain("Çok fazla");
    expect(await tryPassword(app, account.password, { deviceTokens })).toBe("done");
    expect(wrongOf(await repeat(8, () => tryPassword(app, "x", { deviceTokens })))).toBe(5);

    await resetPassword(openTestApp(dataDir).app, actor, id, "yeni şifrem");
    expect(await tryPassword(app, "yeni şifrem")).toBe("done");
  });
});

describe("a reset link", () => {
  // Nothing here delivers: the mail stays in the outbox.
  const MAIL = { SMTP_URL: "smtp://127.0.0.1:1", MAIL_FROM: "site@example.com" };
  const openSite = () => openTestApp(undefined, { ...MAIL, PUBLIC_URL: "https://example.com" });
  const outbox = (app: App) => app.db.read.selectFrom("outbox").selectAll().orderBy("id").execute();

  async function askForToken(app: App) {
    await askForResetLink(app, "a", account.email);
    return /token=([\w-]+)/.exec((await outbox(app)).at(-1)!.content)![1]!;
  }

  test("goes only to an active account, with the same answers for any address", async () => {
    const { app } = openSite();
    await addUser(app, account.email);
    await setUserActive(app, actor, (await addUser(app, "pasif@example.com")).id, false);
    for (const email of [account.email, "pasif@example.com", "yok@example.com"]) {
      const answers = await Promise.all([1, 2, 3, 4].map(() => answerOf(askForResetLink(app, email, email))));
      expect(answers).toEqual(["done", "done", "done", expect.stringContaining("60 dakika")]);
    }
    expect((await outbox(app)).map((mail) => mail.recipient)).toEqual(Array(3).fill(account.email));
  });

  test("is limited for one network across addresses", async () => {
    const { app } = openSite();
    for (let index = 0; index < 10; index++) await askForResetLink(app, "a", `${index}@example.com`);
    await expect(askForResetLink(app, "a", account.email)).rejects.toMatchObject({ status: 429 });
  });

  test("works once even when used twice at once, and ends sessions and other links", async () => {
    const { app } = openSite();
    const session = await startSession(app, (await addUser(app, account.email)).id);
    const [first, second] = [await askForToken(app), await askForToken(app)];
    const answers = await Promise.all(
      [1, 2].map(() => answerOf(resetPasswordByLink(app, first, "yeni şifrem"))),
    );
    expect(answers.filter((answer) => answer === "done")).toHaveLength(1);
    expect(await findResetUser(app.db.read, second, app.now())).toBeUndefined();
    expect(await findSession(app, session)).toBeNull();
  });

  test("ends after an hour, with a new address, and with deactivation", async () => {
    const { app, clock } = openSite();
    const { id } = await addUser(app, account.email, "editor");
    for (const spoil of [
      () => (clock.now += MINUTE),
      () => setUserActive(app, actor, id, false).then(() => setUserActive(app, actor, id, true)),
      () => edit(app, actor, id, { email: "yeni@example.com" }),
    ]) {
      const token = await askForToken(app);
      clock.now += 59 * MINUTE;
      expect(await findResetUser(app.db.read, token, app.now())).toMatchObject({ id });
      await spoil();
      await expect(resetPasswordByLink(app, token, "yeni şifrem")).rejects.toThrow("süresi dolmuş");
    }
  });

  test("is not promised without mail, or before an admin's sign-in has shown the site's address", async () => {
    const off = openTestApp(undefined, { PUBLIC_URL: "https://example.com" }).app;
    await expect(askForResetLink(off, "a", account.email)).rejects.toThrow("gönderemiyoruz");

    const { app } = openTestApp(undefined, MAIL);
    for (const role of ["editor", "admin"] as const) {
      expect(await canMailResetLinks(app)).toBe(false);
      const { id, passwordHash } = await addUser(app, `${role}@example.com`, role);
      await startSession(app, id, { passwordHash, origin: `https://${role}.example.com` });
    }
    expect([await canMailResetLinks(app), await mailOrigin(app)]).toEqual([
      true,
      "https://admin.example.com",
    ]);
  });
});

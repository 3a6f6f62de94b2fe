import { expect, test } from "vitest";
import { authenticate } from "~/features/users/authenticator.server";
import { createFirstAdmin } from "~/features/users/commands.server";
import { extendSession, findSession, startSession } from "~/features/users/sessions.server";
import { isSetupToken, setupToken } from "~/features/users/setup-link.server";
import { MINUTE } from "~/lib/dates";
import { openTestApp } from "../support/app";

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

test("the database holds neither passwords nor session tokens", async () => {
  const { app } = openTestApp();
  const token = await startSession(app, (await createFirstAdmin(app, account)).subjectId);
  const rows = await app.db.read
    .selectFrom("users")
    .innerJoin("sessions", "userId", "id")
    .selectAll()
    .execute();
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain(token);
  expect(JSON.stringify(rows)).not.toContain(account.password);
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

import { TOTP } from "otpauth";
import { expect, test } from "vitest";
import { askForResetLink } from "~/features/users/reset-links.server";
import { MINUTE } from "~/lib/dates";
import { addAccount, openTestApp } from "../support/app";
import { ADMIN, vitrin } from "../support/command-line";
import { routeClient } from "../support/routes";

async function enrolled() {
  const { app, clock, dataDir } = openTestApp(undefined, {
    SMTP_URL: "smtp://127.0.0.1:1",
    MAIL_FROM: "site@example.com",
  });
  await addAccount(dataDir);
  const [owner, other] = [routeClient(app), routeClient(app)];
  for (const client of [owner, other]) await client.post("/admin/login", ADMIN);
  const { secret, recoveryCodes } = (await owner.get("/admin/account/second-step")).data as {
    secret: string;
    recoveryCodes: string[];
  };
  const code = () => new TOTP({ secret }).generate({ timestamp: clock.now });
  const turnOn = (fields: Record<string, string>) =>
    owner.post("/admin/account/second-step", { code: code(), current_password: ADMIN.password, ...fields });
  expect((await turnOn({ code: "12345" })).status).toBe(400);
  expect((await turnOn({ current_password: "yanlış" })).status).toBe(400);
  expect((await turnOn({})).status).toBe(303);
  clock.now += MINUTE;

  async function begin(address = "/admin/login?next=/admin/quotes", fields: Record<string, string> = ADMIN) {
    const client = routeClient(app);
    const next = (await client.post(address, fields)).headers.get("Location")!;
    const isIn = async () => (await client.get("/admin/account")).status === 200;
    return { next, isIn, type: (typed: string) => client.post(next, { code: typed }) };
  }
  return { app, clock, dataDir, owner, other, secret, recoveryCodes, code, begin };
}

test("a password alone no longer signs in, and a code works once", async () => {
  const { app, owner, other, secret, recoveryCodes, code, begin } = await enrolled();
  expect((await other.get("/admin/account")).status).toBe(303);
  expect((await owner.get("/admin/account/second-step")).status).toBe(302);
  const stored = JSON.stringify(await app.db.read.selectFrom("secondSteps").selectAll().execute());
  for (const shown of [secret, ...recoveryCodes]) expect(stored).not.toContain(shown);

  const first = await begin();
  expect(await first.isIn()).toBe(false);
  expect((await first.type(code().replace(/.../, "$& "))).headers.get("Location")).toBe("/admin/quotes");
  expect(await first.isIn()).toBe(true);

  const second = await begin();
  expect(JSON.stringify((await second.type(code())).data)).toContain("az önce kullanıldı");
  await second.type(recoveryCodes[0]!.toLowerCase().replaceAll("-", " "));
  expect(await second.isIn()).toBe(true);
  expect((await (await begin()).type(recoveryCodes[0]!)).status).toBe(400);
  expect((await owner.get("/admin/account")).data).toMatchObject({ secondStep: { codesLeft: 7 } });
});

test("five wrong codes stop the right one too, also after a new sign-in", async () => {
  const { code, begin } = await enrolled();
  const attempt = await begin();
  for (let tries = 0; tries < 5; tries++) expect((await attempt.type("YANLIS")).status).toBe(400);
  expect((await (await begin()).type(code())).status).toBe(429);
});

test("the wait for a code ends after ten minutes, and cannot be forged", async () => {
  const { app, clock, code, begin } = await enrolled();
  const attempt = await begin();
  const forged = await routeClient(app).post(attempt.next.replace("token=", "token=AAAA"), { code: code() });
  expect(forged.headers.get("Location")).toBe("/admin/login");
  clock.now += 10 * MINUTE;
  await attempt.type(code());
  expect(await attempt.isIn()).toBe(false);
});

test("a password reset by mail still asks for the code", async () => {
  const { app, code, begin } = await enrolled();
  await askForResetLink(app, "network", ADMIN.email);
  const { content } = await app.db.read.selectFrom("outbox").select("content").executeTakeFirstOrThrow();
  const attempt = await begin(/\/admin\/reset-password[^"]+/.exec(content)![0], {
    password: "yepyeni-bir-şifre",
  });
  expect(await attempt.isIn()).toBe(false);
  await attempt.type(code());
  expect(await attempt.isIn()).toBe(true);
});

test("the user, another admin or the command turns it off, and a new one has a new secret", async () => {
  const { owner, secret, begin } = await enrolled();
  expect((await owner.post("/admin/account/second-step/off", { current_password: "yanlış" })).status).toBe(
    400,
  );
  await owner.post("/admin/account/second-step/off", { current_password: ADMIN.password });
  expect(await (await begin()).isIn()).toBe(true);
  expect(JSON.stringify((await owner.get("/admin/account/second-step")).data)).not.toContain(secret);

  const byCommand = await enrolled();
  expect(
    (await vitrin(byCommand.dataDir, ["admin", "reset-second-step", "--email", ADMIN.email])).status,
  ).toBe(0);
  expect(await (await byCommand.begin()).isIn()).toBe(true);

  const byAdmin = await enrolled();
  await addAccount(byAdmin.dataDir, "ikinci@example.com");
  const colleague = routeClient(byAdmin.app);
  await colleague.post("/admin/login", { ...ADMIN, email: "ikinci@example.com" });
  const { baseline } = (await colleague.get("/admin/users/1/edit")).data as {
    baseline: { values: Record<string, string> };
  };
  await colleague.post("/admin/users/1/edit", {
    ...baseline.values,
    baseline: JSON.stringify(baseline),
    reset_second_step: "on",
  });
  expect(await (await byAdmin.begin()).isIn()).toBe(true);
});

import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { addAccount } from "../support/app";
import { ADMIN, signIn, startServer } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { startSmtp } from "../support/smtp";

test("an owner who has run out of tries gets back in through a mailed link", async () => {
  const dataDir = tempFolder();
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  await addAccount(dataDir);
  const server = await startServer(dataDir, [], smtp.env);
  onTestFinished(async () => {
    await server.stop();
  });
  const post = (address: string, fields: Record<string, string>, Cookie = "") =>
    fetch(address, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers: { Cookie },
      redirect: "manual",
    });
  const login = `${server.url}/admin/login`;

  const cookies = (await post(login, ADMIN)).headers.getSetCookie().map((cookie) => cookie.split(";")[0]!);
  const [session, device] = ["vitrin_session", "vitrin_device"].map((name) =>
    cookies.find((cookie) => cookie.startsWith(name))!,
  );
  const stream = await fetch(`${server.url}/admin/events`, { headers: { Cookie: session! } });

  await Promise.all([1, 2, 3, 4, 5].map(() => post(login, { ...ADMIN, password: "yanlış" })));
  const refused = await post(login, ADMIN);
  expect([refused.status, await refused.text()]).toEqual([429, expect.stringContaining("Çok fazla deneme")]);
  expect((await post(login, ADMIN, device)).status).toBe(303);

  // The other host appears only in a header; the request goes to the loopback.
  const headers = { Host: "example.org", "Content-Type": "application/x-www-form-urlencoded" };
  const asking = request(`${server.url}/admin/forgot-password`, { method: "POST", headers, agent: false });
  const [asked] = await once(asking.end(`email=${ADMIN.email.toUpperCase()}`), "response");
  expect(asked.resume().headers.location).toBe("/admin/forgot-password?sent");
  await vi.waitFor(() => expect(smtp.received).toHaveLength(1), { timeout: 20_000 });
  const link = /http\S+token=[\w-]+/.exec(smtp.received[0]!.text!)![0];
  expect(new URL(link).origin).toBe(server.url);

  for (const method of ["HEAD", "GET"]) expect((await fetch(link, { method })).status).toBe(200);
  expect((await post(link, { password: "kısa" })).status).toBe(400);
  expect((await post(link, { password: "yeni şifrem" })).headers.get("Location")).toBe("/admin/dashboard");
  expect((await fetch(link)).status).toBe(404);
  // The old session's stream has ended, or this would wait for ever.
  expect(await stream.text()).toContain("data:");
  expect(await signIn(server.url, ADMIN.email, "yeni şifrem")).not.toBeNull();
});

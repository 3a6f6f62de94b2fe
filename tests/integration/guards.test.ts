import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { allowMarkedScripts } from "~/platform/content-policy.server";
import { eventStream } from "~/platform/event-stream.server";
import { logError } from "~/platform/log.server";
import { defineStreamLimit } from "~/platform/stream-limit.server";
import { openTestApp } from "../support/app";
import { startServer, type Server } from "../support/command-line";

let server: Server;

beforeAll(async () => {
  server = await startServer(mkdtempSync(path.join(tmpdir(), "vitrin-")));
});

afterAll(async () => {
  await server.stop();
  rmSync(server.dataDir, { recursive: true });
});

const send = (address: string, init?: RequestInit) =>
  fetch(server.url + address, { redirect: "manual", ...init });
const sourceOf = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

async function linesAbout(response: Response, stream: "stdout" | "stderr") {
  const id = response.headers.get("X-Request-Id")!;
  await vi.waitFor(() => expect(server.output[stream]).toContain(id), { timeout: 10_000 });
  return server.output[stream]
    .split("\n")
    .filter((line) => line.includes(id))
    .map((line) => JSON.parse(line));
}

describe("headers", () => {
  test.each(["/products?search=ş</script><script>a()</script>", "/yok", "/admin/login"])(
    "%s allows its own inline scripts by hash, and no others",
    async (address) => {
      const response = await send(address, { redirect: "follow" });
      const html = await response.text();
      const inline = [...html.matchAll(/<script(?![^>]*json)[^>]*>([^]*?)<\/script>/g)];
      expect(inline.length).toBeGreaterThan(2);
      expect(response.headers.get("Content-Security-Policy")!.split(";")[0]).toBe(
        `script-src 'self' ${inline.map(([, code]) => sourceOf(code!)).join(" ")}`,
      );
      expect(html).not.toMatch(/nonce=|<script>a\(/);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        "x-content-type-options": "nosniff",
        "x-frame-options": "SAMEORIGIN",
        "referrer-policy": "strict-origin-when-cross-origin",
        "permissions-policy": expect.stringContaining("camera=()"),
      });
    },
  );

  test("a script that got into a page unescaped earns no hash", () => {
    const page = '<script>a()</script><script nonce="guess">b()</script><script nonce="mark">own()</script>';
    expect(allowMarkedScripts(page, "mark").policy.match(/'sha256-.*?'/g)).toEqual([sourceOf("own()")]);
  });

  test("only pictures and videos are served from the uploads folder", async () => {
    const folder = path.join(server.dataDir, "uploads/abc");
    mkdirSync(folder);
    for (const [name, status] of Object.entries({
      "a.html": 404,
      "a.svg": 404,
      "a.js": 404,
      "a.mp4": 404,
      "a.webp": 200,
    })) {
      writeFileSync(path.join(folder, name), "<svg></svg>");
      expect((await send(`/uploads/abc/${name}`)).status, name).toBe(status);
    }
  });

  test.each(["mp4", "webm", "ogv"])(
    "a stored %s video is served without its metadata, by any spelling",
    async (format) => {
      const folder = path.join(server.dataDir, "uploads", format);
      const stored = readFileSync(`tests/fixtures/videos/located.${format}`);
      mkdirSync(folder);
      writeFileSync(path.join(folder, `video.${format}`), stored);
      const served = await Promise.all([1, 2].map(() => send(`/uploads/${format}/video.${format}`)));
      for (const response of served) {
        const bytes = Buffer.from(await response.arrayBuffer());
        expect([response.status, bytes.length, bytes.includes("GIZLI")]).toEqual([200, stored.length, false]);
      }
      for (const name of [`%76ideo.${format}`, `VIDEO.${format}`, `/video.${format}`, `video.${format}/`])
        expect((await send(`/uploads/${format}/${name}`)).status, name).toBe(404);
      expect(readFileSync(path.join(folder, `video.${format}`))).toEqual(stored);
    },
  );
});

describe("limits", () => {
  test.each([
    [`/products?search=${"a".repeat(201)}`, "en fazla 200 karakter"],
    [`/products.data?search=${"a".repeat(201)}`, "en fazla 200 karakter"],
    [`/search-suggestions?search=${"a".repeat(201)}`, "en fazla 200 karakter"],
    ["/blog?page=100001", "en fazla 100.000"],
  ])("a query past its limit is told why (%#)", async (address, reason) => {
    const response = await send(address);
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(reason)]);
  });

  const form = "application/x-www-form-urlencoded";
  const filePart = '--x\r\nContent-Disposition: form-data; name="a"; filename="a"\r\n\r\na\r\n';
  test.each([
    ["declared too long", { "Content-Type": form, "Content-Length": "2000000" }, "a=", "çok büyük"],
    ["of no stated length", { "Content-Type": form }, `a=${"a".repeat(2_000_000)}`, "çok büyük"],
    ["of too many fields", { "Content-Type": form }, "a=1&".repeat(100_000), "çok fazla alan"],
    [
      "of too many files",
      { "Content-Type": "multipart/form-data; boundary=x" },
      filePart.repeat(8000),
      "çok fazla alan",
    ],
  ])("a body %s is refused before it ends", async (_kind, headers, start, reason) => {
    const request = httpRequest(`${server.url}/theme`, { method: "POST", headers, agent: false });
    request.setHeader("Connection", "keep-alive").write(start);
    const [response] = (await once(request, "response")) as [IncomingMessage];
    const body = Buffer.concat(await response.toArray()).toString();
    request.on("error", () => undefined).destroy();
    expect([response.statusCode, body]).toEqual([413, expect.stringContaining(reason)]);
  });

  test("streams are limited for each holder and in all, and an ended one frees its place", async () => {
    const { app } = openTestApp();
    const withinLimit = defineStreamLimit({ each: 2, inAll: 3 });
    const open = (holder: string, signal = new AbortController().signal) =>
      withinLimit(holder, (onEnd) => eventStream(app, signal, { onEnd }));
    const statuses = (...holders: string[]) => holders.map((holder) => open(holder).status);
    const leaving = new AbortController();
    open("a", AbortSignal.abort());
    open("a", leaving.signal);
    const cancelled = open("a");
    expect(statuses("a", "b", "b")).toEqual([429, 200, 429]);
    expect(open("c").headers.get("Retry-After")).toBe("30");

    leaving.abort();
    await cancelled.body!.cancel();
    expect(statuses("a", "a", "c")).toEqual([200, 200, 429]);
    app.changes.endSubscriptions();
  });
});

describe("the log", () => {
  test("names a write by its route, holds nothing that was sent, and skips page views", async () => {
    const view = await send("/products?search=gizli");
    const response = await send("/unsubscribe/gizli?token=gizli", {
      method: "POST",
      body: new URLSearchParams({ password: "gizli" }),
      headers: { Cookie: "vitrin_session=gizli" },
    });
    expect(await linesAbout(response, "stdout")).toMatchObject([
      { level: "info", method: "POST", route: "unsubscribe/:token", status: 404 },
    ]);
    expect(server.output.stdout).not.toContain("gizli");
    // Unless the machine is so busy that it counted as slow.
    expect(server.output.stdout).not.toMatch(
      new RegExp(`${view.headers.get("X-Request-Id")}.*"ms":\\d{1,3},`),
    );
    expect(server.output.stderr).toBe("");
  });

  test("has a failure's cause under the id that is all the visitor gets", async () => {
    const db = new Sqlite(path.join(server.dataDir, "database/vitrin.sqlite"));
    db.exec("alter table products rename to broken");
    onTestFinished(() => void db.exec("alter table broken rename to products").close());
    for (const address of ["/product/1", "/product/1.data"]) {
      const response = await send(address);
      const body = await response.text();
      expect(body).toContain(response.headers.get("X-Request-Id"));
      expect(body).not.toMatch(/no such table|build\/server/);
      expect((await linesAbout(response, "stderr"))[0]).toMatchObject({
        route: "product/:slug",
        err: { message: expect.stringContaining("no such table"), stack: expect.any(Array) },
      });
    }
  });

  test("hides what an error quotes or carries, and survives a write that fails", () => {
    const write = vi.spyOn(process.stderr, "write").mockImplementation(() => {
      throw new Error("ENOSPC");
    });
    onTestFinished(() => write.mockRestore());
    const cause = new Error(`gizli@example.com /a/${"gizli".repeat(8)} /b?search=gizli`);
    logError(Object.assign(new Error("Refused", { cause }), { input: "gizli" }));
    const line = String(write.mock.calls[0]![0]);
    expect(JSON.parse(line).err.cause.message).toBe("[hidden] /a/[hidden] /b?[hidden]");
    expect(line).not.toContain("gizli");
  });
});

import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { addAccount, openTestApp } from "../support/app";
import { ADMIN, createAccount, signIn, startServer, vitrin, type Server } from "../support/command-line";
import { plainPng } from "../support/images";
import { quoteIn } from "../support/quote-history";

let server: Server;
let db: Sqlite.Database;
const sessions = { admin: "", viewer: "" };

beforeAll(async () => {
  const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-"));
  await vitrin(dataDir, ["import", "tests/fixtures/import-cases/clean.csv"]);
  await addAccount(dataDir);
  await createAccount(dataDir, "izleyici@example.com", "viewer");
  server = await startServer(dataDir);
  sessions.admin = (await signIn(server.url))!;
  sessions.viewer = (await signIn(server.url, "izleyici@example.com"))!;
  db = new Sqlite(path.join(dataDir, "database/vitrin.sqlite"));
});

afterAll(async () => {
  db.close();
  await server.stop();
  rmSync(server.dataDir, { recursive: true });
});

function send(
  address: string,
  init: {
    method?: string;
    body?: BodyInit;
    headers?: Record<string, string>;
    as?: keyof typeof sessions;
  } = {},
) {
  const headers = { ...init.headers, ...(init.as && { Cookie: `vitrin_session=${sessions[init.as]}` }) };
  return fetch(server.url + address, {
    method: init.method ?? (init.body ? "POST" : "GET"),
    body: init.body,
    headers,
    redirect: "manual",
  });
}

const revision = () => db.prepare("select max(id) from activity").pluck().get();
const staged = () => readdirSync(path.join(server.dataDir, "uploads/.staging"));

describe("public pages", () => {
  test("answer with true statuses, and set no cookie", async () => {
    const expected = {
      "/": 200,
      "/products": 200,
      "/favorites": 200,
      "/healthz": 200,
      "/product/yok": 404,
      "/product/99": 404,
      "/category/yok": 404,
      "/a/b": 404,
      "/uploads/yok.webp": 404,
      "/assets/yok.js": 404,
      "/favicons/yok.png": 404,
      "/previews/yok.jpg": 404,
    };
    for (const [address, status] of Object.entries(expected)) {
      const response = await send(address);
      expect([address, response.status, response.headers.get("Set-Cookie")]).toEqual([address, status, null]);
    }
  });

  test("redirect an id to its slug for good", async () => {
    const response = await send("/product/1?finish=ceviz");
    expect([response.status, response.headers.get("Location")]).toEqual([
      301,
      "/product/sark-koltugu?finish=ceviz",
    ]);
  });

  test("survive odd queries and broken cookies", async () => {
    const headers = { Cookie: "vitrin_toast=%7B; vitrin_favorites=..x; vitrin_theme=%ZZ" };
    for (const query of [
      "page=-1",
      "page=100000",
      "search=%00%25",
      `search=${"ş".repeat(200)}`,
      "category=%ZZ&finish=",
      "sort=__proto__",
    ]) {
      expect((await send(`/products?${query}`, { headers })).status, query).toBe(200);
    }
  });

  test("take no answer from a mail scanner that opens a quote's links", async () => {
    const { app, clock } = openTestApp(server.dataDir);
    clock.now = Date.now();
    const { id, token } = await quoteIn(app, "sent");
    const status = () => db.prepare("select status from quotes where id = ?").pluck().get(id);
    for (const step of ["", "/accept", "/decline", "/change"]) {
      for (const method of ["GET", "HEAD"]) {
        const response = await send(`/quotes/${token}${step}?revision=1&note=Evet`, { method });
        expect([method, step, response.status, status()]).toEqual([method, step, 200, "sent"]);
      }
    }
    await send(`/quotes/${token}/accept`, { body: new URLSearchParams({ revision: "1" }) });
    expect(status()).toBe("accepted");
  });

  test("carry none of the panel's texts in their scripts", async () => {
    const html = await (await send("/product/sark-koltugu")).text();
    const scripts = [...new Set(html.match(/\/assets\/[\w.-]+\.js/g))]
      .map((file) => readFileSync(`build/client${file}`, "utf8"))
      .join();
    expect(scripts).toContain("Ürün ara...");
    expect(scripts).not.toContain("Ürün Yönetimi");
  });
});

describe("the guard", () => {
  test("shows a viewer no editor, and lets nothing cache the panel", async () => {
    const list = await send("/admin/products", { as: "viewer" });
    expect([list.status, list.headers.get("Cache-Control")]).toEqual([200, "no-store"]);
    expect(await list.text()).not.toContain("/admin/products/1/edit");
  });

  test("returns only to a screen of the panel", async () => {
    for (const [next, destination] of [
      ["/admin/categories?search=a", "/admin/categories?search=a"],
      ["//example.org/admin/", "/admin/dashboard"],
      ["https://example.org", "/admin/dashboard"],
    ]) {
      const response = await send(`/admin/login?${new URLSearchParams({ next: next! })}`, { as: "admin" });
      expect(response.headers.get("Location")).toBe(destination);
    }
  });

  test("extends a session for a person's requests only", async () => {
    const lastSeen = () =>
      db
        .prepare("select lastSeenAt from sessions where userId = (select id from users where role = 'admin')")
        .pluck()
        .get();
    const earlier = Date.now() - 60 * 60_000;
    db.prepare("update sessions set lastSeenAt = ?").run(earlier);
    await (await send("/admin/events", { as: "admin" })).body!.cancel();
    await send("/admin/products.data", { as: "admin", headers: { Referer: `${server.url}/admin/products` } });
    expect(lastSeen()).toBe(earlier);
    await send("/admin/categories.data", {
      as: "admin",
      headers: { Referer: `${server.url}/admin/products` },
    });
    expect(lastSeen()).toBeGreaterThan(earlier);
  });
});

describe("the origin check", () => {
  async function freePort() {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), "close");
    return port;
  }

  // The addresses below only ever appear in headers; every request goes to the loopback.
  const forwarded = { "X-Forwarded-Proto": "https", "X-Forwarded-Host": "example.com" };
  test.each<[string, Record<string, string>, Record<string, string>, string]>([
    ["on plain http", {}, { Host: "192.0.2.10:3000", ...forwarded }, "http://192.0.2.10:3000"],
    ["behind a trusted proxy", { TRUST_PROXY: "1" }, forwarded, "https://example.com"],
    ["with PUBLIC_URL alone", { PUBLIC_URL: "https://example.com" }, {}, "https://example.com"],
  ])("%s, takes the site's own forms and refuses others'", async (_setup, env, headers, origin) => {
    const port = await freePort();
    const other = await startServer(server.dataDir, [], { ...env, PORT: String(port) });
    onTestFinished(async () => {
      await other.stop();
    });
    const post = async (address: string, Origin: string, fields: Record<string, string> = ADMIN) => {
      const Cookie = address.startsWith("/admin/login") ? "" : `vitrin_session=${sessions.admin}`;
      const all = { ...headers, Origin, Cookie, "Content-Type": "application/x-www-form-urlencoded" };
      const request = httpRequest({
        host: "127.0.0.1",
        port,
        path: address,
        method: "POST",
        headers: all,
        agent: false,
      });
      const [response] = (await once(request.end(new URLSearchParams(fields).toString()), "response")) as [
        IncomingMessage,
      ];
      return response.resume();
    };

    const signedIn = await post("/admin/login", origin);
    expect(signedIn.statusCode).toBe(303);
    expect(signedIn.headers["set-cookie"]![0]!.includes("Secure")).toBe(origin.startsWith("https"));
    expect(signedIn.headers["strict-transport-security"]).toBe(
      origin.startsWith("https") ? "max-age=31536000" : undefined,
    );
    for (const address of ["/admin/login", "/theme", "/admin/uploads/photo"]) {
      for (const foreign of ["https://example.org", "null"])
        expect((await post(address, foreign)).statusCode).toBe(403);
    }

    // A `.data` address is what a form posts to with JavaScript, where the router checks the origin as well.
    for (const ending of ["", ".data"]) {
      const name = `Deneme ${port}${ending}`;
      const person = { name, email: `${port}${ending}@example.com`, consent: "on" };
      for (const [address, fields, table] of [
        ["/contact", { ...person, message: "Fiyat rica ederim." }, "messages"],
        ["/newsletter", person, "subscribers"],
        ["/quote/add", { product: "1" }, "basketLines"],
        ["/admin/categories/new", { name }, "categories"],
      ] as const) {
        const count = () => db.prepare(`select count(*) from ${table}`).pluck().get() as number;
        const before = count();
        expect((await post(address + ending, "https://example.org", fields)).statusCode).toBe(403);
        const { headers: answer } = await post(address + ending, origin, fields);
        expect(count(), address + ending).toBe(before + 1);
        expect(answer["set-cookie"]![0]!.includes("Secure")).toBe(origin.startsWith("https"));
        if (!ending) expect(answer.location).toMatch(/^\/\w/);
      }
    }
  });
});

describe("forms and uploads", () => {
  const productFields = () => {
    const body = new FormData();
    for (const [name, value] of Object.entries({ name: "Yazılan Ad", category_id: "1", price: "9" }))
      body.set(name, value);
    return body;
  };

  test("a form that is sent twice at once saves once, and succeeds twice", async () => {
    const body = productFields();
    body.set("name", "Tek Kayıt");
    body.set("form_key", "1-2-3-4");
    const responses = await Promise.all(
      [1, 2].map(() => send("/admin/products/new?search=hale", { body, as: "admin" })),
    );
    expect(responses.map(({ headers }) => headers.get("Location"))).toEqual([
      "/admin/products",
      "/admin/products",
    ]);
    expect(db.prepare("select count(*) from products where name = 'Tek Kayıt'").pluck().get()).toBe(1);
  });

  test("a discount that is too high is named together with other errors", async () => {
    const body = new URLSearchParams({
      price: "100",
      discount_price: "200",
      width_cm: "45 cm",
      stock_quantity: "çok",
    });
    const html = await (await send("/admin/products/new", { body, as: "admin" })).text();
    expect(html).toContain("İndirimli fiyat, fiyattan düşük olmalıdır.");
    expect(html).not.toContain("“45 cm”");
  });

  test("an uploaded image is served as immutable WebP", async () => {
    const body = new FormData();
    body.set("upload", new Blob([await plainPng(5)], { type: "text/html" }), "../../sayfa.html");
    const { pictures } = await (await send("/admin/uploads/photo", { body, as: "admin" })).json();
    const folder = `/uploads/${pictures[0].id}`;
    // Made for the first request, and read from the disk for the second.
    for (const { headers } of [await send(`${folder}/160.webp`), await send(`${folder}/160.webp`)]) {
      expect([headers.get("Content-Type"), headers.get("Cache-Control")]).toEqual([
        "image/webp",
        "public, max-age=31536000, immutable",
      ]);
    }
    for (const address of [
      `${folder}/320.webp`,
      `${folder}/0160.webp`,
      `/uploads/${"0".repeat(24)}/160.webp`,
    ])
      expect((await send(address)).status, address).toBe(404);
    expect(staged()).toEqual([]);
  });

  test("a video is served in ranges, without which Safari plays nothing", async () => {
    const body = new FormData();
    body.set("title", "Tur");
    body.set(
      "video_upload",
      new Blob([readFileSync("database/sample/videos/kafe-turu.mp4").subarray(0, 5000)]),
      "tur",
    );
    await send("/admin/video-banners/new", { body, as: "admin" });
    const address = `/uploads/${String(db.prepare("select videoId from videoBanners").pluck().get())}/video.mp4`;
    const answers = await Promise.all(
      ["bytes=0-1", "bytes=-100", "bytes=6000-"].map((Range) => send(address, { headers: { Range } })),
    );
    expect(answers.map(({ status, headers }) => [status, headers.get("Content-Range")])).toEqual([
      [206, "bytes 0-1/5000"],
      [206, "bytes 4900-4999/5000"],
      [416, "bytes */5000"],
    ]);
    expect(answers[0]!.headers.get("Content-Type")).toBe("video/mp4");
  });

  test("an oversized photo is refused whole, and the fields after it come back", async () => {
    const body = new FormData();
    body.set("images_upload", new Blob([await plainPng(6), Buffer.alloc(31 * 1024 * 1024)]), "dev.png");
    for (const [name, value] of productFields()) body.set(name, value);
    const before = revision();
    const response = await send("/admin/products/new", { body, as: "admin" });
    const html = await response.text();
    expect(response.status).toBe(400);
    expect(html).toContain("dev.png: Dosya boyutu 30MB");
    expect(html).toContain('value="Yazılan Ad"');
    expect([revision(), staged()]).toEqual([before, []]);
  });

  test("an upload that breaks off leaves no file", async () => {
    const headers = {
      Cookie: `vitrin_session=${sessions.admin}`,
      "Content-Type": "multipart/form-data; boundary=x",
    };
    const request = httpRequest(`${server.url}/admin/uploads/photo`, { method: "POST", headers }).on(
      "error",
      () => undefined,
    );
    request.write(
      `--x\r\nContent-Disposition: form-data; name="upload"; filename="a.jpg"\r\n\r\n${"a".repeat(200_000)}`,
    );
    await vi.waitFor(() => expect(staged()).toHaveLength(1), { timeout: 10_000 });
    request.destroy();
    await vi.waitFor(() => expect(staged()).toEqual([]), { timeout: 10_000 });
  });

  test("malformed and oversized bodies get a 4xx", async () => {
    const status = async (body: BodyInit, type?: string) =>
      (await send("/admin/login", { body, headers: type ? { "Content-Type": type } : {} })).status;
    expect(await status("{}", "application/json")).toBe(415);
    expect(await status("abc", "multipart/form-data")).toBe(400);
    expect(
      await status(
        "--x\r\nContent-Disposition: form-data; name=a\r\n\r\nyar",
        "multipart/form-data; boundary=x",
      ),
    ).toBe(400);
    expect(
      await status(new URLSearchParams("email=a&email.b=c&email[0]=d&constructor=1&__intent__=%7B")),
    ).toBe(400);
    expect(await status(new URLSearchParams("a=1&".repeat(6000)))).toBe(413);
  });

  test("a refused sign-in never sends the password back", async () => {
    const html = await (
      await send("/admin/login", { body: new URLSearchParams({ ...ADMIN, password: "yanlis-parola" }) })
    ).text();
    expect(html).toContain(ADMIN.email);
    expect(html).not.toContain("yanlis-parola");
  });
});

test("the event stream announces a write, and does not keep the server from stopping", async () => {
  const other = await startServer(server.dataDir);
  onTestFinished(async () => {
    await other.stop();
  });
  const response = await fetch(`${other.url}/admin/events`, {
    headers: { Cookie: `vitrin_session=${sessions.admin}` },
  });
  const events = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  expect((await events.read()).value).toContain("data: []");

  await send("/admin/products/1/featured", { body: new URLSearchParams({ featured: "true" }), as: "admin" });
  expect((await events.read()).value).toContain('data: ["featured"]');
  expect(await other.stop()).toBe(0);
  expect((await events.read()).done).toBe(true);
});

test("the public event stream tells only of the home page's changes", async () => {
  const events = (await send("/events")).body!.pipeThrough(new TextDecoderStream()).getReader();
  await events.read();
  await signIn(server.url);
  await send("/admin/homepage", { body: new URLSearchParams({ hide: "blog" }), as: "admin" });
  expect((await events.read()).value).toMatch(/^id: \d+\ndata: \["sections"\]\n\n$/);
  await events.cancel();
});

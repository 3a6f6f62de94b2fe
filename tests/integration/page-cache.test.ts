import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import type { RouteConfigEntry } from "@react-router/dev/routes";
import express from "express";
import type { ServerBuild } from "react-router";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { daysLeft, periodOf } from "~/features/pricing/campaigns/period";
import { listRunningCampaigns } from "~/features/pricing/campaigns/public.server";
import { DAY } from "~/lib/dates";
import routeTable from "~/routes";
import { cacheRules } from "~/server/page-cache/lifetime";
import { PageCache } from "~/server/page-cache/page-cache";
import { addAccount, addProduct, editProduct, listing, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { signIn, startServer, vitrin, type Server } from "../support/command-line";
import { saveCategory, sendEnquiry, stored, visit } from "../support/traffic";

describe("the production server", () => {
  let server: Server;
  let session: string | null;

  const importRow = async (row: string) => {
    const sheet = path.join(server.dataDir, "liste.csv");
    writeFileSync(sheet, `Ürün Kodu;Ürün Adı;Kategori;Fiyat\n${row}`);
    expect(await vitrin(server.dataDir, ["import", sheet])).toMatchObject({ status: 0 });
  };
  const get = async (address: string, headers: Record<string, string> = {}) => {
    const response = await fetch(server.url + address, { headers, redirect: "manual" });
    // Only a request that reaches Express is given an id.
    const isHit = !response.headers.has("X-Request-Id");
    return { status: response.status, headers: response.headers, text: await response.text(), isHit };
  };
  const cookiesAfter = async (address: string, fields: Record<string, string>) => {
    const body = new URLSearchParams(fields);
    const { headers } = await fetch(server.url + address, { method: "POST", body, redirect: "manual" });
    return headers.getSetCookie().map((cookie) => cookie.split(";")[0]!);
  };

  beforeAll(async () => {
    server = await startServer(mkdtempSync(path.join(tmpdir(), "vitrin-")), [], { TRUST_PROXY: "1" });
    await addAccount(server.dataDir);
    await importRow("M-1;Masa;Masalar;1.000");
    session = await signIn(server.url);
  });
  afterAll(async () => {
    await server.stop();
    rmSync(server.dataDir, { recursive: true });
    expect(server.output.stderr).toBe("");
  });

  test("keeps documents and data in every encoding, and answers a known ETag with 304", async () => {
    for (const address of ["/", "/_.data", "/products", "/product/masa.data", "/contact", "/sitemap.xml"]) {
      const first = await get(address);
      for (const [asked, given] of [
        ["gzip, deflate, br", "br"],
        ["gzip, br;q=0", "gzip"],
        ["identity", null],
      ]) {
        const again = await get(address, { "Accept-Encoding": asked! });
        expect(again, address).toMatchObject({ status: 200, isHit: true, text: first.text });
        expect(again.headers.get("Content-Encoding")).toBe(given);
      }
      const etag = first.headers.get("ETag")!;
      expect(await get(address, { "If-None-Match": etag })).toMatchObject({ status: 304, text: "" });
    }
  });

  test("shows a write by the command line or the panel on the next request, and outlasts an enquiry", async () => {
    const etag = (await get("/products")).headers.get("ETag")!;
    await importRow("M-1;Masa;Masalar;2.345");
    expect((await get("/products", { "If-None-Match": etag })).text).toContain("₺2.345");

    await get("/categories");
    await saveCategory(server.url, session, "Şezlonglar");
    expect((await get("/categories")).text).toContain("Şezlonglar");

    expect((await sendEnquiry(server.url, "Fiyat rica ederim.")).status).toBe(303);
    expect((await get("/categories")).isHit).toBe(true);
  });

  test("never gives one visitor's basket, favourites, theme or toast to another", async () => {
    const cookies = [
      ...(await cookiesAfter("/quote/add", { product: "1" })),
      ...(await cookiesAfter("/favorites", { add: "1" })),
      ...(await cookiesAfter("/theme", { theme: "dark" })),
    ];
    expect(new Set(cookies.map((cookie) => cookie.split("=")[0])).size).toBe(4);
    for (const address of ["/products", "/products.data"]) {
      const plain = await get(address, { Cookie: "other=1" });
      for (const [nth, Cookie] of cookies.entries()) {
        expect((await get(address, { Cookie })).text, Cookie).not.toBe(plain.text);
        // The same again where the visitor with the cookie is the first to ask.
        const cold = { "X-Forwarded-Host": `cold${nth}.example` };
        await get(address, { ...cold, Cookie });
        const next = await get(address, cold);
        expect(next.text.replaceAll(`cold${nth}.example`, new URL(server.url).host), Cookie).toBe(plain.text);
        expect(next.headers.has("Set-Cookie")).toBe(false);
      }
    }
  });

  test("gives a visitor with a basket and favourites the shared page, just as it would be rendered for them", async () => {
    const added = await cookiesAfter("/quote/add", { product: "1" });
    const Cookie = `${added.find((cookie) => cookie.startsWith("vitrin_basket"))}; vitrin_favorites=1.999`;
    const toast = added.find((cookie) => cookie.startsWith("vitrin_toast"));
    const ownParts = (text: string) =>
      text
        .replace(/ +/g, " ")
        .replaceAll(" >", ">")
        .match(/<button[^>]*heart-button[^>]*>|data-count=[^<]*|name="seen"[^>]*|u0001visitor[^"]*/g);
    for (const address of [
      "/products",
      "/product/masa",
      "/products.data",
      "/products?search=%22+name%3D%22add%22",
    ]) {
      const stranger = await get(address);
      // A toast is rendered for its visitor alone.
      const rendered = await get(address, { Cookie: `${Cookie}; ${toast}` });
      for (const encoding of ["gzip, br", "identity"]) {
        const shared = await get(address, { Cookie, "Accept-Encoding": encoding });
        expect([shared.isHit, rendered.isHit]).toEqual([true, false]);
        expect(ownParts(shared.text)).toEqual(ownParts(rendered.text));
        expect(ownParts(shared.text)).not.toEqual(ownParts(stranger.text));
        expect(shared.headers.get("Content-Security-Policy")).toBe(
          stranger.headers.get("Content-Security-Policy"),
        );
        expect((await get(address, { Cookie, "If-None-Match": shared.headers.get("ETag")! })).status).toBe(
          304,
        );
      }
      expect((await get(address, { Cookie, "If-None-Match": stranger.headers.get("ETag")! })).status).toBe(
        200,
      );
      expect((await get(address)).text).toBe(stranger.text);
    }
  });

  test("keeps pages apart by origin, and together across tracking parameters", async () => {
    await get("/faq", { "X-Forwarded-Host": "other.example" });
    expect((await get("/faq")).text).not.toContain("other.example");

    await get("/products?utm_source=gizli&sort=newest&fbclid=gizli");
    const next = await get("/products?sort=newest&gclid=1&igsh=2");
    expect(next.isHit).toBe(true);
    expect(next.text).not.toContain("gizli");
    expect((await get("/products?sort=price-low")).isHit).toBe(false);
  });

  test("sends a kept page with its guards, and a policy that allows just its scripts", async () => {
    await get("/about", { "X-Forwarded-Proto": "https" });
    const { headers, text, isHit } = await get("/about", { "X-Forwarded-Proto": "https" });
    expect(isHit).toBe(true);
    expect(Object.fromEntries(headers)).toMatchObject({
      "cache-control": "private, no-cache",
      "x-content-type-options": "nosniff",
      "strict-transport-security": expect.any(String),
    });
    const scripts = [...text.matchAll(/<script(?! type="application\/)[^>]*>([^]*?)<\/script>/g)];
    expect(scripts.length).toBeGreaterThan(2);
    expect(headers.get("Content-Security-Policy")!.match(/(?<=sha256-)[^']+/g)).toEqual(
      scripts.map(([, code]) => hash("sha256", code!, "base64")),
    );
  });

  test("counts every view of a post, and keeps no private or missing page", async () => {
    const post = new FormData();
    const fields = { title: "Yazı", slug: "yazi", content: "Metin", author: "Editör", published: "on" };
    for (const [name, value] of Object.entries(fields)) post.append(name, value);
    expect((await visit(`${server.url}/admin/blog/new`, session, post)).status).toBe(303);
    for (const address of ["/blog/yazi", "/quote", "/favorites", "/admin/login", "/product/yok"])
      for (let count = 0; count < 3; count++) expect((await get(address)).isHit, address).toBe(false);
    await expect
      .poll(() => stored(server.dataDir, "select views from posts"), { timeout: 20_000 })
      .toEqual([3]);
  });

  test("sends assets as the build compressed them, to be kept for good", async () => {
    const [script] = /\/assets\/framework-[\w-]+\.js/.exec((await get("/")).text)!;
    const plain = await get(script, { "Accept-Encoding": "identity" });
    for (const encoding of ["br", "gzip"]) {
      const { headers, text } = await get(script, { "Accept-Encoding": encoding });
      expect(text === plain.text).toBe(true);
      expect(Number(headers.get("Content-Length"))).toBeLessThan(text.length / 2);
      expect(Object.fromEntries(headers)).toMatchObject({
        "content-encoding": encoding,
        "content-type": "text/javascript; charset=utf-8",
        "cache-control": "public, max-age=31536000, immutable",
        vary: "Accept-Encoding",
      });
    }
    expect(await get("/assets/yok.js")).toMatchObject({ status: 404, text: "Not Found" });
  });
});

/** The cache over real queries, on a clock that the test moves. */
async function openCache(maxBytes?: number) {
  const { app, clock } = openTestApp();
  const productId = await addProduct(app, "Masa");
  const renders = { count: 0, gate: Promise.resolve() };
  const render = async () => {
    renders.count++;
    const { price, isNew } = (await listing(app)).products[0]!;
    const { campaigns, now } = await listRunningCampaigns(app);
    await renders.gate;
    return Response.json({
      net: price!.netKurus,
      isNew,
      days: campaigns.map((each) => daysLeft(each, now)),
      now,
    });
  };
  const ruleOf = (pathname: string) =>
    ({
      lifetime: pathname === "/campaigns/kis" ? "oneSecond" : "untilChange",
      reads: (name: string) => name === "page",
    }) as const;
  const pages = new PageCache(app, render, ruleOf, maxBytes);
  const server = createServer(pages.inFrontOf(express().use(pages.fill)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const get = async (address = "/products") => (await fetch(url + address)).json() as Promise<object>;
  return { app, clock, productId, renders, server, get };
}

describe("the cache", () => {
  test("takes each address's lifetime from the route that answers it", async () => {
    const routes: Record<string, object> = {};
    const add = async ({ file, id = file, children = [], ...rest }: RouteConfigEntry, parentId?: string) => {
      routes[id] = { ...rest, id, parentId, module: await import(path.resolve("app", file)) };
      for (const child of children) await add(child, id);
    };
    for (const route of routeTable) if (route.path !== "admin") await add(route);
    const ruleOf = cacheRules(routes as ServerBuild["routes"]);
    for (const [lifetime, addresses] of [
      [
        "untilChange",
        "/ /_.data /products.data /product/a /product/a/reviews /categories /category/a /campaigns",
      ],
      ["untilChange", "/about /faq /privacy /contact /search-suggestions /sitemap.xml /blog/rss.xml"],
      ["oneSecond", "/campaigns/a /blog /blog.data /blog/_.data"],
      [
        undefined,
        "/blog/a /blog/a.data /quote /quotes/a /favorites /newsletter /events /healthz /admin /yok",
      ],
    ] as const)
      for (const address of addresses.split(" ")) expect(ruleOf(address)?.lifetime, address).toBe(lifetime);
  });

  test("follows a campaign's start, its days left and its end, to the millisecond", async () => {
    const { app, clock, renders, get } = await openCache();
    const { startsAt, endsAt } = periodOf("2027-01-10", "2027-01-11");
    await addCampaign(app, { percent: 50, startsAt: startsAt + 5000, endsAt });
    for (const [turn, before, after] of [
      [startsAt + 5000, { net: 100_00 }, { net: 50_00, days: [1] }],
      [startsAt + DAY, { days: [1] }, { days: [0] }],
      [endsAt, { net: 50_00 }, { net: 100_00, days: [] }],
    ] as const) {
      clock.now = turn - 1;
      expect(await get()).toMatchObject(before);
      clock.now = turn;
      expect(await get()).toMatchObject(after);
    }
    const { count } = renders;
    clock.now += DAY - 1;
    await get();
    expect(renders.count).toBe(count);
    clock.now = endsAt - 1;
    expect(await get()).toMatchObject({ net: 50_00 });
  });

  test("follows a countdown's seconds, and a product that stops being new", async () => {
    const { clock, get } = await openCache();
    await get("/campaigns/kis");
    clock.now += 1000;
    expect(await get("/campaigns/kis")).toMatchObject({ now: clock.now });

    clock.now += 30 * DAY - 1001;
    expect(await get()).toMatchObject({ isNew: true });
    clock.now += 1;
    expect(await get()).toMatchObject({ isNew: false });
  });

  test("renders a cold page once for a burst, but not for who asks after a write", async () => {
    const { app, productId, renders, server, get } = await openCache();
    let open!: () => void;
    renders.gate = new Promise((resolve) => (open = resolve));
    let arrived = 0;
    server.on("request", () => arrived++);

    const burst = Promise.all(Array.from({ length: 30 }, () => get()));
    await expect.poll(() => arrived, { timeout: 20_000 }).toBe(30);
    expect(renders.count).toBe(1);
    await editProduct(app, productId, { priceKurus: 70_00 });
    const later = get();
    await expect.poll(() => arrived, { timeout: 20_000 }).toBe(31);
    open();

    expect(await burst).toMatchObject(Array(30).fill({ net: 100_00 }));
    expect(await later).toMatchObject({ net: 70_00 });
    expect(await get()).toMatchObject({ net: 70_00 });
    expect(renders.count).toBe(2);
  });

  test("renders nothing again for a parameter that the route does not read", async () => {
    const { renders, get } = await openCache();
    for (const query of ["page=2", "x=1&page=2", "page=2&y", "page=2&z=%"]) await get(`/products?${query}`);
    expect(renders.count).toBe(1);
  });

  test("drops what was asked for longest ago when it is full", async () => {
    const { renders, get } = await openCache(20_000);
    for (let page = 1; page <= 20; page++) await Promise.all([get(), get(`/products?page=${page}`)]);
    expect(renders.count).toBe(21);
    await get("/products?page=1");
    expect(renders.count).toBe(22);
  });
});

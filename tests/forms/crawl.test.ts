import sharp from "sharp";
import { expect, test } from "../support/forms";

const attributes = (html: string, pattern: RegExp) =>
  [...html.matchAll(pattern)].map((match) => match[1]!.replaceAll("&amp;", "&"));

// Without JavaScript this link is the click that loads the map.
const asksForAnotherHost = (url: URL) => url.searchParams.has("map");
const isPdf = (address: string) => address.endsWith("/pdf");

test("a crawl finds no dead link and nothing loaded from another host, and the sitemap lists every page", async ({
  page,
  site,
}) => {
  const queue = ["/"];
  const canonicals = new Set<string>();
  const titles = new Map<string, string>();
  for (const address of queue) {
    const response = await page.fetch(address);
    expect(response.status, address).toBe(200);
    const html = await response.text();
    if (!response.headers.get("Content-Type")?.includes("html")) continue;

    const loaded = attributes(
      html,
      /<(?:img|script|iframe|video|source|link(?! rel="(?:canonical|alternate|expect)"))\b[^>]*?\s(?:src|href)="([^"]*)"/g,
    );
    expect(
      loaded.filter((source) => !/^\/[^/]/.test(source)),
      address,
    ).toEqual([]);
    const links = attributes(html, /<a\b[^>]*?\shref="([^"]*)"/g);
    expect(
      links.filter((href) => href === "" || href === "#"),
      address,
    ).toEqual([]);
    for (const id of links.filter((href) => href.startsWith("#") && href !== "#top"))
      expect(html, address).toContain(`id="${id.slice(1)}"`);

    // Links from an address with a query only combine its choices with others, without end.
    if (address.includes("?")) continue;
    for (const href of [...links, ...loaded]) {
      const url = new URL(href, site.url + address);
      const next = url.pathname + url.search;
      // Each takes a process, so one stands for all.
      if (isPdf(next) && queue.some(isPdf)) continue;
      if (url.origin === site.url && !queue.includes(next) && !asksForAnotherHost(url)) queue.push(next);
    }

    if (html.includes('content="noindex"')) continue;
    expect(attributes(html, /rel="canonical" href="([^"]*)"/g), address).toEqual([site.url + address]);
    expect(html, address).toMatch(/name="description" content="[^"]{15}/);
    expect(html, address).toMatch(/property="og:image" content="http[^"]*\.jpg"/);
    const [title = ""] = attributes(html, /<title>(.*?)<\/title>/g);
    expect(titles.get(title), `${address} shares its title`).toBeUndefined();
    titles.set(title, address);
    canonicals.add(site.url + address);
  }

  expect(await (await page.fetch("/robots.txt")).text()).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  const sitemap = attributes(await (await page.fetch("/sitemap.xml")).text(), /<loc>(.*?)<\/loc>/g);
  expect(sitemap).toEqual(expect.arrayContaining([...canonicals]));
  for (const address of sitemap.filter((listed) => !canonicals.has(listed)))
    expect((await page.fetch(address)).status).toBe(200);
});

test("search engines and link previews get structured data and a JPEG", async ({ page, site }) => {
  const name = "</script> Kavis";
  await site.importCsv(`Ürün Kodu;Ürün Adı\nSND-101;${name}`);
  const sourceOf = (address: string) => page.goto(address).then(() => page.source);
  const typesOn = (address: string) =>
    page.goto(address).then(() => page.structuredData().map((data) => data["@type"]));

  const html = await sourceOf("/product/1");
  expect(page.structuredData()).toMatchObject([
    { "@type": "BreadcrumbList", itemListElement: [{ position: 1 }, { name: "Sandalyeler" }, { name }] },
    { "@type": "Product", name, sku: "SND-101", offers: { price: "3833.50", priceCurrency: "TRY" } },
  ]);
  expect(await typesOn("/product/engin-uclu-kanepe")).toEqual(["BreadcrumbList"]);
  expect(await typesOn("/")).toEqual(["FurnitureStore"]);
  expect(await typesOn("/faq")).toContain("FAQPage");

  const canonicals = {
    "/about?page=7": "/about",
    "/blog?page=99": "/blog?page=2",
    "/products?sort=newest&utm_source=a": "/products",
  };
  for (const [address, canonical] of Object.entries(canonicals))
    expect(await sourceOf(address)).toContain(`rel="canonical" href="${site.url}${canonical}"`);

  const preview = await page.fetch(attributes(html, /property="og:image" content="([^"]*)"/g)[0]!);
  expect(await sharp(await preview.arrayBuffer()).metadata()).toMatchObject({ format: "jpeg", width: 900 });
  for (const address of ["/products?search=masa", "/favorites", "/admin/login"])
    expect(await sourceOf(address)).toContain('content="noindex"');
});

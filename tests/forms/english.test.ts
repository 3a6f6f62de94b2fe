import { sampleQuotes } from "@database/sample/quotes";
import { sampleReviews } from "@database/sample/reviews";
import { english } from "~/locales/en";
import { resources } from "~/locales/texts.server";
import type { FormClient } from "../support/form-client";
import { expect, test } from "../support/forms";
import { pdfText } from "../support/quote-editor";
import { flatTexts } from "../support/texts";

const ENGLISH = [...flatTexts(english).values()].join("\n");
/** The fixed parts of every Turkish text, less the words that English shares. */
const TURKISH = [
  ...new Set([...flatTexts(resources.tr).values()].flatMap((text) => text.split(/\{\{.*?\}\}/))),
]
  .map((part) => part.replace(/^\P{L}+|\P{L}+$/gu, ""))
  .filter((part) => part.length > 2 && !ENGLISH.includes(part));
/** What the sample's buyers and sellers wrote on quotes and in reviews. */
const WRITTEN = [...flatTexts([sampleQuotes, sampleReviews]).values()]
  .filter((text) => text.length > 3)
  .sort((a, b) => b.length - a.length);
/** The sample's own names. */
const NAMES = /ÖRNEK|Örnek|Köşe|Gölge|Metal|Bar|Martindale|Incoterms|SWIFT/g;

function turkishIn(text: string) {
  const own = WRITTEN.reduce(
    (rest, written) => rest.replaceAll(written, ""),
    text.replaceAll("Örnek Mobilya", ""),
  );
  const words = ` ${own.replace(NAMES, "").replace(/[^\p{L}\d]+/gu, " ")} `;
  return TURKISH.filter((part) => words.includes(` ${part.replace(/[^\p{L}\d]+/gu, " ")} `));
}

function expectEnglish(page: FormClient) {
  const copy = page.document.documentElement.cloneNode(true) as HTMLElement;
  expect(copy.lang).toBe("en");
  for (const marked of copy.querySelectorAll("script, style, [lang=tr]")) marked.remove();
  const html = copy.outerHTML;
  const texts = [...html.matchAll(/>([^<]+)|(?:aria-label|alt|title|placeholder)="([^"]*)/g)].map(
    ([, a, b]) => a ?? b,
  );
  expect(turkishIn(texts.join(" | ")), page.url).toEqual([]);
}

test("no English page has a Turkish interface text, or a link that leaves the language", async ({
  page,
  site,
}) => {
  const tokens = site.db.prepare("select token from quotes where status <> 'spam'").pluck().all() as string[];
  const waiting = [
    "/en",
    "/en/missing",
    "/en/products?search=zzz",
    "/en/compare",
    "/en/quote/lists",
    ...tokens.map((token) => `/en/quotes/${token}`),
  ];
  const kinds = new Set<string>();
  for (const address of waiting) {
    await page.goto(address);
    expectEnglish(page);
    const links = page
      .all("a[href^='/']:not([hreflang])")
      .map((link) => link.getAttribute("href")!.replace(/[?#].*/, ""));
    expect(
      links.filter((link) => !/^\/(en|admin|uploads|documents)\b/.test(link)),
      address,
    ).toEqual([]);
    for (const link of links.filter(
      (each) => each.startsWith("/en/") && !/(pdf|xlsx|xml|proforma)$/.test(each),
    )) {
      const kind = link.replace(
        /^(\/en\/(?:product|category|collection|campaigns|blog|quotes))\/[^/]+/,
        "$1/:slug",
      );
      if (!kinds.has(kind)) waiting.push(link);
      kinds.add(kind);
    }
  }
  expect(kinds.size).toBeGreaterThan(20);
  await page.goto("/products");
  expect(turkishIn(page.text()).length).toBeGreaterThan(5);
});

test("a buyer abroad searches, pastes a list, meets an error and asks for a quote, all in English", async ({
  page,
  site,
}) => {
  await page.goto("/en/products?search=banquettes");
  expect(page.cardNames()).toEqual(["Oluk Banquette"]);
  await page.goto("/en/quote/paste");
  page.fill("List", "Hello,\nTerrace:\n40 Kavis chairs, walnut\n2 Kuytu armchairs\nKind regards");
  await page.click("Read the list");
  expectEnglish(page);
  await page.click("Add to basket");
  expectEnglish(page);
  expect(page.text()).toMatch(/Terrace.*Kavis Bistro Chair.*Walnut.*₺139,400.*Kuytu Armchair/s);
  await page.goto("/en/quote/request");
  await page.click("Send request");
  expectEnglish(page);
  page.fill(/^Full name/, "مدير المشتريات");
  page.fill(/^Phone/, "+44 20 7946 0958");
  await page.click("Send request");
  expect(page.url).toMatch(/^\/en\/quotes\//);
  expectEnglish(page);
  expect(site.db.prepare("select language from quoteRevisions order by id desc").pluck().get()).toBe("en");

  const token = site.db.prepare("select token from quotes where status = 'accepted'").pluck().get() as string;
  for (const address of [`/en/quotes/${token}/pdf`, "/en/product/hale-mermer-masa/pdf"]) {
    const text = await pdfText(Buffer.from(await (await fetch(site.url + address)).arrayBuffer()));
    expect(text).toMatch(/^(?=.*(Quotation|Data sheet))(?!.*(Teklif|KDV|Ürün|Sayfa))/);
  }
});

test("the switch keeps the page, and the cache, the sitemap and the scripts keep the languages apart", async ({
  page,
  site,
}) => {
  const get = async (address: string) =>
    (await fetch(site.url + address, { headers: { "Accept-Language": "en" } })).text();
  for (const [address, title] of [
    ["/products", "Ürünler"],
    ["/en/products", "Products"],
    ["/products", "Ürünler"],
  ])
    expect(await get(address!)).toContain(`<title>${title} |`);
  await page.goto("/category/masalar?sort=newest");
  expect(page.all("a[hreflang=en]")[0]!.getAttribute("href")).toBe("/en/category/masalar?sort=newest");
  expect(page.document.querySelector("link[hreflang=en]")!.getAttribute("href")).toBe(
    `${site.url}/en/category/masalar`,
  );

  const sitemap = await get("/sitemap.xml");
  expect(sitemap).toContain("/en/product/oluk-sedir</loc>");
  expect(sitemap.match(/<loc>[^<]*\/en\/blog\//g)).toHaveLength(2);
  const untranslated = site.db
    .prepare("select slug from posts where title like 'Kafede%'")
    .pluck()
    .get() as string;
  expect((await page.fetch(`/en/blog/${untranslated}`)).status).toBe(404);

  for (const [address, own, other] of [
    ["/", "Sepete Ekle", "Add to basket"],
    ["/en", "Add to basket", "Sepete Ekle"],
  ]) {
    const scripts = new Set((await get(address!)).match(/\/assets\/[\w/.-]+\.js/g));
    const code = (await Promise.all([...scripts].map(get))).join();
    expect([code.includes(own!), code.includes(other!)], address).toEqual([true, false]);
  }
});

test("the owner translates what is waiting, in two tabs, and is told when the Turkish has changed", async ({
  admin,
  page,
  site,
}) => {
  await site.importCsv("Kod;Ad;Kategori;Fiyat\nR-1;Duvar Rafı;Raflar;900");
  await page.goto("/en/product/duvar-rafi");
  expect(page.all("h1[lang=tr], h1 [lang=tr]")).toHaveLength(1);
  await admin.goto("/admin/english");
  await admin.click(/^Ürünler\s*1 ürün bekliyor/);
  const other = admin.newTab();
  await other.goto(admin.url);
  admin.fill("Duvar Rafı", "x".repeat(161));
  await admin.click("Kaydet");
  expect(admin.description("Duvar Rafı")).toContain("160");
  admin.fill("Duvar Rafı", "Wall Shelf");
  await admin.click("Kaydet");
  expect(admin.text()).toContain("çeviri bekleyen bir şey yok");
  other.fill("Duvar Rafı", "Shelf");
  await other.click("Kaydet");
  expect(other.text()).toContain("siz de değiştirdiniz");
  await page.goto("/en/products?search=shelves");
  expect(page.cardNames()).toEqual(["Wall Shelf"]);
  await other.click("Kaydet");
  await page.reload();
  expect(page.cardNames()).toEqual(["Shelf"]);

  await admin.goto("/admin/english/texts/categories");
  admin.fill("Raflar", "Shelving");
  await admin.click("Kaydet");
  await page.goto("/en/category/raflar");
  expect(page.text("h1")).toBe("Shelving");
  site.db.exec(
    "update translations set isSample = 0; update categories set description = 'Yeni' where name = 'Masalar'",
  );
  await admin.reload();
  admin.check("Çeviri hâlâ doğru");
  await admin.click("Kaydet");
  expect(admin.text()).toContain("çeviri bekleyen bir şey yok");
});

test("the English site shows euros or no prices, and once it is off there is no sign of it", async ({
  admin,
  page,
  site,
}) => {
  const choose = async (currency: string) => {
    await admin.goto("/admin/english/settings");
    admin.fill("Fiyatların para birimi", currency);
    await admin.click("Kaydet");
    await page.goto("/en/product/kose-kafe-masasi");
  };
  await choose("Euro (€)");
  expect(admin.text()).toContain("EUR için liste kuru girilmemiş");
  await admin.goto("/admin/rates/EUR?value=50&rounding=0");
  await admin.click("Kuru Uygula");
  await choose("Euro (€)");
  expect(page.text("#fiyat")).toContain("€118");
  await choose("Fiyat gösterme");
  expect(page.document.documentElement.outerHTML).not.toMatch(/[€₺]\d|590000|11800|5900\./);

  await admin.goto("/admin/english/settings");
  admin.check("İngilizce site yayında", false);
  await admin.click("Kaydet");
  expect((await page.fetch("/en/products")).status).toBe(404);
  await page.goto("/products");
  expect(page.document.querySelectorAll("[hreflang]")).toHaveLength(0);
  expect(await (await fetch(`${site.url}/sitemap.xml`)).text()).not.toMatch(/\/en\b/);
  // A link that was sent still opens.
  const token = site.db.prepare("select token from quotes where status = 'sent'").pluck().get() as string;
  expect((await page.fetch(`/en/quotes/${token}`)).status).toBe(200);
});

test("a product whose Turkish changes waits for its translation to be checked", async ({ admin, site }) => {
  const stale = () => site.db.prepare("select field from staleTranslations").pluck().all();
  const rename = (name: string) => site.importCsv(`Ürün Kodu;Ürün Adı\nSND-101;${name}`);
  await rename("Yay Sandalye");
  await rename("Kavis Bistro Sandalye");
  expect(stale()).toEqual([]);

  await rename("Yay Sandalye");
  await admin.goto("/admin/english/texts/products");
  expect(admin.text()).toMatch(/Yay Sandalye.*Türkçesi bu çeviriden sonra değişti/s);
  admin.check("Çeviri hâlâ doğru");
  await admin.click("Kaydet");
  expect(stale()).toEqual([]);
});

test("a translation whose Turkish was cleared can be cleared too", async ({ admin, site }) => {
  const english = () =>
    site.db.prepare("select materialEn from products where code = 'SND-101'").pluck().get();
  expect(english()).not.toBe("");
  site.db.exec("update products set material = '' where code = 'SND-101'");
  await admin.goto("/admin/english/texts/products");
  admin.fill("(Türkçesi boş)", "");
  await admin.click("Kaydet");
  expect(english()).toBe("");
});

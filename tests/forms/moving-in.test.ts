import { readFileSync } from "node:fs";
import type { FormClient } from "../support/form-client";
import { expect, test } from "../support/forms";

const BROWSER = { "User-Agent": "Mozilla/5.0 (iPhone) Safari/604.1", "Accept-Language": "tr" };
const PHOTO = {
  name: "a.webp",
  mimeType: "image/webp",
  buffer: readFileSync("database/sample/photos/kafe-sedir.webp"),
};
const sitemap = (paths: string[]) => ({
  name: "sitemap.xml",
  mimeType: "text/xml",
  buffer: Buffer.from(
    `<?xml version="1.0"?><urlset>${paths.map((path) => `<url><loc>https://eski.example${path}</loc><image:loc>/x.jpg</image:loc></url>`).join("")}</urlset>`,
  ),
});

async function answerTo(page: FormClient, address: string) {
  const { status, headers } = await page.fetch(address);
  return status === 301 ? new URL(headers.get("Location")!).pathname : status;
}

async function addRedirect(admin: FormClient, address: string, target: string) {
  await admin.goto("/admin/redirects/list/new");
  admin.fill(/^Eski adres/, address);
  admin.fill(/^Gideceği sayfa/, target);
  await admin.click("Kaydet");
}

test("an old sitemap's addresses get proposals, and then one 301 each", async ({ admin, page, site }) => {
  await admin.goto("/admin/redirects/upload");
  const paths = [
    "/urun/kuytu-berjer/",
    "/urun/SND-102",
    "/urun-kategori/masalar/page/2/",
    "/hakkimizda/",
    "/urun/oluk-sedir-yesil/",
    "/?p=7",
    "/blog/",
  ];
  admin.attach("Eski sitenizin sitemap.xml dosyası", sitemap(paths));
  await admin.click("Adresleri Oku");
  expect(admin.toast()).toContain("Hedef bekleyen: 6");
  await admin.click("Eşleşenlerin Tümünü Yönlendir");
  expect(admin.toast()).toContain("4 adres");
  admin.fill("/?p=7", "/product/yok");
  await admin.click("Kaydet");
  expect(admin.description("/?p=7")).toContain("yayında olan bir sayfa değil");
  admin.fill("/?p=7", "https://baska.example/contact");
  await admin.click("Kaydet");

  // A renamed target is still one hop away.
  await site.importCsv(
    "Kod;Ad;Eski Adres\nKLT-304;Kuytu Koltuk;\nMSA-202;;https://eski.example/p/kafe-masası.html, /products",
  );
  const slug = site.db.prepare("select slug from products where code = 'KLT-304'").pluck().get() as string;
  const answers = {
    "/URUN/kuytu-berjer?gclid=1": `/product/${slug}`,
    "/urun/snd-102/": "/product/sazlik-cubuklu-sandalye",
    "/urun-kategori/masalar/page/2/": "/category/masalar",
    "/hakkimizda": "/about",
    "/urun/oluk-sedir-yesil": "/product/oluk-sedir",
    "/?utm_medium=a&p=7": "/contact",
    "/p/kafe-masas%C4%B1.html": "/product/kose-kafe-masasi",
    "/?p=8": 200,
    "/products": 200,
  };
  for (const [address, answer] of Object.entries(answers))
    expect(await answerTo(page, address), address).toBe(answer);
});

test("a redirect never hides a page or leads to another redirect, and gives way to a new page", async ({
  admin,
  page,
}) => {
  await addRedirect(admin, "/contact/", "/about");
  expect(admin.description(/^Eski adres/)).toContain("zaten bir sayfa");
  await addRedirect(admin, "/pages/bayilik", "/about");
  await addRedirect(admin, "/eski", "/pages/bayilik");
  expect(admin.description(/^Gideceği sayfa/)).toContain("yayında olan");
  expect(await answerTo(page, "/pages/bayilik")).toBe("/about");

  await admin.goto("/admin/pages/new");
  admin.fill(/^Başlık/, "Bayilik");
  admin.fill("Bağlantının yeri", "Üst menüde");
  admin.fill(/^Metin/, "İlk <b>paragraf</b>.\n\nİkinci paragraf.");
  admin.attach("Fotoğraflar", PHOTO);
  await admin.click("Kaydet");
  await admin.click("Düzenle: Bayilik");
  admin.fill("Fotoğrafın yeri (1)", "1. paragraftan sonra: İlk <b>paragraf</b>.");
  await admin.click("Kaydet");
  await page.goto("/pages/bayilik");
  expect(page.all(".prose > *").map(({ tagName }) => tagName)).toEqual(["P", "FIGURE", "P"]);
  expect(page.text(".prose")).toContain("<b>");
  expect(page.document.querySelector("header a[href='/pages/bayilik']")).not.toBeNull();
  expect(await (await page.fetch("/sitemap.xml")).text()).toContain("/pages/bayilik<");
});

test("what was typed into a record that was deleted meanwhile is given back", async ({ admin }) => {
  await admin.goto("/admin/pages/new");
  admin.fill(/^Başlık/, "Garanti");
  admin.fill(/^Metin/, "Eski metin.");
  await admin.click("Kaydet");
  await admin.click("Düzenle: Garanti");
  admin.fill(/^Metin/, "İlk <b>paragraf</b>.\n\nİkincisi.");
  await admin.fetch(admin.url.replace("/edit", "/delete"), { method: "POST", body: new URLSearchParams() });
  await admin.click("Kaydet");
  expect(admin.text()).toContain("silinmiş olabilir");
  expect(admin.field(/^Yazdıklarınız/).value).toBe("İlk <b>paragraf</b>.\n\nİkincisi.");
});

test("a project is on its products' pages, and they all go into the basket at once", async ({
  admin,
  page,
}) => {
  await admin.goto("/admin/projects/new");
  admin.fill(/^Projenin adı/, "Kıyı Oteli");
  admin.fill("Ürün kodları", "SND-103, YOK");
  await admin.click("Kaydet");
  expect(admin.description("Ürün kodları")).toContain("YOK");
  admin.fill("Ürün kodları", "SND-103, msa-201, TBR-404");
  await admin.click("Kaydet");
  await page.goto("/product/gonca-kadife-bar-taburesi");
  await page.click("Kıyı Oteli");
  await page.click("Tümünü Sepete Ekle");
  await page.click("Tümünü Sepete Ekle");
  await page.goto("/quote");
  expect(
    page.text().match(/Sedef Döşemeli Sandalye|Hale Mermer Masa|Gonca Kadife/g)!.length,
  ).toBeGreaterThanOrEqual(3);
  expect(page.text("header a[href='/quote']")).toMatch(/\b3\b/);

  await admin.click("Düzenle: Kıyı Oteli");
  admin.check("Yayında", false);
  await admin.click("Kaydet");
  expect(await answerTo(page, "/projects/kiyi-oteli")).toBe(404);
});

test("readers are counted, cached or not, and a search that found nothing gets a synonym", async ({
  admin,
  page,
  site,
}) => {
  const visit = async (address: string, headers = {}) =>
    (await fetch(site.url + address, { headers: { ...BROWSER, ...headers } })).arrayBuffer();
  await admin.goto("/admin/statistics");
  site.db.exec("delete from visitCounts");
  for (const headers of [
    { Referer: "https://www.google.com.tr/" },
    {},
    { "Sec-Purpose": "prefetch" },
    { "User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" },
  ])
    await visit("/product/oluk-sedir", headers);
  await visit("/product/oluk-sedir.data", { Referer: `${site.url}/products` });
  await visit("/product/oluk-sedir.data", { Referer: `${site.url}/product/oluk-sedir` });
  for (const ending of ["", ".data"])
    await visit(`/product/oluk-sedir${ending}?finish=1`, { Referer: `${site.url}/product/oluk-sedir` });
  for (const search of ["Loca", "masa", "a@example.com"])
    await visit(`/products?search=${search}`, { Referer: `${site.url}/` });
  await visit("/urun/oluk-sedir/");
  await admin.reload();
  expect(site.db.prepare("select kind, key, total from visitCounts order by kind, key").raw().all()).toEqual([
    ["product", "11", 3],
    ["search", "loca", 1],
    ["source", "", 1],
    ["source", "google", 1],
    ["views", "", 6],
  ]);

  admin.fill("Sizdeki adı: loca", "sedir");
  await admin.click("Kaydet: loca");
  expect(admin.has("Kaydet: loca")).toBe(false);
  await page.goto("/products?search=kadife+loca");
  expect(page.cardNames()).toEqual(["Oluk Sedir"]);
  await admin.click("Sil: loca");
  await page.reload();
  expect(page.cardNames()).toEqual([]);

  await admin.goto("/admin/redirects");
  expect(admin.field("/urun/oluk-sedir/").value).toBe("/product/oluk-sedir");
  await admin.click("Yok say: /urun/oluk-sedir/");
  expect(admin.text()).toContain("Bekleyen adres yok");
});

test("the brand's colour and the search engines' codes reach the site", async ({ admin, page }) => {
  await admin.goto("/admin/settings/appearance");
  admin.fill("Renk", "#1f4e79");
  await admin.click("Kaydet");
  await admin.goto("/admin/settings/verification");
  admin.fill("Google Search Console", '<meta name="google-site-verification" content="a_B-1" />');
  await admin.click("Kaydet");
  await page.goto("/");
  expect(page.source).toContain("--brand-accent:#1f4e79");
  expect(page.source).toContain('<meta name="google-site-verification" content="a_B-1"/>');
});

test("ignoring an old address keeps what was typed for the others", async ({ admin }) => {
  await admin.goto("/admin/redirects/upload");
  admin.fill("Ya da adresleri yapıştırın", "/qqq/\n/zzz/");
  await admin.click("Adresleri Oku");
  admin.fill("/qqq/", "/about");
  await admin.click("Yok say: /zzz/");
  expect([admin.field("/qqq/").value, admin.has("/zzz/")]).toEqual(["/about", false]);
  await admin.click("Kaydet");
  expect(await answerTo(admin, "/qqq/")).toBe("/about");
});

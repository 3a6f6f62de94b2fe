import { expect, onTestFinished, test } from "vitest";
import { createEntry } from "~/features/content/pages/faq/commands.server";
import { startSession } from "~/features/users/sessions.server";
import { actor, addAccount, addProduct, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { startServer } from "../support/command-line";
import { FormClient } from "../support/form-client";

test("what an owner of plain products has never used is out of sight until they use it", async () => {
  const { app, clock, dataDir } = openTestApp();
  clock.now = Date.now();
  await addAccount(dataDir);
  const server = await startServer(dataDir);
  onTestFinished(async () => {
    await server.stop();
  });
  const page = new FormClient(server.url, {});
  page.cookies.setCookieSync(`vitrin_session=${await startSession(app, 1)}; Path=/`, server.url);
  const linked = async () => {
    await page.goto("/about");
    return ["/campaigns", "/blog", "/faq"].filter((path) => page.source.includes(`href="${path}"`));
  };

  expect(await linked()).toEqual(["/campaigns", "/blog", "/faq"]);
  for (let nth = 1; nth <= 10; nth++) await addProduct(app, `Masa ${nth}`);
  expect(await linked()).toEqual([]);
  expect(await (await page.fetch("/sitemap.xml")).text()).not.toMatch(/campaigns|blog|faq/);
  await addCampaign(app, { percent: 5, startsAt: 0, endsAt: 1 });
  await createEntry(app, actor, { question: "Teslimat?", answer: "İki hafta.", categoryId: null });
  await page.goto("/admin/blog/new");
  page.fill("Başlık", "Duyuru");
  page.fill("İçerik", "Yeni ürünler.");
  await page.click("Kaydet");
  expect(await linked()).toEqual(["/campaigns", "/faq"]);

  await page.goto("/admin/products/1/edit");
  expect([page.has("Minimum adet"), page.has("Genişlik (cm)")]).toEqual([false, false]);
  await page.click("Ölçüler ve malzeme");
  page.fill("Genişlik (cm)", "geniş");
  await page.click("Kaydet");
  expect(page.description("Genişlik (cm)")).toContain("sayı olarak okunamadı");
  page.fill("Genişlik (cm)", "80");
  await page.click("Kaydet");
  await page.goto("/admin/products/new");
  expect([page.has("Minimum adet"), page.has("Genişlik (cm)")]).toEqual([false, true]);
});

import { button, expect, link, PHONE, test, toast } from "../support/e2e";

const CHAIR = "Kavis Bistro Sandalye";
const TABLE = "Köşe Kafe Masası";

test("a basket is filled, edited, shared and copied by another visitor", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400 .*\/quote$/);
  const field = (label: string) => page.getByRole("textbox", { name: label });
  const main = page.getByRole("main");
  await page.setViewportSize(PHONE);
  await page.goto("/product/kavis-bistro-sandalye?finish=siyah");
  expect(await page.context().cookies()).toEqual([]);
  await field("Adet").fill("40");
  await button(page, "Sepete Ekle").click();
  await expect(toast(page)).toHaveText(`Sepete Eklendi${CHAIR} (Siyah): Sepetinizde 40 adet var.`);
  await page.goto("/products?search=kafe+masası");
  await button(page, `Sepete Ekle: ${TABLE}`).click();
  await link(page, "Teklif Sepeti 2").click();

  // Another button keeps what was typed, valid or not.
  await main.getByText("Renk ve not").first().click();
  await field(`Not: ${CHAIR}`).fill("Keçeli ayak");
  await field(`Adet: ${CHAIR}`).fill("2");
  await button(page, `Sepetten çıkar: ${TABLE}`).click();
  await expect(main).toContainText("Bu üründen en az 4 adet istenebilir.");
  await expect(link(page, "Teklif Sepeti 1")).toBeVisible();
  await expect(field(`Adet: ${CHAIR}`)).toHaveValue("2");
  await field(`Adet: ${CHAIR}`).fill("12");
  await field(`Adet: ${CHAIR}`).press("Enter");
  await expect(main).not.toContainText("en az 4 adet");

  await button(page, "Bağlantıyla Paylaş").click();
  const address = await field("Listenin bağlantısı").inputValue();
  const chat = new URL((await link(page, "WhatsApp'tan Bize Gönderin").getAttribute("href"))!);
  expect(chat.searchParams.get("text")).toContain(`12 × ${CHAIR} (SND-101, Siyah): Keçeli ayak\n${address}`);

  await page.context().clearCookies();
  await page.goto(address);
  await expect(main.getByRole("textbox")).toHaveCount(0);
  await button(page, "Sepetime Kopyala").click();
  await expect(field(`Adet: ${CHAIR}`)).toHaveValue("12");
  await expect(field(`Not: ${CHAIR}`)).toHaveValue("Keçeli ayak");
});

test("quick taps, a lost connection and leaving the page lose nothing", async ({
  page,
  site,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  const quantity = page.getByRole("textbox", { name: `Adet: ${CHAIR}` });
  const expectStored = (expected: number) =>
    expect.poll(() => site.db.prepare("select quantity from basketLines").pluck().get()).toBe(expected);
  await page.goto("/product/kavis-bistro-sandalye");
  await button(page, "Sepete Ekle").click();
  await expect(toast(page)).toContainText("Sepete Eklendi");
  await context.setOffline(true);
  await button(page, "Sepete Ekle").click();
  await expect(toast(page)).toContainText("Sunucuya ulaşılamadı");
  await context.setOffline(false);

  await link(page, "Teklif Sepeti 1").click();
  // The product's page has the same field and buttons.
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Teklif Sepeti");
  await expect(quantity).toHaveValue("4");
  await page.getByRole("button", { name: "Artır" }).click({ clickCount: 6, delay: 10 });
  await expectStored(10);
  // It is a link only while nothing is being saved or reloaded.
  await expect(link(page.getByRole("main"), "WhatsApp")).toBeVisible();
  await context.setOffline(true);
  await quantity.fill("55");
  await expect(page.getByRole("alert")).toContainText("Sunucuya ulaşılamadı");
  await context.setOffline(false);
  await expectStored(55);

  await button(page, "Teklif İste").click();
  await page.getByLabel("Ad Soyad").fill("Kafe Sahibi");
  await button(page, "Sepete Dön").click();
  await quantity.fill("60");
  await page.goBack();
  await expect(page.getByLabel("Ad Soyad")).toHaveValue("Kafe Sahibi");
  await expectStored(60);
});

test("a basket is edited and requested while the shop changes", async ({ page, site, expectedErrors }) => {
  await test.step("an older tab undoes nothing, and a removed line comes back", async () => {
    const stored = () =>
      site.db.prepare("select quantity from basketLines where removedAt is null order by id").pluck().all();
    const quantity = (name: string) => page.getByRole("textbox", { name: `Adet: ${name}` });
    await page.goto("/products");
    for (const name of [CHAIR, TABLE]) {
      await button(page, `Sepete Ekle: ${name}`).click();
      await expect(toast(page)).toContainText(name);
    }
    await page.goto("/quote");
    await quantity(CHAIR).fill("40");
    await expect.poll(stored).toContain(40);
    await expect(link(page.getByRole("main"), "WhatsApp")).toBeVisible();
    site.db.prepare("update basketLines set quantity = 60 where quantity = 40").run();
    await quantity(TABLE).fill("9");
    await expect(quantity(CHAIR)).toHaveValue("60");

    await button(page, `Sepetten çıkar: ${CHAIR}`).dblclick({ delay: 60 });
    await expect.poll(stored).toEqual([9]);
    await button(page, `Geri al: ${CHAIR} (Ceviz)`).click();
    await expect.poll(stored).toEqual([60, 9]);
  });

  await test.step("the request form keeps its text, tells of a deleted product and ends at the top of the answer", async () => {
    expectedErrors.push(/status of 409/);
    await page.setViewportSize(PHONE);
    await page.goto("/quote/request");
    await page.getByLabel("Ad Soyad").fill("Kafe Sahibi");
    await page.getByLabel("Telefon").fill("0532.111.22.33");
    await button(page, "Sepete Dön").click();
    await button(page, "Teklif İste").click();
    await expect(page.getByLabel("Ad Soyad")).toHaveValue("Kafe Sahibi");

    site.db.prepare("update products set active = 0 where name = ?").run(TABLE);
    await button(page, "Talebi Gönder").click();
    await expect(page.getByRole("alert")).toContainText(`satıştan kalktı: ${TABLE}`);
    await page.getByText("Bu ürün artık satışta değil").scrollIntoViewIfNeeded();
    await button(page, "Talebi Gönder").click();
    await expect(toast(page)).toContainText("Talebiniz Alındı!");
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });
});

test("a filter, a link or a button that meets no connection leaves the page as it is", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.goto("/products");
  await context.setOffline(true);
  for (const attempt of [
    () => page.getByLabel("Sırala").selectOption("newest"),
    () => link(page, CHAIR).click({ delay: 200 }),
    () => button(page, `Sepete Ekle: ${CHAIR}`).click(),
  ]) {
    await attempt();
    await expect(toast(page)).toContainText("Sunucuya ulaşılamadı");
    await expect(page).toHaveURL("/products");
    await expect(link(page, CHAIR)).toBeVisible();
    await button(toast(page), "Kapat").click();
  }
  await context.setOffline(false);
  await link(page, CHAIR).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(CHAIR);
});

test("a tap that cancels a half-read answer raises no error", async ({ page, site }) => {
  await page.goto("/product/kavis-bistro-sandalye");
  await button(page, "Sepete Ekle").click();
  await expect(toast(page)).toContainText("Sepete Eklendi");
  await page.goto("/quote");
  // The first save's data arrives but its stream stays open, and the reload after it gets no answer.
  const isReloading = page.evaluate(() => {
    const send = fetch;
    return new Promise<void>((resolve) => {
      window.fetch = async (url, init) => {
        const signal = init!.signal!;
        const cancelled = () =>
          new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
        if (init!.method === "POST") {
          const response = await send(url, init);
          return new Response(
            response.body!.pipeThrough(new TransformStream({ flush: cancelled })),
            response,
          );
        }
        window.fetch = send;
        resolve();
        return cancelled();
      };
    });
  });
  const more = page.getByRole("button", { name: "Artır" });
  await more.click();
  await isReloading;
  await more.click();
  await expect(link(page.getByRole("main"), "WhatsApp")).toBeVisible();
  expect(site.db.prepare("select quantity from basketLines").pluck().get()).toBe(6);
});

import { button, cardNames, expect, link, PHONE, test } from "../support/e2e";

test("a visitor searches from the header", async ({ page }) => {
  await test.step("the header's search finds a product without Turkish letters", async () => {
    await page.goto("/");
    await page.getByRole("combobox", { name: "Ürün ara" }).fill("sezlong");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL("/products?search=sezlong");
    await expect(cardNames(page)).toHaveText(["Kumsal Şezlong"]);
    await expect(page.getByRole("searchbox")).toHaveValue("sezlong");

    await page.getByRole("searchbox").fill("buzdolabı");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main")).toContainText("Arama kriterlerinize uygun ürün bulunamadı.");
    await link(page, "Tüm Ürünleri Göster").click();
    await expect(cardNames(page)).toHaveCount(20);
    await expect(page.getByRole("searchbox")).toHaveValue("");
  });

  await test.step("the header suggests products, by keyboard and by pointer", async () => {
    const box = page.getByRole("combobox", { name: "Ürün ara" });
    await box.fill("berjr");
    await expect(page.getByRole("listbox").getByRole("option")).toHaveText([
      /Kuytu Berjer₺14\.365/,
      "Tüm sonuçları göster",
    ]);
    await box.press("ArrowDown");
    await box.press("Enter");
    await expect(page).toHaveURL("/product/kuytu-berjer");
    await expect(page.getByRole("listbox")).toBeHidden();

    await box.fill("mermer");
    await page.getByRole("option", { name: /Hale Mermer Masa/ }).click();
    await expect(page).toHaveURL("/product/hale-mermer-masa?variant=MSA-201-90B");
    // The address changes first, and the new page closes the list when it arrives.
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hale Mermer Masa");

    await box.fill("tabure");
    await expect(page.getByRole("option")).toHaveCount(5);
  });
});

test("a visitor filters the list", async ({ page }) => {
  await test.step("the way back to the top appears after 300 px", async () => {
    await page.goto("/products");
    const top = link(page, "Sayfanın başına dön");
    await page.evaluate(() => scrollTo(0, 300));
    await expect(top).toBeHidden();
    await page.evaluate(() => scrollTo(0, 301));
    await top.click();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });

  await test.step("a slow list shows eight skeleton cards meanwhile", async () => {
    const held = new Promise<() => Promise<void>>(
      (resolve) =>
        void page.route("**/products.data*", (route) => resolve(() => route.continue()), { times: 1 }),
    );
    await page.getByRole("checkbox", { name: /^Masalar/ }).check();
    await expect(page.locator("[data-skeleton]")).toHaveCount(8);
    await expect(page.getByText("Yükleniyor...")).toBeAttached();
    await (
      await held
    )();
    await expect(cardNames(page)).toHaveCount(4);
    await page.getByRole("checkbox", { name: /^Masalar/ }).uncheck();
    await expect(cardNames(page)).toHaveCount(20);
  });

  await test.step("filters, order and view live in the address", async () => {
    await page.getByRole("checkbox", { name: "Sandalyeler 4" }).check();
    await page.getByRole("checkbox", { name: "Ceviz 2" }).check();
    await page.getByRole("combobox", { name: "Sırala" }).selectOption("price-high");
    // The second costs more before its discount.
    const names = ["Sazlık Çubuklu Sandalye", "Kavis Bistro Sandalye"];
    await expect(cardNames(page)).toHaveText(names);

    await link(page, "Liste görünümü").click();
    await expect(page).toHaveURL("/products?category=sandalyeler&finish=ceviz&sort=price-high&view=list");
    await page.reload();
    await expect(cardNames(page)).toHaveText(names);
    await expect(page.getByRole("main")).toContainText("SND-102");

    await link(page, "Filtreleri temizle").click();
    await expect(cardNames(page)).toHaveCount(20);
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
    await page.goBack();
    await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  });
});

test("the site's frame works @both", async ({ page, javaScriptEnabled }) => {
  await test.step("the theme follows the device until one is chosen, and then arrives with the page", async () => {
    const [light, dark] = ["rgb(250, 247, 242)", "rgb(22, 19, 16)"];
    const choose = async (name: string) => {
      await page.getByTitle("Tema").click();
      await Promise.all([
        page.waitForResponse((response) => response.request().method() === "POST"),
        button(page, name).click(),
      ]);
    };
    await page.goto("/categories");
    await expect(page.locator("body")).toHaveCSS("background-color", light);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(page.locator("body")).toHaveCSS("background-color", dark);

    await choose("Açık");
    await expect(page.locator("body")).toHaveCSS("background-color", light);
    await expect(page).toHaveURL("/categories");
    expect(await (await page.request.get("/")).text()).toContain('<html lang="tr" data-theme="light"');

    await choose("Sistem");
    await expect(page.locator("body")).toHaveCSS("background-color", dark);
    expect(await page.context().cookies()).toEqual([]);
  });

  await test.step("on a phone the menu, search and filters unfold", async () => {
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize(PHONE);
    await page.getByTitle("Menü").click();
    await link(page.getByRole("banner"), "Ürünler").click();
    await expect(link(page.getByRole("banner"), "Kategoriler")).toBeHidden();

    await link(page.getByRole("main"), "Masalar").click();
    await expect(cardNames(page)).toHaveCount(4);
    await page.getByText("Filtrele", { exact: false }).first().click();
    await page.getByRole("checkbox", { name: "Stokta var 3" }).check();
    if (!javaScriptEnabled) await button(page, "Uygula").click();
    await expect(cardNames(page)).toHaveCount(3);

    await page.getByTitle("Sitede ara").click();
    await page.getByRole("combobox", { name: "Ürün ara" }).fill("semsiye");
    await page.keyboard.press("Enter");
    await expect(cardNames(page)).toHaveText(["Gölge Şemsiye"]);
  });
});

test("a page that fails shows the error screen inside the site, and recovers", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 500/);
  site.db.exec("alter table productFinishes rename to broken");
  await page.goto("/products");
  await expect(page.getByRole("main")).toContainText("Bir Şeyler Ters GittiÜrünler yüklenirken hata oluştu");
  expect(await page.content()).not.toContain("productFinishes");
  await expect.poll(() => site.output.stderr).toContain("no such table");
  const reference = page.getByText("Hata kodu: ");
  const first = await reference.innerText();
  await link(page, "Tekrar Dene").click();
  await expect(reference).not.toHaveText(first);
  for (const shown of [first, await reference.innerText()])
    await expect
      .poll(() => site.output.stderr)
      .toContain(`"requestId":"${shown.replace("Hata kodu: ", "")}"`);
  site.output.stderr = "";

  site.db.exec("alter table broken rename to productFinishes");
  await link(page, "Tekrar Dene").click();
  await expect(cardNames(page)).toHaveCount(20);
});

test("questions open one at a time @no-js", async ({ page }) => {
  await page.goto("/faq");
  await page.getByText("Ürünlerin garanti süresi ne kadar?").click();
  await page.getByText("Aldığım ürünü iade edebilir miyim?").click();
  await expect(page.locator("main details[open]")).toHaveText([/14 gün/]);
});

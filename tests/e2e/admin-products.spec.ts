import type { Page } from "playwright/test";
import { expectAccessible } from "../support/accessibility";
import { button, dialog, expect, field, link, PHONE, test, toast } from "../support/e2e";
import { phonePhoto, quartersOf, UPRIGHT } from "../support/images";

const rows = (page: Page) => page.locator("tbody tr");

test("an admin adds a product with a phone photo, and a visitor sees it upright", async ({ admin }) => {
  await admin.setViewportSize(PHONE);
  await admin.goto("/admin/products");
  await link(admin, "Ürün Ekle").click();
  await expect(dialog(admin)).toHaveAccessibleName("Yeni Ürün Ekle");
  await field(admin, "Ürün adı").fill("Işıklı Şömine Sehpası");
  await field(admin, "Kategori").selectOption("Masalar");
  await field(admin, "Fiyat (₺)").fill("12.499,90");
  await field(admin, "Etiketler").fill("lobi, şömine");
  await dialog(admin).getByRole("checkbox", { name: "Ceviz" }).check();
  await field(admin, "Görseller").setInputFiles({
    name: "IMG_0001.JPG",
    mimeType: "image/jpeg",
    buffer: await phonePhoto(6, 3000, 4000),
  });
  await expect(dialog(admin).getByRole("progressbar")).toHaveAttribute("value", "100");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toHaveText("BaşarılıYeni ürün eklendi.");
  await expect(rows(admin).first()).toContainText("Işıklı Şömine Sehpası");

  await admin.context().clearCookies();
  await admin.goto("/product/isikli-somine-sehpasi");
  await expect(admin.getByRole("main")).toContainText("₺12.499,90");
  await expect(admin.getByLabel("Etiketler").getByRole("link")).toHaveText(["lobi", "şömine"]);
  const source = await button(admin, "Fotoğrafı büyüt").getByRole("img").getAttribute("src");
  expect(await quartersOf(await (await admin.request.get(source!)).body())).toEqual(UPRIGHT);
});

test("bad input gets a message beside its field, keeps what was typed, and stores nothing", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/products/new");
  await field(admin, "Açıklama").fill("Birinci satır\nİkinci satır");
  await field(admin, "Stok").fill("1,5");
  await field(admin, "Fiyat (₺)").fill("ucuz");
  await field(admin, "İstiflenebilir").check();
  await button(admin, "Kaydet").click();
  await expect(dialog(admin).getByRole("alert")).toHaveText("HataLütfen zorunlu alanları doldurun.");
  await expect(field(admin, "Ürün adı")).toHaveAccessibleDescription("Bu alan zorunludur.");
  await expect(field(admin, "Stok")).toHaveAccessibleDescription(/“1,5” tam sayı değil/);
  await expect(field(admin, "Fiyat (₺)")).toHaveAccessibleDescription(/“ucuz” sayı olarak okunamadı/);
  await expectAccessible(admin);

  await field(admin, "Ürün adı").fill("Masa");
  await field(admin, "Kategori").selectOption("Masalar");
  await field(admin, "Stok").fill("");
  await field(admin, "Fiyat (₺)").fill("900");
  await field(admin, "İndirimli fiyat (₺)").fill("900");
  await field(admin, "Ürün adı").press("Enter");
  await expect(field(admin, "İndirimli fiyat (₺)")).toHaveAccessibleDescription(
    "İndirimli fiyat, fiyattan düşük olmalıdır.",
  );

  await field(admin, "İndirimli fiyat (₺)").fill("");
  await field(admin, "Ürün kodu").fill("snd-101");
  await button(admin, "Kaydet").click();
  await expect(field(admin, "Ürün kodu")).toHaveAccessibleDescription(
    /Bu kod “Kavis Bistro Sandalye” ürününde kullanılıyor/,
  );
  await expect(field(admin, "Açıklama")).toHaveValue("Birinci satır\nİkinci satır");
  await expect(field(admin, "İstiflenebilir")).toBeChecked();
  expect(site.db.prepare("select count(*) from products").pluck().get()).toBe(20);
});

test("saving, reopening and saving again changes nothing", async ({ admin, site, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  const stored = () =>
    [
      "products where id = 1",
      "productPhotos where productId = 1",
      "productTags where productId = 1",
      "productFinishes where productId = 1",
    ]
      .flatMap((source) => site.db.prepare(`select * from ${source}`).all() as object[])
      .map((row) => ({ ...row, version: 0, updatedAt: 0, isSample: 0 }));
  const [product, ...lists] = stored();
  const save = async () => {
    await button(admin, "Kaydet").click();
    await expect(admin).toHaveURL("/admin/products?search=kavis");
    expect(stored()).toEqual([{ ...product, priceKurus: 1249990, discountPriceKurus: 84990 }, ...lists]);
  };

  await admin.goto("/admin/products?search=kavis");
  await link(admin, "Düzenle: Kavis Bistro Sandalye").click();
  await field(admin, "Fiyat (₺)").fill("12.499,90");
  await field(admin, "İndirimli fiyat (₺)").fill("849,90");
  await button(admin, "Kaydet").click();
  await admin.getByLabel("Evet, bu fiyatla kaydedilsin").check();
  await save();
  await link(admin, "Düzenle: Kavis Bistro Sandalye").click();
  await expect(field(admin, "Fiyat (₺)")).toHaveValue("12.499,90");
  await save();
  expect(site.db.prepare("select isSample from products where id in (1, 2)").pluck().all()).toEqual([0, 1]);
});

test("an edit survives a lost connection", async ({ admin, expectedErrors }) => {
  await test.step("tags are chips: Enter adds, Backspace removes, and ten is the limit", async () => {
    await admin.goto("/admin/products/1/edit");
    const input = field(admin, "Etiketler");
    const chips = dialog(admin)
      .locator("section", { has: admin.locator("[name=tags]") })
      .getByRole("button", { name: /^Etiketi kaldır/ });
    const add = async (text: string) => {
      await input.fill(text);
      await input.press("Enter");
    };
    await add("  ");
    await add("AHŞAP");
    await expect(input).toHaveAccessibleDescription("Bu etiket zaten ekli.");
    await input.press("Backspace");
    await expect(chips).toHaveCount(3);
    await add("a, b, c, d, e, f, g, h");
    await expect(chips).toHaveCount(10);
    await expect(input).toBeDisabled();
    await expect(input).toHaveAccessibleDescription("Maksimum 10 etiket ekleyebilirsiniz.");
  });

  await test.step("a save that cannot reach the server keeps the form", async () => {
    expectedErrors.push(/ERR_FAILED/);
    await field(admin, "Ürün adı").fill("Kopan Bağlantı");
    await admin.route("**/*.data*", (route) => route.abort());
    await button(admin, "Kaydet").click();
    await expect(dialog(admin).getByRole("alert")).toContainText("Sunucuya ulaşılamadı.");
    await admin.unrouteAll();
    await button(admin, "Kaydet").click();
    await expect(link(admin, "Kopan Bağlantı")).toBeVisible();
  });
});

test("a lost connection leaves the panel's screens as they are", async ({ admin, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/, /502/);
  const expectStays = async (heading: string) => {
    await expect(toast(admin)).toContainText("Sunucuya ulaşılamadı.");
    await expect(admin.getByRole("heading", { name: heading })).toBeVisible();
    await toast(admin).getByRole("button").click();
  };

  await test.step("a button, before its script has arrived and after", async () => {
    await admin.goto("/admin/categories");
    const toggle = admin.locator("form[action$='/status'] button").first();
    for (const lost of ["**/*", "**/*.data*"]) {
      await admin.route(lost, (route) => route.abort());
      await toggle.click();
      await expectStays("Kategori Yönetimi");
      await admin.unrouteAll();
    }
  });

  await test.step("two taps while its script is on the way count once", async () => {
    await admin.goto("/admin/categories");
    const toggle = admin.locator("form[action$='/status'] button").first();
    await toggle.evaluate((element: HTMLButtonElement) => {
      const form = element.form!;
      form.addEventListener("submit", () => (form.dataset.sent = `${form.dataset.sent ?? ""}x`));
      element.click();
      element.click();
    });
    await expect(toast(admin)).toContainText("Başarılı");
    await expect(admin.locator("form[data-sent]")).toHaveAttribute("data-sent", "x");
  });

  await test.step("a form keeps its text while a proxy answers for the server", async () => {
    await admin.goto("/admin/account");
    await admin.route("**/*.data*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
    const password = admin.getByLabel("Mevcut şifre").first();
    await password.fill("yarım kalan");
    await password.press("Enter");
    await expectStays("Hesabım");
    await expect(password).toHaveValue("yarım kalan");
  });
});

test("the list and its dialogs keep their state", async ({ admin }) => {
  await test.step("leaving a dialog asks first if something was typed, and gives the focus back", async () => {
    await admin.goto("/admin/products");
    await link(admin, "Ürün Ekle").click();
    await field(admin, "Ürün adı").fill("Yarım");
    for (const leave of [
      () => admin.keyboard.press("Escape"),
      () => link(admin, "Kapat").click(),
      () => admin.evaluate(() => history.back()),
    ]) {
      await Promise.all([admin.waitForEvent("dialog").then((question) => question.dismiss()), leave()]);
      await expect(admin).toHaveURL("/admin/products/new");
      await expect(field(admin, "Ürün adı")).toHaveValue("Yarım");
    }

    await link(admin, "İptal").click();
    await link(admin, "Ürün Ekle").click();
    await expect(field(admin, "Ürün adı")).toHaveValue("");
    await admin.keyboard.press("Escape");
    await expect(admin).toHaveURL("/admin/products");
    await expect(link(admin, "Ürün Ekle")).toBeFocused();
  });

  await test.step("the list's filters apply by themselves", async () => {
    await admin.getByText("Filtrele", { exact: true }).click();
    await admin.getByRole("combobox", { name: "Kategori" }).selectOption("Masalar");
    await admin.getByRole("combobox", { name: "Stok" }).selectOption("Stokta yok");
    await expect(rows(admin)).toHaveText([/Harman Yemek Masası.*0 adet/]);
    await admin.getByRole("combobox", { name: "Stok" }).selectOption("");
    await expect(rows(admin)).toHaveCount(4);
    await admin.getByLabel("Fotoğrafı olmayanlar").check();
    await expect(rows(admin)).toHaveCount(0);
  });
});

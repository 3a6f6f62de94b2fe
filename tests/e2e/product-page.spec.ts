import { expectAccessible } from "../support/accessibility";
import { button, dialog, expect, link, PHONE, test } from "../support/e2e";

const CHAIR = "/product/kavis-bistro-sandalye";

test("finishes and swipes move through the photos", async ({ page, site }) => {
  await test.step("a finish switches the photo and goes into the chat message", async () => {
    await page.goto(CHAIR);
    const photo = button(page, "Fotoğrafı büyüt").getByRole("img");
    await expect(photo).toHaveAttribute("alt", "Kavis Bistro Sandalye, Ceviz");
    await expect(photo).toHaveAttribute("srcset", /160\.webp 160w, .*1000\.webp 1000w$/);
    await expect(photo).toHaveAttribute("width", "1000");

    await button(page, "Siyah").click();
    await expect(photo).toHaveAttribute("alt", "Kavis Bistro Sandalye, Siyah");
    const chat = new URL((await link(page, "WhatsApp ile Sor").getAttribute("href"))!);
    expect(chat.origin + chat.pathname).toBe("https://wa.me/905320000000");
    expect(chat.searchParams.get("text")).toBe(
      `Merhaba, Kavis Bistro Sandalye (SND-101, Siyah) hakkında bilgi almak istiyorum. ${site.url}${CHAIR}?finish=siyah`,
    );

    await button(page, "3. fotoğraf").click();
    await expect(page.getByText("Fotoğraftaki renk: Doğal")).toBeVisible();
    await expect(button(page, "Siyah")).toHaveAttribute("aria-current", "true");
  });

  await test.step("a swipe moves through the photos", async () => {
    await page.setViewportSize(PHONE);
    await button(page, "Ceviz").click();
    await expect(button(page, "1. fotoğraf")).toHaveAttribute("aria-current", "true");
    const frame = button(page, "Fotoğrafı büyüt");
    await frame.dispatchEvent("touchstart", { touches: [{ identifier: 0, clientX: 100, clientY: 300 }] });
    await frame.dispatchEvent("touchend", {
      changedTouches: [{ identifier: 0, clientX: 300, clientY: 310 }],
    });
    await expect(button(page, "4. fotoğraf")).toHaveAttribute("aria-current", "true");
    await expect(button(page, "Ceviz")).toHaveAttribute("aria-current", "true");
  });
});

test("a product is looked at closely @both", async ({ page, javaScriptEnabled }) => {
  await test.step("the photo opens large, magnifies and closes", async () => {
    await page.goto(CHAIR);
    await button(page, "Fotoğrafı büyüt").click();
    await link(page, "Önceki fotoğraf").click();
    const photo = dialog(page).getByRole("img", { name: "Kavis Bistro Sandalye, Siyah" });
    const { height } = (await photo.boundingBox())!;
    await page.getByRole("checkbox", { name: "Yakınlaştır" }).check();
    expect((await photo.boundingBox())!.height).toBeGreaterThan(2 * height);
    await expectAccessible(page);
    await link(page, "Kapat").click();
    await expect(dialog(page)).toHaveCount(0);
  });

  await test.step("tabs show the description, the measures and the features", async () => {
    await expect(page.getByRole("tabpanel")).toContainText("Ayakları birbirine bağlayan çember");
    await page.getByRole("tab", { name: "Teknik Özellikler" }).click();
    await expect(page.getByRole("tabpanel")).toContainText("Oturma yüksekliği46 cmAğırlık3,6 kg");
    if (javaScriptEnabled) await page.keyboard.press("ArrowRight");
    else await page.getByRole("tab", { name: "Özellikler", exact: true }).click();
    await expect(page.getByRole("tabpanel")).toContainText("Değiştirilebilir hazeran oturak");
    await expect(page.getByRole("tabpanel")).toBeInViewport();
  });
});

test("it prints as one light page with every tab, however long its texts", async ({ page, site }) => {
  const features = Array.from({ length: 30 }, () => "Uzun bir özellik satırı ".repeat(10)).join("\n");
  await site.importCsv(
    `Ürün Kodu;Ürün Adı;Açıklama;Özellikler\nSND-102;${"Uzun Adlı Sandalye ".repeat(8)};${"Uzun açıklama. ".repeat(600)};"${features}"`,
  );
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  for (const address of ["/product/2", CHAIR]) {
    await page.goto(address);
    await expect(page.getByRole("tabpanel")).toHaveCount(3);
    await expect(page.getByRole("banner")).toBeHidden();
    await expect(page.locator("body")).toHaveCSS("color", "rgb(33, 28, 23)");
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), address).toHaveLength(1);
  }
  await page.emulateMedia({ media: "screen" });
});

test("markup in a name stays text", async ({ page, site }) => {
  const name = "</script><b>Masa</b> {{brand}} $t(save) & Co";
  await site.importCsv(`Ürün Kodu;Ürün Adı\nSND-101;${name}`);
  await page.goto(CHAIR);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page).toHaveTitle(`${name} | Örnek Mobilya`);
  expect(
    new URL((await link(page, "WhatsApp ile Sor").getAttribute("href"))!).searchParams.get("text"),
  ).toContain(name);
});

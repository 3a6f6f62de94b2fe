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
  await expect(toast(page)).toHaveText(`Sepete Eklendi${CHAIR} (Siyah): sepetinizde 40 adet var.`);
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

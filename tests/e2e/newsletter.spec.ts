import { HONEYPOT_FIELD } from "~/lib/forms";
import { button, expect, test, toast } from "../support/e2e";

test("a visitor subscribes on the home page, past a filled honeypot", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  const email = page.getByLabel("E-posta adresiniz");
  await page.goto("/");
  await email.fill("yeni@example.com");
  await page.getByLabel("KVKK kapsamında").check();
  await page.locator(`[name=${HONEYPOT_FIELD}]`).evaluate((trap: HTMLInputElement) => (trap.value = "x"));
  await button(page, "Abone Ol").click();
  await expect(page.getByText("Lütfen bir kez daha gönderin")).toBeVisible();
  await button(page, "Abone Ol").click();
  await expect(toast(page)).toContainText("E-bülten aboneliğiniz başarıyla oluşturuldu.");
  await expect(email).toHaveValue("");
});

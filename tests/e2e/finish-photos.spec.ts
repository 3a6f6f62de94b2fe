import { expect, test } from "../support/e2e";

test("chosen photos become rows named by their files, and keep what is typed in them", async ({ admin }) => {
  const choose = (name: string) =>
    admin.getByLabel("Malzeme fotoğrafları").first().setInputFiles(`database/sample/photos/${name}.webp`);
  await admin.goto("/admin/finishes/many");
  await choose("kumas-kum");
  await expect(admin.getByLabel("Renk adı (1)")).toHaveValue("kumas-kum");
  await admin.getByLabel("Renk adı (1)").fill("Saman");
  await choose("kumas-duman");
  await expect(admin.getByLabel("Renk adı (2)")).toHaveValue("kumas-duman");
  await admin.getByRole("button", { name: "Kaydet" }).click();
  await expect(admin.getByRole("listitem").filter({ hasText: "Saman" }).locator("img")).toBeVisible();
});

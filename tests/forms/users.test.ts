import { onTestFinished } from "vitest";
import { mayRead, mayWrite } from "~/features/users/access";
import { ADMIN, signIn, startServer } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { FormClient } from "../support/form-client";
import { expect, test } from "../support/forms";

test("an admin adds a user, changes their role, deactivates and deletes them", async ({ admin, site }) => {
  const row = () => admin.texts("tbody tr").find((text) => text.includes("satis@example.com"));
  await admin.goto("/admin/users");
  await admin.click("Kullanıcı Ekle");
  admin.fill("Ad soyad", "Satış Sorumlusu");
  admin.fill("E-posta", ADMIN.email.toUpperCase());
  admin.fill("Şifre", ADMIN.password);
  await admin.click("Kaydet");
  expect(admin.description("E-posta")).toBe("Bu e-posta adresi zaten kayıtlı");
  admin.fill("E-posta", "satis@example.com");
  admin.fill("Şifre", ADMIN.password);
  await admin.click("Kaydet");
  expect(row()).toContain("EditörAktifHenüz giriş yapmadı");

  const headers = { Cookie: `vitrin_session=${await signIn(site.url, "satis@example.com")}` };
  const stream = await fetch(`${site.url}/admin/events`, { headers });
  await admin.click("Düzenle: Satış Sorumlusu");
  admin.check(/^Görüntüleyici/);
  await admin.click("Kaydet");
  expect(row()).toContain("Görüntüleyici");
  expect(row()).not.toContain("Henüz giriş yapmadı");

  await admin.click("Pasif yap: Satış Sorumlusu");
  expect(admin.toast()).toContain("oturumları kapatıldı");
  // Their stream has ended, or this would wait for ever.
  expect(await stream.text()).toContain("data:");

  await admin.click("Sil: Satış Sorumlusu");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("Kullanıcı silindi.");
  expect(row()).toBeUndefined();
});

test("a viewer changes their own password and stays signed in", async ({ admin, site }) => {
  site.db.exec("update users set role = 'viewer'");
  await admin.goto("/admin/account");
  const change = (current: string) => {
    admin.fill("Mevcut şifre", current);
    admin.fill("Yeni şifre", "yeni şifrem");
    return admin.click("Şifreyi Değiştir");
  };
  await change("yanlış şifre");
  expect(admin.description("Mevcut şifre")).toBe("Mevcut şifreniz yanlış.");
  await change(ADMIN.password);
  expect(admin.toast()).toContain("Şifreniz değiştirildi");
  expect(admin.url).toBe("/admin/dashboard");
  expect(await signIn(site.url, ADMIN.email, "yeni şifrem")).not.toBeNull();
});

test("when the session ends with a form open, signing in leads back to it", async ({ admin, site }) => {
  await admin.goto("/admin/products/1/edit?search=kavis");
  admin.fill("Ürün adı", "Yarım Kalan Ad");
  site.db.exec("update sessions set lastSeenAt = 0");
  await admin.click("Kaydet");

  admin.fill("E-posta", ADMIN.email);
  admin.fill("Şifre", ADMIN.password);
  await admin.click("Giriş Yap");
  expect(admin.url).toBe("/admin/products/1/edit?search=kavis");
  // Without JavaScript the browser has nowhere to keep what was typed.
  expect(admin.field("Ürün adı").value).toBe("Kavis Bistro Sandalye");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Ürün güncellendi.");
  expect(site.db.prepare("select name from products where id = 1").pluck().get()).toBe(
    "Kavis Bistro Sandalye",
  );
  expect(site.db.prepare("select count(*) from productPhotos where productId = 1").pluck().get()).toBe(4);
});

test("a new, empty site looks finished, and its one-time link makes the first admin", async () => {
  const server = await startServer(tempFolder());
  onTestFinished(async () => {
    await server.stop();
  });
  const page = new FormClient(server.url, {});
  await page.goto("/");
  expect(page.text()).toContain("Henüz kategori eklenmemiş. Yönetim panelinden kategori ekleyebilirsiniz.");
  expect(page.text()).toContain("Henüz öne çıkan ürün eklenmemiş.");
  await page.goto("/products");
  expect(page.text()).toContain("Henüz ürün eklenmemiş.");

  const setupLink = /http\S+token=\w+/.exec(server.output.stdout)![0];
  await page.goto(setupLink);
  page.fill("Ad soyad", "Örnek Yönetici");
  page.fill("E-posta", ADMIN.email);
  page.fill("Şifre", "kısa");
  await page.click("Hesabı Oluştur");
  expect(page.description("Şifre")).toContain("Şifre en az 8 karakter olmalıdır");
  page.fill("Şifre", ADMIN.password);
  await page.click("Hesabı Oluştur");
  expect(page.url).toBe("/admin/dashboard");
  await page.goto("/admin/products");
  expect(page.has("Kategori Ekle")).toBe(true);

  await page.goto(setupLink);
  expect(page.text("h1")).toBe("Bağlantı Geçersiz");
});

test("no screen offers Satış a link or a form that would be refused", async ({ admin, site }) => {
  site.db.exec("update users set role = 'sales'");
  const user = { id: 1, email: ADMIN.email, name: "", role: "sales" } as const;
  const shapeOf = (address: string) => address.replace(/[?#].*/, "").replaceAll(/\d+/g, "0");
  const screens = new Map([["/admin/dashboard", "/admin/dashboard"]]);
  const refused: string[] = [];
  for (const screen of screens.values()) {
    await admin.goto(screen);
    if (admin.status === 403) refused.push(screen);
    for (const control of admin.document.querySelectorAll("a[href], form, [formaction]")) {
      // A read-only screen keeps its form, with every control disabled.
      const inputs = [control, ...control.querySelectorAll("*")].filter((each) =>
        each.matches("button, select, textarea, input:not([type=hidden])"),
      );
      if (!control.matches("a") && inputs.every((each) => each.closest("[disabled]"))) continue;
      const target = ["href", "action", "formaction"].map((name) => control.getAttribute(name)).find(Boolean);
      const { pathname } = new URL(target ?? "", site.url + admin.url);
      if (!pathname.startsWith("/admin/") || pathname === "/admin/logout") continue;
      const may = control.matches("[method=post], [method=post] [formaction]") ? mayWrite : mayRead;
      if (!may(user, pathname)) refused.push(`${screen}: ${pathname}`);
      // A file takes a process to make, and leads nowhere.
      else if (
        control.matches("a") &&
        !/\/(pdf|xlsx|proforma|production|export)$/.test(pathname) &&
        !screens.has(shapeOf(pathname))
      )
        screens.set(shapeOf(pathname), pathname);
    }
  }
  expect(refused).toEqual([]);
  expect([...screens.keys()]).toEqual(expect.arrayContaining(["/admin/quotes/0/edit", "/admin/products/0"]));
});

import type { Page } from "playwright/test";
import sharp from "sharp";
import { button, dialog, drag, expect, field, link, test, toast } from "../support/e2e";
import { damagedHeic, plainPng } from "../support/images";

const png = async (shade: number) => ({
  name: "Şömine önü #2.png",
  mimeType: "image/png",
  buffer: await plainPng(shade),
});
const photos = (page: Page) => dialog(page).getByRole("listitem");
const PHOTOS_OF = "select fileId, finishId from productPhotos where productId = ? order by position";

test("photos are ordered, removed and given a finish", async ({ admin, site }) => {
  const [first, , third, fourth] = site.db.prepare(PHOTOS_OF).all(1) as object[];
  await admin.goto("/admin/products/1/edit");
  await field(admin, "Stok").fill("7");
  await field(admin, "Görseldeki renk (1)").selectOption("Bordo");
  await button(admin, "2. görseli kaldır").click();
  await expect(photos(admin)).toHaveCount(3);
  await button(admin, "1. görseli aşağı taşı").click();
  await expect(field(admin, "Görseldeki renk (2)").locator("option:checked")).toHaveText("Bordo");
  await expect(dialog(admin).getByRole("alert")).toHaveCount(0);
  expect(site.db.prepare(PHOTOS_OF).all(1)).toHaveLength(4);

  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Ürün güncellendi.");
  const finishId = site.db.prepare("select id from finishes where name = 'Bordo'").pluck().get();
  expect(site.db.prepare(PHOTOS_OF).all(1)).toEqual([third, { ...first, finishId }, fourth]);
});

test("a photo is dropped in and dragged to the front", async ({ admin, site }) => {
  const [original] = site.db.prepare(PHOTOS_OF).all(4);
  await admin.goto("/admin/products/4/edit");
  const dataTransfer = await admin.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "yeni.png"));
      return transfer;
    },
    [...(await plainPng(1))],
  );
  await field(admin, "Görseller").dispatchEvent("drop", { dataTransfer });
  await expect(photos(admin)).toHaveCount(2);
  await expect(dialog(admin).getByRole("progressbar")).toHaveCount(0);

  await drag(admin, photos(admin).last(), photos(admin).first());
  await expect(field(admin, "Görseldeki renk (2)").locator("option:checked")).toHaveText("Yeşil");
  await field(admin, "Ürün adı").press("Enter");
  await expect(toast(admin)).toContainText("Ürün güncellendi.");
  expect(site.db.prepare(PHOTOS_OF).all(4)).toEqual([expect.objectContaining({ finishId: null }), original]);
});

test("refused files are named with their reason, and those past the fifth are dropped", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const choose = async (files: Awaited<ReturnType<typeof png>>[]) => {
    await expect(field(admin, "Görseller")).toBeEnabled();
    await field(admin, "Görseller").setInputFiles(files);
  };
  await admin.goto("/admin/products/4/edit");
  await choose([
    { name: "IMG_1.jpg", mimeType: "image/jpeg", buffer: damagedHeic() },
    { name: "liste.png", mimeType: "image/png", buffer: Buffer.from("fiyat listesi") },
    await png(1),
  ]);
  await expect(dialog(admin)).toContainText(/IMG_1\.jpg: Görsel açılamadı/);
  await expect(dialog(admin)).toContainText("liste.png: Sadece görsel dosyaları yükleyebilirsiniz.");
  await expect(photos(admin)).toHaveCount(2);

  await choose(await Promise.all([2, 3, 4, 5].map(png)));
  await expect(dialog(admin)).toContainText("Limit Aşıldı: En fazla 5 görsel yükleyebilirsiniz.");
  await expect(photos(admin)).toHaveCount(5);
  expect(site.db.prepare(PHOTOS_OF).all(4)).toHaveLength(1);

  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Ürün güncellendi.");
  expect(site.db.prepare(PHOTOS_OF).all(4)).toHaveLength(5);
});

test("large images are scaled down by the browser", async ({ admin, site }) => {
  await test.step("a category image over 5 MB is scaled down by the browser", async () => {
    const jpeg = await sharp(await plainPng(9))
      .resize(3000, 1000)
      .jpeg()
      .toBuffer();
    await admin.goto("/admin/categories/1/edit");
    await field(admin, "Görsel").setInputFiles({
      name: "büyük.jpg",
      mimeType: "image/jpeg",
      buffer: Buffer.concat([jpeg, Buffer.alloc(6 * 1024 * 1024)]),
    });
    await expect(dialog(admin).getByRole("progressbar")).toHaveAttribute("value", "100");
    await button(admin, "Kaydet").click();

    await expect(admin.locator("body")).toContainText("Kategori güncellendi.");
    const width = site.db
      .prepare("select width from files join categories on imageId = files.id where categories.id = 1")
      .pluck()
      .get();
    expect(width).toBe(1920);
  });

  await test.step("a large PNG is scaled down, and stays transparent, in a browser that writes no WebP", async () => {
    await admin.evaluate(() => {
      // oxlint-disable-next-line typescript/unbound-method -- called on the canvas below
      const { convertToBlob } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.convertToBlob = function (options) {
        return convertToBlob.call(this, options?.type === "image/webp" ? {} : options);
      };
    });
    const noise = { type: "gaussian", mean: 128, sigma: 60 } as const;
    const buffer = await sharp({
      create: { width: 2000, height: 900, channels: 4, background: "black", noise },
    })
      .png()
      .toBuffer();
    expect(buffer.length).toBeGreaterThan(5 * 1024 * 1024);
    await button(toast(admin), "Kapat").click();
    await link(admin, "Düzenle: Sandalyeler").click();
    await field(admin, "Görsel").setInputFiles({ name: "ekran.png", mimeType: "image/png", buffer });
    await expect(dialog(admin).getByRole("progressbar")).toHaveAttribute("value", "100");
    await button(admin, "Kaydet").click();
    await expect(admin.locator("body")).toContainText("Kategori güncellendi.");
    const { id, width } = site.db
      .prepare(
        "select files.id, width from categories join files on files.id = imageId where categories.id = 1",
      )
      .get() as { id: string; width: number };
    const stored = await (await admin.request.get(`/uploads/${id}/${width}.webp`)).body();
    expect(await sharp(stored).metadata()).toMatchObject({ width: 1440, hasAlpha: true });
  });
});

import { extractText } from "unpdf";
import { expect, test } from "vitest";
import { dataSheetPdf } from "~/features/catalogue/data-sheet/pdf.server";
import { findDataSheet } from "~/features/catalogue/data-sheet/queries.server";
import { writeSpecification } from "~/features/catalogue/specifications/writes.server";
import type { App } from "~/platform/app.server";
import { actor, addProduct, editProduct, openTestApp } from "../support/app";
import { routeClient } from "../support/routes";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

async function pagesOf(app: App, slug: string) {
  const pdf = await dataSheetPdf(app, (await findDataSheet(app, slug, "https://example.com"))!);
  return (await extractText(new Uint8Array(pdf))).text.map((page) => page.replace(/\s+/g, " "));
}

function define(app: App, names: string[]) {
  return app.changes.commit(actor, async (change) => {
    for (const name of names)
      await writeSpecification(change, { name, kind: "text", unit: "", isFilter: false });
    return { action: "products.updated", label: "" };
  });
}

test("it lists the variants on sale with what tells them apart, and no price", async () => {
  const { app } = openTestApp();
  await define(app, ["Yanmazlık"]);
  const id = await addTable(app, {
    widthCm: 80,
    heightCm: 75,
    specifications: [{ specificationId: 1, value: "BS 5852" }],
  });
  await editVariant(app, id, "MS-10-A", { widthCm: 70 });
  await editVariant(app, id, "MS-10-C", { active: false });

  const [page, ...others] = await pagesOf(app, "kare-masa");
  expect(others).toEqual([]);
  expect(page).toContain("Yükseklik 75 cm Yanmazlık BS 5852");
  expect(page).toContain(
    "Ürün kodu Ölçü Tabla Genişlik MS-10-A 70x70 Werzalit 70 cm MS-10-B 80x80 Compact 80 cm",
  );
  expect(page).toContain("https://example.com/product/kare-masa");
  expect(page).not.toMatch(/Mermer|₺|3\.900/);
});

test.each([0, 12, 200])("it stays one page at every limit, with %i variants", async (total) => {
  const { app } = openTestApp();
  const long = (length: number, start = "") =>
    `${start} ${"Uzun bir sözcük ".repeat(length)}`.slice(0, length).trim();
  const numbers = (length: number) => Array.from({ length }, (_, nth) => nth + 1);
  await define(
    app,
    numbers(100).map((nth) => long(60, `Özellik ${nth}`)),
  );
  const finishIds = [];
  for (const nth of numbers(8)) finishIds.push(await addFinish(app, `Grup ${nth}`, long(40)));
  await addProduct(app, long(160), {
    description: long(10_000),
    features: numbers(30).map(() => long(300)),
    finishIds,
    specifications: numbers(100).map((nth) => ({ specificationId: nth, value: long(nth % 2 ? 300 : 10) })),
    axes: total ? ["Ölçü"] : [],
    variants: numbers(total).map((nth) => variant([`${nth} cm`], 100_00, { widthCm: nth })),
  });
  const pages = await pagesOf(app, "1");
  expect(pages).toHaveLength(1);
  expect(pages[0]).toMatch(/\d+ özellik daha ürün sayfasında/);
  expect(pages[0]!.includes(`Seçenekler (${total})`)).toBe(total > 0);
});

test("it downloads under the product's name, follows an edit, and goes with the product", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Çınar Sandalye", { material: "Kayın" });
  const { headers } = await routeClient(app).get("/product/cinar-sandalye/pdf");
  expect(headers.get("Content-Disposition")).toBe('attachment; filename="cinar-sandalye.pdf"');
  await editProduct(app, id, { material: "Meşe" });
  expect((await pagesOf(app, "cinar-sandalye"))[0]).toContain("Malzeme Meşe");
  await editProduct(app, id, { active: false });
  const gone = await routeClient(app).get("/product/cinar-sandalye/pdf");
  expect([gone.status, gone.headers.get("Location")]).toEqual([302, "/product/cinar-sandalye"]);
});

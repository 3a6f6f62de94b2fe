import { describe, expect, test } from "vitest";
import { addCategory } from "~/features/catalogue/categories/writes.server";
import { updateCollection } from "~/features/catalogue/collections/commands.server";
import { listCollections } from "~/features/catalogue/collections/queries.server";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import { proposeSpecification } from "~/features/import/spreadsheet/structure/specification-proposal.server";
import type { App } from "~/platform/app.server";
import { actor, editProduct, openTestApp, storedProduct } from "../support/app";
import { exported, read, run } from "../support/sheets";
import { withEdit, workbook } from "../support/workbook";

const HEADER = "Kod;Ad;Kategori;Fiyat";
const CHAIRS = `${HEADER};Diğer Kategoriler;Seri;Özellik: İskelet;Özellik: Martindale (devir);Özellik: Alan
A;Salon;İç Mekân > Sandalyeler;100;Otel, Otel > Lobi;Kavis;Ahşap;40.000;Otel, Kafe
B;Teras;dış mekan>Sandalyeler;200;;KAVİS;AHŞAP;25.000;kafe`;

async function stocked(sheet = CHAIRS) {
  const { app } = openTestApp();
  expect((await run(app, sheet)).errors).toEqual([]);
  return app;
}

async function valuesOf(app: App, key: string) {
  return (await exported(app)).map((product: Record<string, unknown>) => product[key]);
}

async function kindsOf(app: App) {
  return (await listSpecifications(app.db.read)).map(({ name, kind, unit }) => [name, kind, unit]);
}

async function editValue(app: App, specificationId: number, value: string) {
  const others = (await storedProduct(app, 1)).draft.specifications.filter(
    (each) => each.specificationId !== specificationId,
  );
  await editProduct(app, 1, { specifications: [...others, { specificationId, value }] });
}

test("the report names what a sheet creates, and known spellings are reused", async () => {
  const { app } = openTestApp();
  expect(await run(app, CHAIRS)).toMatchObject({
    newCategories: [
      "İç Mekân",
      "İç Mekân > Sandalyeler",
      "Otel",
      "Otel > Lobi",
      "dış mekan",
      "dış mekan > Sandalyeler",
    ],
    newCollections: ["Kavis"],
    newSpecifications: ["İskelet [tek seçenek]", "Martindale [sayı: devir]", "Alan [birden çok seçenek]"],
  });
  expect(await exported(app)).toMatchObject([
    {
      otherCategories: ["Otel", "Otel > Lobi"],
      specifications: { Martindale: "40.000", Alan: "Kafe, Otel" },
    },
    { collection: "Kavis", specifications: { İskelet: "Ahşap", Alan: "Kafe" } },
  ]);
  expect(await run(app, CHAIRS)).toMatchObject({ unchanged: 2, newCategories: [], newSpecifications: [] });
});

describe("a category", () => {
  test("by its bare name is the product's own, the only one, or refused with the candidates", async () => {
    const app = await stocked();
    const { errors } = await run(
      app,
      `${HEADER}\nB;;sandalyeler;\nC;Puf;Lobi;5\nD;Tel;Sandalyeler;5\nE;Raf;A>B>C>D;5`,
      { skipInvalid: true },
    );
    expect(errors).toEqual([
      expect.stringMatching(/^Satır 4, Kategori.*“İç Mekân > Sandalyeler”, “dış mekan > Sandalyeler”/),
      expect.stringMatching(/^Satır 5, Kategori.*en fazla 3 düzey/),
    ]);
    await run(app, `${HEADER}\nA;;> Sandalyeler;`);
    expect(await valuesOf(app, "category")).toEqual([
      "Sandalyeler",
      "dış mekan > Sandalyeler",
      "Otel > Lobi",
    ]);
  });

  test.each([false, true])("does not depend on the order of the rows (reversed: %s)", async (isReversed) => {
    const app = await stocked();
    const rows = ["C;Puf;Lobi;5", "D;Berjer;Lobi > Koltuklar;5", "E;Sehpa;Koltuklar;5"];
    const sheet = [HEADER, ...(isReversed ? rows.toReversed() : rows)].join("\n");
    await run(app, sheet);
    const paths = (await valuesOf(app, "category")).slice(2);
    expect(isReversed ? paths.toReversed() : paths).toEqual(["Lobi", "Lobi > Koltuklar", "Koltuklar"]);
    expect(await run(app, sheet)).toMatchObject({ unchanged: 3 });
  });

  test("with the sign in its name matches as written", async () => {
    const { app } = openTestApp();
    await app.changes.commit(actor, async (change) => {
      await addCategory(change, { name: "İç > Masa" });
      return null;
    });
    expect(await run(app, `${HEADER}\nA;Masa;iç > masa;5`)).toMatchObject({ created: 1, newCategories: [] });
  });

  test("is put together from a maker's columns and headings", async () => {
    const levels = await read(
      "Ad;Ana Kategori;Alt Kategori;Fiyat\nA;Dış;Masa;5\nB;Dış;;5\nC;Dış;dış;5\nD;;Masa;5\nE;Dış;Dış > Puf;5",
    );
    expect(levels.values.map(({ category }) => category)).toEqual([
      "Dış > Masa",
      "Dış",
      "dış",
      "Masa",
      "Dış > Puf",
    ]);
    const headed = await read("Ad;Alt Kategori;Seri Adı;Seri;Fiyat\nBAHÇE:\nSedir;Oturma;x;Ege;5");
    expect(headed).toMatchObject({
      ignoredColumns: ["Seri Adı"],
      values: [{ category: "BAHÇE > Oturma", collection: "Ege" }],
    });
  });
});

describe("a specification", () => {
  test.each([
    ["Martindale (devir)", "40.000|25000", "Martindale", "number", "devir"],
    ["Yük", "120 kg|1,5kg", "Yük", "number", "kg"],
    ["Koli (en)", "45|50", "Koli (en)", "number", ""],
    ["Yük (kg)", "120|150-200", "Yük (kg)", "text", ""],
    ["Yük", "120 kg|1 ton", "Yük", "text", ""],
    ["Kalıp", "007|12", "Kalıp", "text", ""],
    ["Boya", "9005|7016", "Boya", "text", ""],
    ["Kumaş No", "12|14", "Kumaş No", "text", ""],
    ["Yanmazlık", "BS 5852|EN 1021|BS 5852", "Yanmazlık", "choice", ""],
    ["Demonte", "Evet|yok", "Demonte", "yesNo", ""],
    ["Sınıf", "E|H", "Sınıf", "text", ""],
    ["Bakım", "Silin, kurulayın.|Silin, yağlayın.", "Bakım", "text", ""],
    ["Yük [Sayı: libre]", "9005", "Yük", "number", "libre"],
  ])("%s holding %s is proposed as %s, %s", (title, cells, name, kind, unit) => {
    expect(proposeSpecification(title, cells.split("|"))).toEqual({ name, kind, unit });
  });

  test("is kept by a blank cell, cleared by [sil], and refuses what does not fit", async () => {
    const app = await stocked();
    await run(app, "Kod;Özellik: iskelet;Özellik: Martindale;Seri;Diğer Kategoriler\nA;[sil];;[sil];[sil]");
    const [{ specifications, collection, otherCategories }] = await exported(app);
    expect([specifications, collection, otherCategories]).toEqual([
      { Martindale: "40.000", Alan: "Kafe, Otel" },
      null,
      [],
    ]);
    expect((await run(app, "Kod;Özellik: Martindale (devir)\nA;yüksek")).errors).toEqual([
      expect.stringMatching(/^Satır 2, Özellik: Martindale sütunu: .*yüksek/),
    ]);
    await expect(run(app, "Kod;Özellik: Martindale (kg)\nA;5")).rejects.toThrow(
      /kayıtlı biriminden \(devir\)/,
    );
    await expect(run(app, "Kod;Özellik: Alan;özellik:ALAN\nA;x;y")).rejects.toThrow(/ikisi de/);
  });

  test("is made of any column, whose currency still counts", async () => {
    const sheet = "Kod;Fiyat;Koli;Döviz\nA;5;4;EUR";
    const columns = ["code", "priceKurus", "specifications", "specifications"] as const;
    const { specifications, values } = await read(sheet, {
      columns: [...columns],
      specifications: { 2: { name: "Koli İçi", unit: "adet" } },
    });
    expect(specifications[0]).toMatchObject({ name: "Koli İçi", kind: "number", unit: "adet" });
    expect(values).toMatchObject([{ currency: "EUR" }]);
  });

  test("takes a workbook's numbers as numbers, and its padded codes as text", async () => {
    const titles = [...HEADER.split(";"), "Özellik: Hacim", "Özellik: Kalıp"];
    const app = openTestApp().app;
    await run(
      app,
      workbook({ rows: [titles, ["A", "Masa", "Masalar", 5, 1.125, { value: 7, format: "000" }]] }),
    );
    expect((await storedProduct(app, 1)).draft.specifications.map(({ value }) => value)).toEqual([
      "1.125",
      "007",
    ]);
  });

  test.each([
    ["TL;devir", "devir"],
    ["-;-", ""],
  ])("is read under a second row of titles, %s", async (second, unit) => {
    const { specifications } = await read(`Kod;Fiyat;Özellik: Martindale\n;${second}\nA;2.500;40.000`);
    expect(specifications[0]).toMatchObject({ name: "Martindale", kind: "number", unit });
  });

  test("beyond the hundredth is refused", async () => {
    const numbers = Array.from({ length: 101 }, (_, at) => at + 1);
    const sheet = `${HEADER};${numbers.map((at) => `Özellik: Ö${at}`).join(";")}\nA;Masa;Masalar;5;${numbers.join(";")}`;
    expect((await run(openTestApp().app, sheet)).errors).toEqual([
      expect.stringMatching(/Özellik: Ö101 sütunu.*100/),
    ]);
  });

  test("that a maker repeats on every size is the product's, unless the sizes differ", async () => {
    const { app } = openTestApp();
    const sheet = `Ad;Ölçü;Kategori;Fiyat;Seri;Özellik: Ayak;Özellik: Koli\nMasa;70x70;İç>Masalar;100;Ege;Döküm;`;
    const same = `${sheet}\nMasa;80x80;İç>Masalar;200;ege;döküm;1`;
    expect(await run(app, same, { variants: "yes", dryRun: true })).toMatchObject({ created: 1, notes: [] });
    const { notes } = await run(app, `${same}\nMasa;90x90;;300;;;2`, { variants: "yes" });
    expect(notes).toEqual([expect.stringMatching(/farklı değerler alınmadı.*Satır: 3, 4\.$/)]);
    expect(await valuesOf(app, "specifications")).toEqual([{ Ayak: "Döküm" }]);
  });

  test("that was edited in the panel is kept through imports that change another", async () => {
    const app = await stocked();
    await editValue(app, 1, "Metal");
    for (const rubs of ["50.000", "60.000"]) {
      const { laterEdits } = await run(app, CHAIRS.replace("40.000", rubs), { laterEdits: "keep" });
      expect(laterEdits).toMatchObject([{ message: expect.stringMatching(/: Özellik: İskelet\.$/) }]);
      expect((await exported(app))[0].specifications).toMatchObject({ İskelet: "Metal", Martindale: rubs });
    }
    await run(app, CHAIRS, { laterEdits: "overwrite" });
    expect((await exported(app))[0].specifications.İskelet).toBe("Ahşap");
  });

  test("in an old workbook is written only where its cell was edited", async () => {
    const app = await stocked();
    const file = await exportProducts(app, "xlsx");
    await editValue(app, 1, "Metal");
    await editProduct(app, 1, { collectionId: null, otherCategoryIds: [] });
    expect(await run(app, withEdit(file, 40_000, 45_000))).toMatchObject({
      updated: 1,
      laterEdits: [{ row: 2 }],
    });
    expect((await exported(app))[0]).toMatchObject({
      collection: null,
      otherCategories: [],
      specifications: { İskelet: "Metal", Martindale: "45.000" },
    });
  });
});

test.each(["csv", "xlsx"] as const)(
  "a %s export changes nothing, and gives an empty site the same catalogue",
  async (format) => {
    const titles = [
      "Kalıp [metin]",
      "Yük [sayı: libre]",
      "Yük (kg) [metin]",
      "Bedel (EUR) KDV dahil [tek seçenek]",
      "Alan [birden çok seçenek]",
      "Hacim (m³)",
      "Demonte",
    ];
    const app =
      await stocked(`${HEADER};Diğer Kategoriler;Seri;${titles.map((title) => `Özellik: ${title}`).join(";")}
A;Salon;Sandalyeler;5;Masa\\, Sehpa, Boy \\> 2 m;=Ege;12;9005;5;'-;a\\, b;1,1250;Evet
B;Teras;Dış > Sandalyeler;5;Sandalyeler;'[sil];14;1.250,5;6;=1+1;Euro;0,5;Hayır
C;Sedir;Boy > 2 m;5;;;;;;;;;`);
    const file = await exportProducts(app, format);
    expect(await run(app, file)).toMatchObject({ errors: [], unchanged: 3, laterEdits: [] });
    const empty = openTestApp().app;
    expect(await run(empty, file)).toMatchObject({ errors: [], created: 3 });
    expect(await kindsOf(empty)).toEqual(await kindsOf(app));
    expect(String(await exportProducts(empty, "csv"))).toBe(String(await exportProducts(app, "csv")));
    expect((await exported(empty))[1]).toMatchObject({
      collection: "[sil]",
      otherCategories: ["Sandalyeler"],
    });
  },
);

test("a maker's list follows the categories and collections that the owner has renamed or moved", async () => {
  const list = `${HEADER};Seri\nA;Salon;İç Mekân > Sandalyeler;100;Kavis\nB;Teras;Bahçe > Şezlonglar;200;`;
  const app = await stocked(list);
  const [collection] = await listCollections(app.db.read);
  await updateCollection(app, actor, collection!.id, collection!.version, {
    ...collection!,
    name: "Kavis Serisi",
  });
  await app.changes.commit(actor, async ({ tx }) => {
    const categories = tx.updateTable("categories");
    await categories.set({ name: "Salon Takımı" }).where("name", "=", "İç Mekân").execute();
    await categories.set({ parentId: null }).where("name", "=", "Şezlonglar").execute();
    return { action: "categories.updated", label: "" };
  });
  const more = "\nC;Yeni;İç Mekân > Masalar;300;KAVİS";
  expect(await run(app, list + more)).toMatchObject({
    created: 1,
    updated: 0,
    newCategories: ["Salon Takımı > Masalar"],
  });
  expect(await valuesOf(app, "category")).toEqual([
    "Salon Takımı > Sandalyeler",
    "Şezlonglar",
    "Salon Takımı > Masalar",
  ]);
  expect(await valuesOf(app, "collection")).toEqual(["Kavis Serisi", null, "Kavis Serisi"]);
});

import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { COLUMNS } from "~/features/import/spreadsheet/columns";
import { blankWorkbook } from "~/features/import/spreadsheet/export.server";
import { readImport } from "~/features/import/spreadsheet/import.server";
import { applyImport, previewImport, uploadSheet } from "~/features/import/wizard/commands.server";
import { findImport, listOpenImports, type ImportState } from "~/features/import/wizard/queries.server";
import type { Choices, Confirmed, ListName } from "~/features/import/wizard/review";
import { findUpload } from "~/features/import/wizard/store.server";
import { startSession } from "~/features/users/sessions.server";
import { DAY } from "~/lib/dates";
import { closeApp, openApp, type App } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { makeStagingFolder, stagingFolder, stagingPath } from "~/platform/files/store.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { startServer } from "../support/command-line";
import { tempFolder } from "../support/folders";

const HEADER = "Ürün Kodu;Ürün Adı;Kategori;Fiyat";

async function stage(app: App, content: string) {
  await makeStagingFolder(app);
  const path = stagingPath(app);
  writeFileSync(path, content);
  return { name: "liste.csv", path };
}

async function upload(app: App, ...lines: string[]) {
  const { id, run } = await uploadSheet(app, await stage(app, lines.join("\n")));
  await run.finished;
  const stored = (await findUpload(app, id))!;
  const show = (list: ListName | null = null, page = 1) => findImport(app, id, { list, page });
  return {
    show,
    async preview(choices: Choices) {
      await (
        await previewImport(app, stored, choices)
      ).finished;
      return show();
    },
    async apply(choices: Choices = {}, confirmed: Confirmed = {}) {
      await (
        await applyImport(app, actor, stored, choices, confirmed)
      ).finished;
      return show();
    },
  };
}

function keyOf(state: ImportState | null) {
  return state?.state === "review" ? state.review.largeChangesKey : "";
}

async function prices(app: App) {
  const rows = await app.db.read.selectFrom("products").select(["code", "priceKurus"]).execute();
  return Object.fromEntries(rows.map(({ code, priceKurus }) => [code, priceKurus]));
}

test("the preview shows old and new values and causes, and invalid rows are skipped only when asked", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa", { code: "M-1" });
  const sheet = await upload(
    app,
    `${HEADER};Raf`,
    "M-1;Masa;GENEL;150;a",
    "S-1;Sehpa;Sehpalar;90;b",
    "S-2;Puf;Genel;yok;c",
  );

  expect(await sheet.show()).toMatchObject({
    review: {
      counts: { created: 1, updated: 1, refused: 1, unchanged: 0 },
      notes: ["Yeni kategoriler (1): Sehpalar", "Aktarılmayan sütunlar (1): Raf"],
    },
    page: { entries: [{ title: "Satır 4", subtitle: "S-2 · Puf", details: [{ label: "Fiyat" }] }] },
  });
  const change = {
    label: "Fiyat",
    before: expect.stringContaining("100"),
    text: expect.stringContaining("150"),
  };
  expect(await sheet.show("updated")).toMatchObject({ page: { entries: [{ details: [change] }] } });
  await expect(sheet.apply()).rejects.toThrow("hatalı satırlar var");
  expect(await prices(app)).toEqual({ "M-1": 100_00 });

  expect(await sheet.apply({}, { skipInvalid: true })).toMatchObject({ state: "done", differs: false });
  expect(await prices(app)).toEqual({ "M-1": 150_00, "S-1": 90_00 });
  expect(await listOpenImports(app)).toEqual([]);
});

test("columns are mapped by hand, and a title that then mentions KDV is asked about", async () => {
  const { app } = openTestApp();
  const sheet = await upload(app, "Ref;Tanım;Aile;Tutar KDV dahil", "S-1;Sehpa;Sehpalar;110");
  expect(await sheet.show()).toMatchObject({ review: { problem: expect.any(String) }, page: null });

  const columns: Choices["columns"] = ["code", "name", "category", "priceKurus"];
  // The form sends its preselected answer, which nobody chose.
  expect(await sheet.preview({ columns, prices: "net" })).toMatchObject({
    review: { problem: null, vatQuestion: "Dosyada “Tutar KDV dahil” yazıyor." },
    page: null,
  });
  expect(await sheet.apply({ columns, prices: "gross" })).toMatchObject({
    state: "review",
    trouble: expect.stringContaining("önizleme yenilendi"),
  });
  expect(await prices(app)).toEqual({});
  await sheet.apply({ columns, prices: "gross" });
  expect(await prices(app)).toEqual({ "S-1": 100_00 });
});

test("chosen columns are remembered for a file with the same header, until they are chosen anew", async () => {
  const { app } = openTestApp();
  const header = "Ref;Ad;Kategori;Tutar;Açıklama";
  const columns: Choices["columns"] = ["code", "name", "category", "priceKurus", null];
  await (await upload(app, header, "S-1;Sehpa;Sehpalar;yok;Gizli not")).preview({ columns });
  const corrected = await upload(
    app,
    "2027 listesi",
    header.toUpperCase(),
    "S-1;Sehpa;Sehpalar;90;Gizli not",
  );
  expect(await corrected.show()).toMatchObject({ review: { isRemembered: true, counts: { created: 1 } } });
  expect(await (await upload(app, `${header};Stok`, "S-1;Sehpa;Sehpalar;90")).show()).toMatchObject({
    review: { isRemembered: false },
  });
  await corrected.apply();
  expect((await storedProduct(app, 1)).draft).toMatchObject({ code: "S-1", description: "" });

  await (
    await upload(app, header, "S-1;Sehpa")
  ).preview({ columns: [null, "name", "category", null, "description"] });
  expect(await (await upload(app, header, "S-1;Sehpa")).show()).toMatchObject({
    review: { isRemembered: false },
  });
});

test("a large change waits for a confirmation of those very prices", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { code: "M-1" });
  const sheet = await upload(app, HEADER, "M-1;Masa;Genel;10.000", "S-1;Sehpa;Genel;0");
  const shown = await sheet.show();
  expect(shown).toMatchObject({
    page: {
      list: "large",
      entries: [{ details: [{ before: "₺100", text: "₺10.000" }] }, { details: [{ text: "₺0" }] }],
    },
  });
  await expect(sheet.apply({}, { skipInvalid: true })).rejects.toThrow("onay kutusunu");

  await editProduct(app, id, { priceKurus: 200_00 });
  const renewed = await sheet.apply({}, { largeChanges: keyOf(shown) });
  expect(renewed).toMatchObject({
    state: "review",
    trouble: expect.stringContaining("hiçbir şey kaydedilmedi"),
  });
  await sheet.apply({}, { largeChanges: keyOf(renewed) });
  expect(await prices(app)).toEqual({ "M-1": 10_000_00, "S-1": 0 });
});

test("new codes with known names are asked about, together or one by one", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa");
  await addProduct(app, "Sehpa", { code: "S-1" });
  const sheet = await upload(app, HEADER, "M-1;Masa;Genel;100", "S-2;Sehpa;Genel;90");
  expect(await sheet.show()).toMatchObject({
    review: { hasOpenCodes: true, counts: { recoded: 2, created: 0 } },
  });
  await expect(sheet.apply()).rejects.toThrow("aynı adlı satırların");
  const choices: Choices = { newCodes: { all: "rename", rows: { 3: "add" } } };
  await sheet.preview(choices);
  await sheet.apply(choices);
  expect(await prices(app)).toEqual({ "M-1": 100_00, "S-1": 100_00, "S-2": 90_00 });
});

test("values that would overwrite a later edit are set apart, and written only when chosen", async () => {
  const { app } = openTestApp();
  await (await upload(app, HEADER, "M-1;Masa;Genel;100")).apply();
  await editProduct(app, 1, { priceKurus: 120_00 });
  const sheet = await upload(app, HEADER, "M-1;Masa;Genel;100");
  expect(await sheet.show()).toMatchObject({
    review: { counts: { edited: 1, updated: 0 } },
    page: { entries: [{ details: [{ label: "Fiyat", text: "panelde ₺120, dosyada ₺100" }] }] },
  });
  await sheet.preview({ laterEdits: "overwrite" });
  await sheet.apply({ laterEdits: "overwrite" });
  expect(await prices(app)).toEqual({ "M-1": 100_00 });
});

test("a heading is corrected in the preview, and stays so while other choices change", async () => {
  const { app } = openTestApp();
  const sheet = await upload(app, "Ad;Fiyat", "Bahçe", "Şezlong;110");
  expect(await sheet.show()).toMatchObject({
    review: { loneRows: [{ row: 2, kind: "product" }], counts: { refused: 2 } },
  });
  await sheet.preview({ loneRows: { 2: "heading" } });
  const choices: Choices = { loneRows: { 2: "heading" }, prices: "gross" };
  await sheet.preview(choices);
  expect(await sheet.apply(choices)).toMatchObject({
    state: "done",
    result: { notes: ["Yeni kategoriler (1): Bahçe"] },
  });
});

test("applying twice applies once, even after the product was edited", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { code: "M-1" });
  const sheet = await upload(app, "Ürün Kodu;Fiyat", "M-1;150");
  await Promise.all([sheet.apply(), sheet.apply()]);
  await editProduct(app, id, { priceKurus: 170_00 });
  expect(await sheet.apply()).toMatchObject({ state: "done" });
  expect(await prices(app)).toEqual({ "M-1": 170_00 });
  expect(await app.db.read.selectFrom("batches").select("id").execute()).toHaveLength(1);
});

test("when the catalogue changed after the preview, the outcome says what happened", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { code: "M-1" });
  const first = await upload(app, "Ürün Kodu;Fiyat", "M-1;150");
  const second = await upload(app, "Ürün Kodu;Fiyat", "M-1;150");
  await editProduct(app, id, { priceKurus: 120_00 });

  expect(await first.apply()).toMatchObject({
    state: "done",
    differs: true,
    page: { entries: [{ details: [{ before: expect.stringContaining("120") }] }] },
  });
  expect(await second.apply()).toMatchObject({
    state: "review",
    trouble: expect.stringContaining("hiçbir şey kaydedilmedi"),
    review: { counts: { updated: 0, unchanged: 1 } },
  });
});

test("images that the site does not have refuse no row", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { code: "M-1" });
  const sheet = await upload(app, "Ürün Kodu;Fiyat;Görseller", "M-1;150;masa.jpg, https://example.com/a.jpg");
  expect(await sheet.apply()).toMatchObject({
    result: { missingImages: 2, counts: { updated: 1, refused: 0 } },
  });
  expect((await storedProduct(app, id)).draft).toMatchObject({ priceKurus: 150_00, photos: [] });
});

test("long lists are paged, and a page past the end is the last", async () => {
  const { app } = openTestApp();
  const rows = Array.from({ length: 120 }, (_, n) => `K-${n};Ürün ${n};Genel;${n < 60 ? "yok" : 10}`);
  const sheet = await upload(app, HEADER, ...rows);
  expect(await sheet.show("created", 9)).toMatchObject({
    page: {
      paging: { page: 2, total: 60 },
      entries: Array.from({ length: 10 }, (_, n) => ({ subtitle: `K-${110 + n}` })),
    },
  });
});

test("an unreadable file says why, few uploads are kept, and abandoned ones are swept", async () => {
  const { app, clock } = openTestApp();
  const oldest = await upload(app, "");
  expect(await oldest.show()).toMatchObject({
    state: "unread",
    trouble: "Dosya boş. Doğru dosyayı seçtiğinizden emin olun.",
  });
  for (let count = 0; count < 10; count++) {
    clock.now++;
    await upload(app, "");
  }
  expect(await oldest.show()).toBeNull();
  expect(await listOpenImports(app)).toHaveLength(10);

  clock.now = Date.now() + 2 * DAY;
  await sweepFiles(app);
  expect(readdirSync(stagingFolder(app))).toEqual([]);
});

test("every column of the blank template is recognised", async () => {
  const { app } = openTestApp();
  const { titles } = await readImport(
    app,
    await blankWorkbook(COLUMNS, [{ name: "Yük", kind: "number", unit: "kg" }]),
    {},
  );
  expect(titles.map(({ column }) => column)).toEqual(COLUMNS);
});

test("a running import refreshes its page, and after a kill says that nothing was written", async () => {
  const dataDir = tempFolder();
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  onTestFinished(() => closeApp(app));
  const editor = { role: "editor", name: "Editör", email: "e", passwordHash: "", createdAt: 0 } as const;
  await app.db.write((tx) => tx.insertInto("users").values(editor).execute());
  const headers = { Cookie: `vitrin_session=${await startSession(app, 1)}` };
  const { id, run } = await uploadSheet(app, await stage(app, `${HEADER}\nS-1;Sehpa;Sehpalar;90`));
  await run.finished;
  const server = await startServer(dataDir);
  onTestFinished(async () => {
    await server.stop();
  });

  const sheetFile = `.staging/import-${id}/sheet`;
  expect(existsSync(`${app.uploadsDir}/${sheetFile}`)).toBe(true);
  expect((await fetch(`${server.url}/uploads/${sheetFile}`, { headers })).ok).toBe(false);

  // Holding the write lock keeps the import from finishing.
  await app.db.write(async () => {
    const body = new URLSearchParams({ intent: "apply" });
    const page = await (
      await fetch(`${server.url}/admin/import/${id}`, { method: "POST", body, headers })
    ).text();
    expect(page).toContain("Ürünler aktarılıyor");
    expect(page).toContain('<noscript><meta http-equiv="refresh"');
    await server.stop("SIGKILL");
  });
  expect(await findImport(app, id, { list: null, page: 1 })).toMatchObject({
    state: "review",
    trouble: expect.stringContaining("yarıda kaldı. Hiçbir şey kaydedilmedi"),
  });
  expect(await prices(app)).toEqual({});
});

import { createWriteStream, existsSync, mkdirSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { expect, test } from "vitest";
import { MAX_DOCUMENTS } from "~/features/catalogue/documents/document";
import { findDocumentName } from "~/features/catalogue/documents/queries.server";
import { duplicateProduct } from "~/features/catalogue/product-admin/commands.server";
import { BLANK_VARIANT } from "~/features/catalogue/products/variant";
import {
  deleteDocument,
  moveDocument,
  shareDocument,
  titleDocument,
  unshareDocument,
} from "~/features/import/documents/commands.server";
import { matchDocumentName } from "~/features/import/documents/matching.server";
import type { Destination } from "~/features/import/documents/placing.server";
import { matchDocumentsAgain } from "~/features/import/documents/placing.server";
import { listDocuments } from "~/features/import/documents/queries.server";
import { receiveDocuments } from "~/features/import/documents/receive.server";
import { titleVersion } from "~/features/import/documents/schema.server";
import { receivePhotos } from "~/features/import/photos/commands.server";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import { undoBatch } from "~/features/import/undo/commands.server";
import { DAY } from "~/lib/dates";
import { DOCUMENT_MAX_BYTES } from "~/lib/document";
import type { App } from "~/platform/app.server";
import { checkSite } from "~/platform/backup/check.server";
import { packBackup } from "~/platform/backup/pack.server";
import { restoreSite } from "~/platform/backup/restore.server";
import { inspectDocument } from "~/platform/files/documents.server";
import { findPictures } from "~/platform/files/images.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { EditConflict } from "~/platform/refusal";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { exported, run } from "../support/sheets";

function fileOf(name: string, content: string) {
  const file = { input: "upload", name, path: path.join(tempFolder(), "upload") };
  writeFileSync(file.path, content, "latin1");
  return file;
}

async function drop(app: App, name: string, edition = "1", destination?: Destination) {
  const [result] = await receiveDocuments(
    app,
    actor,
    { files: [fileOf(name, `%PDF-1.7 ${edition}`)] },
    destination,
  );
  return result!;
}

function folderOf(editions: Record<string, string>) {
  const folder = tempFolder();
  for (const [name, edition] of Object.entries(editions)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), `%PDF-1.7 ${edition}`);
  }
  return folder;
}

const library = async (app: App) => (await listDocuments(app.db.read, "", 1)).documents;
const documentsOf = async (app: App, id: number) => (await storedProduct(app, id)).draft.documents;
const namesOf = async (app: App, id: number) => (await documentsOf(app, id)).map(({ fileName }) => fileName);

async function twoProducts() {
  const site = openTestApp();
  return {
    ...site,
    chair: await addProduct(site.app, "Sandalye", { code: "SND-101" }),
    table: await addProduct(site.app, "Masa", { code: "MSA-201" }),
  };
}

test.each([
  ["a.PDF", "\r\n%PDF-1.4"],
  ["a.dwg", "AC1032\0\0"],
  ["a.dxf", "  0\r\nSECTION"],
  ["a.dxf", "\xef\xbb\xbf999\ndxflib"],
  ["a.dxf", "AutoCAD Binary DXF\r\n\x1a\0"],
  ["a.skp", `\xff\xfe\xff\x0e${Buffer.from("SketchUp Model", "utf16le").toString("latin1")}`],
  ["a.3ds", "MM\x10\0\0\0\x02\0"],
  ["a.obj", "\nv 0 0 0\n"],
  ["a.obj", "# Blender\n"],
  ["a.fbx", "Kaydara FBX Binary  \0"],
  ["a.fbx", "; FBX 7.4.0 project file"],
  ["a.stp", "ISO-10303-21;\nHEADER;"],
  ["a.step", "/* made by a CAD program */\nISO-10303-21;"],
  ["a.rfa", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"],
  ["a.zip", "PK\x03\x04"],
])(
  "%s is taken when it begins %j, and refused when it is a page, a program or a photo",
  async (name, head) => {
    expect((await inspectDocument(fileOf(name, head).path, name)).documentBytes).toBe(head.length);
    for (const foreign of ["\xef\xbb\xbf <!doctype html>\n", "MZ\x90\0", "#!/bin/sh\n", "\xff\xd8\xff\xe0"])
      await expect(inspectDocument(fileOf(name, foreign + head).path, name)).rejects.toThrow(
        "içeriği bu biçimde değil",
      );
  },
);

test("a refused file is told why, and the others arrive", async () => {
  const { app, chair } = await twoProducts();
  const large = fileOf("büyük.zip", "PK");
  truncateSync(large.path, DOCUMENT_MAX_BYTES + 1);
  const good = fileOf("SND-101.pdf", "%PDF-1.7");
  const files = [
    fileOf("a.docx", "PK"),
    fileOf("a.jpg", "x"),
    fileOf("a.pdf", ""),
    large,
    fileOf(`${"a".repeat(150)}.pdf`, "%PDF-"),
    good,
  ];
  expect((await receiveDocuments(app, actor, { files })).map(({ text }) => text)).toEqual(
    ["Bu türde", "Toplu Fotoğraf", "Dosya boş", "100 MB", "150 karakter", "Eklendi: Sandalye"].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect((await receivePhotos(app, actor, { files: [good] }))[0]?.text).toContain("Belgeler");
  const [document] = await documentsOf(app, chair);
  expect((await findPictures(app.db.read, [document!.fileId])).size).toBe(0);
});

test("a file's name means one product, several or none", async () => {
  const { app, chair, table } = await twoProducts();
  const variants = [{ ...BLANK_VARIANT, code: "BR/70", options: ["70"], priceKurus: 100_00 }];
  const stool = await addProduct(app, "Kavis Bar Taburesi", { code: "SND-101-B", axes: ["Boy"], variants });
  const cases = {
    "SND-101.dwg": [chair],
    "snd101_2.dwg": [chair],
    "SND-101 teknik çizim.pdf": [chair],
    "snd-101-teknik-cizim.pdf": [chair],
    "SND101 montaj.pdf": [chair],
    "SND-101-3D.zip": [chair],
    "SND-101_v2.skp": [chair],
    "teknik çizim SND-101.pdf": [chair],
    "SND-101-B çizim.pdf": [stool],
    "BR_70.step": [stool],
    "BR_70 çizim.pdf": [stool],
    "Kavis Bar Taburesi montaj.pdf": [stool],
    "Masa.pdf": [table],
    "SND-101 ve MSA-201.pdf": [chair, table],
    "SND-1010.dwg": [],
    "SND-101-XL.dwg": [],
    "SND-101-30 çizim.pdf": [],
    "Masa bakım kılavuzu.pdf": [],
  };
  const found = await Promise.all(
    Object.keys(cases).map(async (name) => [name, await matchDocumentName(app.db.read, name)]),
  );
  expect(Object.fromEntries(found)).toEqual(cases);
});

test("a certificate waits, is shared, and is replaced for all of its products at once", async () => {
  const { app, chair, table } = await twoProducts();
  expect((await drop(app, "Sertifika.pdf")).outcome).toBe("waiting");
  const [{ key }] = (await library(app)) as [Awaited<ReturnType<typeof library>>[number]];
  await titleDocument(app, actor, { key }, titleVersion({ title: "" }), "Yanmazlık");
  await expect(titleDocument(app, actor, { key }, titleVersion({ title: "" }), "Başka")).rejects.toThrow(
    EditConflict,
  );
  await shareDocument(app, actor, key, [chair, table]);
  await drop(app, "SND-101.pdf", "çizim");
  const [first] = await documentsOf(app, table);

  expect((await drop(app, "Sertifika.pdf")).outcome).toBe("repeated");
  expect((await drop(app, "SERTİFİKA.pdf", "2")).text).toContain("Eskisinin yerini aldı");
  expect(await findDocumentName(app.db.read, first!.fileId, "Sertifika.pdf", "panel")).toBeUndefined();
  expect((await drop(app, "Yeni.pdf", "3", { replaces: key })).text).toContain("Bu belge artık yok");
  await drop(app, "Yeni.pdf", "3", { replaces: (await library(app))[0]!.key });
  expect(await namesOf(app, chair)).toEqual(["Yeni.pdf", "SND-101.pdf"]);
  expect(await documentsOf(app, table)).toMatchObject([{ fileName: "Yeni.pdf", title: "Yanmazlık" }]);

  const renewed = { key: (await library(app))[1]!.key };
  await moveDocument(app, actor, { ...renewed, productId: chair }, 1);
  const copy = await duplicateProduct(app, actor, chair);
  await deleteDocument(app, actor, { ...renewed, productId: chair });
  expect([await namesOf(app, chair), await namesOf(app, copy.subjectId)]).toEqual([
    ["SND-101.pdf"],
    ["SND-101.pdf", "Yeni.pdf"],
  ]);
  expect(await unshareDocument(app, actor, renewed.key, [chair, table, copy.subjectId])).toBe(2);
  expect((await library(app))[0]).toMatchObject({ title: "Yanmazlık", productCount: 0 });
});

test("a name that products use for different files replaces none of them", async () => {
  const { app, chair, table } = await twoProducts();
  await drop(app, "çizim.pdf", "1", { productId: chair });
  await drop(app, "çizim.pdf", "2", { productId: table });
  const before = [await documentsOf(app, chair), await documentsOf(app, table)];
  expect(await drop(app, "çizim.pdf", "3")).toMatchObject({
    outcome: "waiting",
    text: expect.stringContaining("birden çok belge"),
  });
  expect([await documentsOf(app, chair), await documentsOf(app, table)]).toEqual(before);
});

test("a file waits for a product that is full or comes later", async () => {
  const { app, chair } = await twoProducts();
  await drop(app, "SND-101.pdf");
  const [document] = await documentsOf(app, chair);
  await editProduct(app, chair, {
    documents: Array.from({ length: MAX_DOCUMENTS }, (_, nth) => ({ ...document!, fileName: `${nth}.pdf` })),
  });
  expect((await drop(app, "SND-101 montaj.pdf")).outcome).toBe("waiting");
  expect((await drop(app, "montaj.pdf", "1", { productId: chair })).outcome).toBe("failed");
  await drop(app, "KLT-301.pdf");
  const sofa = await addProduct(app, "Koltuk", { code: "KLT-301" });
  expect(await matchDocumentsAgain(app, actor)).toBe(1);
  expect(await namesOf(app, sofa)).toEqual(["KLT-301.pdf"]);
});

test("a document outlives the sweeper while it is used, is restored from a backup, and is checked", async () => {
  const { app, clock, chair, table } = await twoProducts();
  await drop(app, "SND-101.pdf", "1");
  await drop(app, "MSA-201.pdf", "2");
  await drop(app, "bekleyen.pdf", "3");
  const [kept, removed] = [...(await documentsOf(app, chair)), ...(await documentsOf(app, table))].map(
    ({ fileId }) => `uploads/${fileId}/document`,
  );
  await editProduct(app, table, { documents: [] });
  await sweepFiles(app);
  clock.now += 31 * DAY;
  await sweepFiles(app);
  expect(await app.db.read.selectFrom("files").select("id").execute()).toHaveLength(2);

  const [archive, dataDir] = [path.join(tempFolder(), "yedek.tar.gz"), tempFolder()];
  await pipeline((await packBackup(app, `${archive}.draft`)).archive, createWriteStream(archive));
  await restoreSite(dataDir, archive, { force: false, now: app.now(), amend: () => Promise.resolve() });
  expect([kept!, removed!].map((name) => existsSync(path.join(dataDir, name)))).toEqual([true, false]);
  expect(checkSite({ ...app.config, dataDir })).toEqual([]);
  truncateSync(path.join(dataDir, kept!), 3);
  expect(checkSite({ ...app.config, dataDir })).toMatchObject([
    { level: "problem", text: expect.stringContaining(kept!) },
  ]);
});

test("Belgeler takes files from the folder or the site, and an export imported again changes nothing", async () => {
  const { app, chair, table } = await twoProducts();
  await drop(app, "Sertifika.pdf", "s");
  const imagesFolder = folderOf({ "a/çizim.pdf": "1", "b/çizim.pdf": "2" });
  const sheet = "Ürün Kodu;Belgeler\nSND-101;a/çizim.pdf|Ön\\, yan, sertifika.pdf\nMSA-201;b/çizim.pdf";
  await run(app, sheet, { imagesFolder, dryRun: true });
  expect(await app.db.read.selectFrom("files").select("id").execute()).toHaveLength(1);
  const report = await run(app, sheet, { imagesFolder });
  expect(report).toMatchObject({ updated: 2, errors: [] });
  expect((await exported(app))[0].documents).toEqual(["çizim.pdf|Ön, yan", "Sertifika.pdf"]);
  expect((await library(app)).map(({ productCount }) => productCount)).toEqual([1, 1, 1]);
  for (const format of ["csv", "xlsx"] as const)
    expect(await run(app, await exportProducts(app, format))).toMatchObject({
      unchanged: 2,
      errors: [],
      laterEdits: [],
    });

  await undoBatch(app, actor, report.batchId!);
  expect([await namesOf(app, chair), await namesOf(app, table)]).toEqual([[], []]);
  expect(await library(app)).toMatchObject([{ fileName: "Sertifika.pdf", productCount: 0 }]);
});

test("an exported workbook brings a newer file from the folder, but does not take back an edit in the panel", async () => {
  const { app, chair } = await twoProducts();
  await drop(app, "SND-101.pdf", "1");
  const workbook = await exportProducts(app, "xlsx");
  expect(await run(app, workbook, { imagesFolder: folderOf({ "SND-101.pdf": "2" }) })).toMatchObject({
    updated: 1,
    laterEdits: [],
  });
  await drop(app, "SND-101 montaj.pdf", "3");
  expect(await run(app, workbook)).toMatchObject({ updated: 0 });
  expect(await namesOf(app, chair)).toHaveLength(2);
});

test("a missing document refuses its row, or in the panel is left out with a note", async () => {
  const { app, chair } = await twoProducts();
  await drop(app, "SND-101.pdf");
  const sheet = "Ürün Kodu;Stok;Belgeler\nSND-101;5;yok.pdf";
  expect((await run(app, sheet)).errors).toEqual([
    expect.stringContaining("yok.pdf: Sitede bu adda bir belge yok"),
  ]);
  expect(await run(app, sheet, { skipMissingImages: true })).toMatchObject({
    updated: 1,
    notes: [expect.stringContaining("yok.pdf")],
  });
  expect(await namesOf(app, chair)).toEqual(["SND-101.pdf"]);
  await run(app, "Ürün Kodu;Belgeler\nSND-101;[sil]");
  expect(await namesOf(app, chair)).toEqual([]);
});

test("a waiting file does not replace a newer one of its name, and survives an undo after other uploads", async () => {
  const { app } = await twoProducts();
  await drop(app, "ZQ-1 föy.pdf", "1");
  await drop(app, "bakim.pdf", "2");
  expect((await drop(app, "bakim.pdf", "3")).text).toContain("Eskisinin yerini aldı.");
  const id = await addProduct(app, "Zeta", { code: "ZQ-1" });
  await drop(app, "ZQ-1 föy.pdf", "4", { productId: id });
  expect(await matchDocumentsAgain(app, actor)).toBe(0);

  await run(app, "Kod;Ürün Adı;Kategori;Fiyat;Belgeler\nZQ-2;Raf;Raflar;100;bakim.pdf");
  await drop(app, "SND-101.pdf", "5");
  const batch = await app.db.read.selectFrom("batches").select("id").executeTakeFirstOrThrow();
  await undoBatch(app, actor, batch.id);
  expect((await library(app)).map(({ fileName }) => fileName)).toContain("bakim.pdf");
});

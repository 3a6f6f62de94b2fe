import { truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { withClaimedPhotos } from "~/features/import/photos/claims.server";
import {
  assignPhotos,
  discardPhotos,
  matchTrayAgain,
  receivePhotos,
} from "~/features/import/photos/commands.server";
import { matchFileName } from "~/features/import/photos/matching.server";
import { listCandidates, listTray } from "~/features/import/photos/queries.server";
import { importProducts } from "~/features/import/spreadsheet/import.server";
import { undoBatch } from "~/features/import/undo/commands.server";
import { writeBatch } from "~/features/import/undo/writes.server";
import { DAY } from "~/lib/dates";
import { IMAGE_MAX_BYTES } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { fileIdOf } from "~/platform/files/store.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { damagedHeic, plainPng } from "../support/images";

function fileOf(name: string, bytes: Buffer) {
  const file = { input: "upload", name, path: path.join(tempFolder(), "upload") };
  writeFileSync(file.path, bytes);
  return file;
}

const photo = async (name: string, shade: number) => fileOf(name, await plainPng(shade));
const idOf = async (shade: number) => fileIdOf((await photo("", shade)).path);
const tray = async (app: App) => (await listTray(app.db.read, 1)).photos;
const photosOf = async (app: App, id: number) =>
  (await storedProduct(app, id)).draft.photos.map(({ fileId }) => fileId);

async function drop(app: App, ...named: [name: string, shade: number][]) {
  const files = await Promise.all(named.map(([name, shade]) => photo(name, shade)));
  return (await receivePhotos(app, actor, { files })).map(({ outcome }) => outcome);
}

test("a file's name means one product, several or none", async () => {
  const { app } = openTestApp();
  const long = "Uzun ".repeat(20);
  const products = {
    "SND-10": "Hasır Sandalye",
    "SND-101": "Kavis Bistro Sandalye",
    "SND-101-2": "Kavis Kolçaklı",
    "İÇ-7": "Şömine Önü Berjer",
    "TB/5": "Tabure",
    "TB/5/2": "Tabure",
    "M-1": "Masa",
    "M-2": "Masa 2",
    "U-1": `${long}Bank`,
    "U-2": `${long}Sedir`,
  };
  for (const [code, name] of Object.entries(products)) await addProduct(app, name, { code });
  const cases = {
    "SND-101.jpg": "SND-101 #0",
    "snd-101_2.JPG": "SND-101 #2",
    "SND-101 (2).jpeg": "SND-101 #2",
    "SND-101_03.jpg.jpg": "SND-101 #3",
    "SND-101-2.jpg": "SND-101-2 #0",
    "SND-101-3.jpg": "SND-101 #3",
    "SND-101-2_4.jpg": "SND-101-2 #4",
    "SND-10.jpg": "SND-10 #0",
    "SND-10-1.jpg": "SND-10 #1",
    "snd101.webp": "SND-101 #0",
    "SND_101.png": "SND-101 #0",
    "SND-101 Kavis Bistro Sandalye 2.jpg": "SND-101 #2",
    "kavis-bistro-sandalye.png": "SND-101 #0",
    "HASIR SANDALYE (3).png": "SND-10 #3",
    ["Şömine Önü Berjer_2.jpg".normalize("NFD")]: "İÇ-7 #2",
    ["İÇ-7.jpg".normalize("NFD")]: "İÇ-7 #0",
    "TB-5.jpg": "TB/5 #0",
    "masa-2.jpg": "M-2 #0",
    "Masa (2).jpg": "M-1 #2",
    [`${long}Sedir.jpg`]: "U-2 #0",
    "masa_2.jpg": "ambiguous",
    "TB-5-2.jpg": "ambiguous",
    "tabure.jpg": "ambiguous",
    "tabure-2.jpg": "ambiguous",
    "Masa 80.jpg": "unknown",
    "SND-1011.jpg": "unknown",
    "SND-101-ceviz.jpg": "unknown",
    "kavis.jpg": "unknown",
    "_2.jpg": "unknown",
    ".jpg": "unknown",
  };
  const found: Record<string, string> = {};
  for (const name of Object.keys(cases)) {
    const {
      products: [first, second],
      number,
    } = await matchFileName(app.db.read, name);
    found[name] = second ? "ambiguous" : first ? `${first.code} #${number}` : "unknown";
  }
  expect(found).toEqual(cases);
});

test.each([[[6, 5, 4, 3, 2, 1, 0]], [[3, 6, 0, 5, 1, 4, 2]]])(
  "photos arriving as %j end in order, and the highest wait",
  async (arrival) => {
    const { app } = openTestApp();
    const id = await addProduct(app, "Sandalye", { code: "SND-101" });
    for (const number of arrival) await drop(app, [number ? `SND-101_${number}.png` : "SND-101.png", number]);
    expect(await photosOf(app, id)).toEqual(await Promise.all([0, 1, 2, 3, 4].map(idOf)));
    expect(await tray(app)).toMatchObject([
      { name: "SND-101_5.png", reason: "full", products: "Sandalye (SND-101)" },
      { name: "SND-101_6.png", reason: "full" },
    ]);
    const entries = await app.db.read
      .selectFrom("activity")
      .select("label")
      .where("action", "like", "photos.%")
      .execute();
    expect(entries).toEqual([{ label: "7" }]);
  },
);

test("an earlier day's photos never give way, and a full product takes none by hand", async () => {
  const { app, clock } = openTestApp();
  const id = await addProduct(app, "Sandalye", { code: "S" });
  for (const number of [2, 3, 4, 5, 6]) await drop(app, [`S_${number}.png`, number]);
  const before = await photosOf(app, id);
  clock.now += 2 * DAY;
  expect(await drop(app, ["S_1.png", 1])).toEqual(["waiting"]);
  await expect(assignPhotos(app, actor, [(await tray(app))[0]!.id], id)).rejects.toThrow("en fazla 5");
  expect(await photosOf(app, id)).toEqual(before);
  expect(await tray(app)).toHaveLength(1);
});

test("a bad file is named with its cause, and the same photo attaches once", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Sandalye", { code: "S" });
  const huge = await photo("S_3.png", 3);
  truncateSync(huge.path, IMAGE_MAX_BYTES.photo + 1);
  const files = [
    fileOf("S_2.heic", damagedHeic()),
    huge,
    await photo("S.png", 1),
    await photo("S (1).png", 1),
  ];
  expect(await receivePhotos(app, actor, { files })).toEqual([
    { name: "S_2.heic", outcome: "failed", text: expect.stringContaining("bozuk") },
    { name: "S_3.png", outcome: "failed", text: expect.stringContaining("30MB") },
    { name: "S.png", outcome: "attached", text: "Eklendi: Sandalye (S)" },
    { name: "S (1).png", outcome: "repeated", text: "Zaten ekli: Sandalye (S)" },
  ]);
  expect(await photosOf(app, id)).toHaveLength(1);
});

test("waiting photos outlast the sweeper, and are matched again, assigned or discarded", async () => {
  const { app, clock } = openTestApp();
  await drop(app, ["IMG_1.png", 1], ["IMG_1.png", 1], ["IMG_2.png", 2], ["M-1_2.png", 3], ["M-1.png", 4]);
  const sweepTwice = async () => {
    await sweepFiles(app);
    clock.now += 31 * DAY;
    await sweepFiles(app);
    return app.db.read.selectFrom("files").select("id").execute();
  };
  expect(await sweepTwice()).toHaveLength(4);
  expect(await matchTrayAgain(app, actor)).toBe(0);

  const id = await addProduct(app, "Masa", { code: "M-1" });
  expect(await matchTrayAgain(app, actor)).toBe(2);
  const [first, second] = await tray(app);
  expect((await listCandidates(app, first!.name, "masa")).products).toMatchObject([{ id, photoCount: 2 }]);
  await assignPhotos(app, actor, [first!.id], id);
  expect(await photosOf(app, id)).toEqual(await Promise.all([4, 3, 1].map(idOf)));
  await expect(assignPhotos(app, actor, [first!.id], id)).rejects.toThrow("artık beklemiyor");
  expect(await drop(app, ["IMG_1.png", 1])).toEqual(["repeated"]);

  await discardPhotos(app, actor, [second!.id]);
  expect(await tray(app)).toEqual([]);
  expect(await sweepTwice()).toHaveLength(3);
});

test("a photo leaves the product that its name only starts with, once a product has its whole name", async () => {
  const { app } = openTestApp();
  const chair = await addProduct(app, "Sandalye", { code: "SND-101" });
  await drop(
    app,
    ["SND-101.png", 1],
    ["snd-101-2.png", 2],
    ["SND-101_3.png", 3],
    ["Sandalye 4.png", 4],
    ["SND-101-5.png", 5],
  );
  const armchair = await addProduct(app, "Kolçaklı", { code: "SND-101-2" });
  const unrelated = await addProduct(app, "SND 101 3", { code: "SND-101-3" });
  const fourth = await addProduct(app, "Sandalye 4");
  const fifth = await addProduct(app, "Tabure", { code: "SND-101-5" });

  expect(await drop(app, ["SND-101-5.png", 5])).toEqual(["attached"]);
  expect(await matchTrayAgain(app, actor)).toBe(2);
  expect(
    await Promise.all([chair, armchair, unrelated, fourth, fifth].map((id) => photosOf(app, id))),
  ).toEqual(await Promise.all([[1, 3], [2], [], [4], [5]].map((shades) => Promise.all(shades.map(idOf)))));
  expect(await matchTrayAgain(app, actor)).toBe(0);
});

test("a batch takes such photos for its new products, and a full one's wait", async () => {
  const { app } = openTestApp();
  const chair = await addProduct(app, "Sandalye", { code: "S" });
  const full = await addProduct(app, "Dolu", { code: "D" });
  await drop(app, ["S.png", 1], ["S-2.png", 2], ["S-3.png", 3]);
  for (const number of [1, 2, 3, 4, 5]) await drop(app, [`D_${number}.png`, 10 + number]);
  const { draft } = await storedProduct(app, full);
  const writes = [{ draft: { ...draft, code: "S-2", photos: [] } }, { draft: { ...draft, code: "S-3" } }];
  await app.changes.commit(actor, async (change) => {
    await writeBatch(change, { kind: "import", label: "" }, await withClaimedPhotos(change, writes));
    return null;
  });

  expect(await photosOf(app, chair)).toEqual([await idOf(1)]);
  expect(await photosOf(app, full + 1)).toEqual([await idOf(2)]);
  expect(await tray(app)).toMatchObject([{ name: "S-3.png", reason: "full", products: "Dolu (S-3)" }]);

  await undoBatch(app, actor, 1);
  expect(await photosOf(app, chair)).toEqual(await Promise.all([1, 2, 3].map(idOf)));
});

test("a finish of the product may follow its code or name, and anything less sure is only suggested", async () => {
  const { app } = openTestApp();
  const sheet = `Kod;Ad;Renk;Kategori;Fiyat
SND-101;Kavis Sandalye;Siyah, Ceviz, Ceviz Koyu;A;9
SND-102;Kavis Sandalye Kolçaklı;Yeşil;A;9
M-1;Köşe Masası;Ceviz, Siyah;A;9
M-2;Köşe Masası Siyah;;A;9
T-1;Tabure;Ceviz;A;9
T-2;Tabure;Siyah;A;9`;
  await importProducts(app, actor, "liste.csv", Buffer.from(sheet), {});
  const finishes = await app.db.read.selectFrom("finishes").select(["id", "name"]).execute();
  const finishOf = (id?: number | null) => finishes.find((finish) => finish.id === id)?.name;
  const cases = {
    "SND-101 siyah.jpg": "SND-101 Siyah #1",
    "snd101_CEVİZ (3).jpg": "SND-101 Ceviz #3",
    "SND-101 ceviz koyu arka.jpg": "SND-101 Ceviz Koyu #2",
    "kose-masasi-ceviz-on.webp": "M-1 Ceviz #1",
    ["Kavis Sandalye Kolçaklı Yeşil.jpg".normalize("NFD")]: "SND-102 Yeşil #1",
    "SND-1010 siyah.jpg": "none",
    "SND-101 yeşil.jpg": "none",
    "SND-101 siyah 80.jpg": "none",
    "SND-101 siyah minder.jpg": "none",
    "Kavis Sandalye Kolçaklı siyah.jpg": "none",
    "kose-masasi-siyah-on.jpg": "several",
    "tabure ceviz.jpg": "several",
  };
  const found: Record<string, string> = {};
  for (const name of Object.keys(cases)) {
    const { products, number, finishId } = await matchFileName(app.db.read, name);
    found[name] = products[1]
      ? "several"
      : products[0]
        ? `${products[0].code} ${finishOf(finishId)} #${number}`
        : "none";
  }
  expect(found).toEqual(cases);

  expect(await listCandidates(app, "Kavis Sandalye Kolçaklı siyah.jpg", "")).toMatchObject({
    kind: "suggested",
    products: [{ code: "SND-102" }, { code: "SND-101" }],
  });
  expect((await listCandidates(app, "SND-1010 siyah.jpg", "")).kind).toBe("withoutPhoto");

  await drop(app, ["SND-101 siyah.png", 1], ["SND-101.png", 2]);
  const [chair] = (await matchFileName(app.db.read, "SND-101.png")).products;
  const { photos } = (await storedProduct(app, chair!.id)).draft;
  expect(photos.map(({ finishId }) => finishOf(finishId))).toEqual([undefined, "Siyah"]);
});

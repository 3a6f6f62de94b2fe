import { writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { offerFinishes, type Offer } from "~/features/catalogue/finish-offers/commands.server";
import {
  addFinishes,
  deleteFinishes,
  regroupFinishes,
  updateFinish,
} from "~/features/catalogue/finishes/commands.server";
import { finishGroups, finishLabel } from "~/features/catalogue/finishes/finish";
import { findAdminFinish, listFinishes, readLibraryPage } from "~/features/catalogue/finishes/queries.server";
import { finishListForm } from "~/features/catalogue/finishes/schema.server";
import { matchTrayAgain, receivePhotos } from "~/features/import/photos/commands.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { storeImage } from "~/platform/files/images.server";
import { renditionOf } from "~/platform/files/renditions.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

/** Class A comes in Kum and Duman, and class B in Kadife. Both come in either wood. */
async function openWithChair() {
  const { app } = openTestApp();
  const kum = await addFinish(app, "Kumaş", "Kum");
  const duman = await addFinish(app, "Kumaş", "Duman");
  const kadife = await addFinish(app, "Kumaş", "Kadife");
  const oak = await addFinish(app, "Ahşap", "Meşe");
  const walnut = await addFinish(app, "Ahşap", "Ceviz");
  const chair = await addProduct(app, "Sandalye", {
    code: "S",
    finishIds: [oak, walnut],
    axes: ["Sınıf"],
    variants: [
      variant(["A"], 100_00, { finishIds: [kum, duman] }),
      variant(["B"], 200_00, { finishIds: [kadife] }),
    ],
  });
  return { app, chair, kum, duman, kadife, oak, walnut };
}

async function offered(app: App, productId: number) {
  const { finishIds, variants } = (await storedProduct(app, productId)).draft;
  const own = (await listFinishes(app.db.read)).filter(({ id }) => finishIds.includes(id));
  return (variants.length > 0 ? variants : [{ finishIds: [] }]).map((each) =>
    finishGroups(own, each.finishIds)
      .flatMap(({ finishes }) => finishes.map(({ name }) => name))
      .join(),
  );
}

function offer(app: App, ids: number[], mode: Offer["mode"], chosen: Partial<Offer>) {
  return offerFinishes(app, actor, ids, { mode, finishIds: [], groups: [], ...chosen });
}

async function moveTo(app: App, id: number, group: string) {
  const finish = (await findAdminFinish(app.db.read, id))!;
  return updateFinish(app, actor, id, finish.version, { ...finish, group });
}

async function photoFile(name: string, shade: number) {
  const file = path.join(tempFolder(), "upload");
  const background = { r: shade, g: 0, b: 0 };
  writeFileSync(
    file,
    await sharp({ create: { width: 40, height: 30, channels: 3, background } })
      .png()
      .toBuffer(),
  );
  return { input: "upload", name, path: file };
}

test("nothing done to a finish gives a variant finishes that it was not sold in", async () => {
  const { app, chair, kum, duman, kadife, oak } = await openWithChair();
  const stool = await addProduct(app, "Tabure", { finishIds: [kadife] });
  const classB = "Sandalye (S): B";
  await expect(deleteFinishes(app, actor, [kadife])).rejects.toThrow(classB);
  await expect(deleteFinishes(app, actor, [kum, duman])).rejects.toThrow("Sandalye (S): A");
  await expect(offer(app, [stool, chair], "take", { finishIds: [kadife] })).rejects.toThrow(classB);
  await expect(offer(app, [chair], "take", { groups: ["Kumaş"] })).rejects.toThrow("A, B");
  await expect(moveTo(app, kadife, "Kadifeler")).rejects.toThrow("A, B");
  // Class B would gain Kum, as the only one of its new group.
  await expect(moveTo(app, kum, "")).rejects.toThrow(classB);
  await expect(regroupFinishes(app, actor, [oak], "kumaş")).rejects.toThrow("A, B");
  expect(await offered(app, chair)).toEqual(["Kum,Duman,Meşe,Ceviz", "Kadife,Meşe,Ceviz"]);
  expect(await offered(app, stool)).toEqual(["Kadife"]);

  await regroupFinishes(app, actor, [kum, duman, kadife], "Döşeme");
  await moveTo(app, kadife, "DÖŞEME");
  await deleteFinishes(app, actor, [kum, oak]);
  expect(await offered(app, chair)).toEqual(["Duman,Ceviz", "Kadife,Ceviz"]);
  expect((await listFinishes(app.db.read)).filter(({ group }) => group).map(finishLabel)).toEqual([
    "Döşeme: Duman",
    "Döşeme: Kadife",
    "Ahşap: Ceviz",
  ]);
});

test("a group is given to products and taken from them, with their photos kept", async () => {
  const { app, chair, kum, oak } = await openWithChair();
  const { id: fileId } = await storeImage(app, (await photoFile("", 1)).path, "photo");
  const stool = await addProduct(app, "Tabure", { finishIds: [oak], photos: [{ fileId, finishId: oak }] });
  await addFinish(app, "Kumaş", "Keten");
  expect(await offer(app, [chair, stool], "give", { groups: ["Kumaş"] })).toEqual({
    changed: 2,
    narrowed: 1,
  });
  expect(await offer(app, [chair, stool], "give", { groups: ["Kumaş"] })).toEqual({
    changed: 0,
    narrowed: 0,
  });
  await offer(app, [chair, stool], "take", { groups: ["Ahşap"], finishIds: [kum] });
  expect(await offered(app, chair)).toEqual(["Duman", "Kadife"]);
  expect(await offered(app, stool)).toEqual(["Duman,Kadife,Keten"]);
  expect((await storedProduct(app, stool)).draft.photos).toEqual([{ fileId, finishId: null }]);
  await expect(offer(app, [stool], "give", { groups: ["Metal"] })).rejects.toThrow("silinmiş");
});

test("a group holds no namesakes, and takes a new spelling only as a whole", async () => {
  const { app, oak, walnut } = await openWithChair();
  const top = await addFinish(app, "Tabla", "CEVİZ");
  await expect(regroupFinishes(app, actor, [top], "Ahşap")).rejects.toThrow("iki renk");
  await expect(regroupFinishes(app, actor, [top, walnut], "Yeni")).rejects.toThrow("iki renk");
  await regroupFinishes(app, actor, [oak], "AHŞAP");
  expect((await findAdminFinish(app.db.read, oak))?.group).toBe("Ahşap");
  await regroupFinishes(app, actor, [oak, walnut], "AHŞAP");
  expect((await findAdminFinish(app.db.read, oak))?.group).toBe("AHŞAP");
});

test("many finishes are added at once, and found again among pages", async () => {
  const { app } = await openWithChair();
  const { id } = await storeImage(app, (await photoFile("", 1)).path, "photo");
  const names = ["kum", "Mat Siyah", ...Array.from({ length: 100 }, (_, n) => `VL-${n}`), "vl-0"];
  const list = { group: "kumas", names, photos: [{ id, name: "duman" }] };
  expect(await addFinishes(app, actor, list)).toEqual({ added: 101, pictured: 1, known: 1 });
  expect(await addFinishes(app, actor, list)).toEqual({ added: 0, pictured: 0, known: 103 });

  const page = async (query: string) =>
    (await readLibraryPage(app.db.read, new URLSearchParams(query))).finishes;
  expect(await page("search=duman")).toMatchObject([{ group: "Kumaş", name: "Duman", imageId: id }]);
  expect((await page("page=3")).slice(-3).map(finishLabel)).toEqual([
    "Kumaş: VL-99",
    "Ahşap: Meşe",
    "Ahşap: Ceviz",
  ]);
  expect(await page("group=Ahşap&page=2")).toHaveLength(2);
});

test.each([
  [{ group: "A:B", names: "Kum" }, "Grup adında"],
  [{ group: "A|B", names: "Kum" }, "Grup adında"],
  [{ group: "g".repeat(41), names: "Kum" }, "40"],
  [{ names: "Kum\nA|B" }, "“A|B”"],
  [{ names: "a\n".repeat(201) }, "200"],
  [{ names: " " }, "En az bir ad"],
  [
    {
      photos: [
        { id: "1", name: "Kum" },
        { id: "2", name: "KUM" },
      ],
    },
    "başka bir fotoğraf",
  ],
])("a list of finishes is refused with its cause (%#)", (fields, cause) => {
  expect(finishListForm().schema.safeParse(fields).error?.issues[0]?.message).toContain(cause);
});

test("a swatch photo is served small, and outlives the sweeper while its finish does", async () => {
  const { app, clock } = openTestApp();
  const picture = await storeImage(app, "database/sample/photos/kafe-genis.webp", "photo");
  await addFinishes(app, actor, { group: "", names: [], photos: [{ id: picture.id, name: "Desen" }] });
  const sweepTwice = async () => {
    await sweepFiles(app);
    clock.now += 40 * DAY;
    await sweepFiles(app);
    return app.db.read.selectFrom("files").select("id").execute();
  };
  expect(await sweepTwice()).toHaveLength(1);
  const finish = (await listFinishes(app.db.read)).at(-1);
  expect(finish?.photo).toBe(`/uploads/${picture.id}/160.webp`);
  expect(((await renditionOf(app, picture, 160)) as Buffer).length).toBeLessThan(8000);
  await deleteFinishes(app, actor, [finish!.id]);
  expect(await sweepTwice()).toEqual([]);
});

test("a file named by a variant's code becomes that variant's photo", async () => {
  const { app } = openTestApp();
  const drop = async (name: string, shade: number) =>
    (await receivePhotos(app, actor, { files: [await photoFile(name, shade)] }))[0]!;
  expect((await drop("ms-10-b.JPG", 10)).outcome).toBe("waiting");
  const table = await addTable(app);
  const photos = async () => {
    const { draft } = await storedProduct(app, table);
    return {
      own: draft.photos.map(({ fileId }) => fileId),
      variants: draft.variants.map(({ photoId }) => photoId),
    };
  };
  expect(await matchTrayAgain(app, actor)).toBe(1);
  const [cover] = (await photos()).own;
  expect(await photos()).toEqual({ own: [expect.any(String)], variants: [null, cover, null] });
  expect((await drop("MS-10-B.jpg", 10)).outcome).toBe("repeated");

  await editVariant(app, table, "MS-10-C", { code: "MS-10/2" });
  expect((await drop("MS-10-2.jpg", 20)).text).toBe("Eklendi: Kare Masa (MS-10/2)");
  const before = await photos();
  expect(before.own).toEqual([cover]);
  expect((await drop("MS-10-2.jpg", 30)).text).toContain("yerine");
  expect((await photos()).variants[2]).not.toBe(before.variants[2]);

  await drop("MS-10.jpg", 40);
  expect((await photos()).own).toEqual([expect.any(String), cover]);
});

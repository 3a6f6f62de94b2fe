import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { suggestProducts } from "~/features/catalogue/listing/listing.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import type { App } from "~/platform/app.server";
import { storeImage } from "~/platform/files/images.server";
import { addProduct, editProduct, listedNames, listing, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { tempFolder } from "../support/folders";
import { FORMATS } from "../support/format-fixture";
import { plainPng } from "../support/images";
import { databaseFile } from "../support/traffic";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

const pageOf = async (app: App, query = "", slug = "kare-masa") =>
  (await findPublicProduct(app, slug, new URLSearchParams(query)))!;
const search = async (app: App, text: string) =>
  (await listing(app, new URLSearchParams({ search: text }).toString())).products;

async function addPhoto(app: App, shade: number) {
  const file = path.join(tempFolder(), "photo.png");
  writeFileSync(file, await plainPng(shade));
  return (await storeImage(app, file, "photo")).id;
}

describe("the product page", () => {
  test("price, code, stock, lead time, measures and photo follow the variant, and so does a card", async () => {
    const { app } = openTestApp();
    const [cover, marble] = [await addPhoto(app, 10), await addPhoto(app, 200)];
    const photos = [{ fileId: cover, finishId: null }];
    const id = await addTable(app, { leadTimeDays: 10, widthCm: 70, heightCm: 75, photos });
    const own = { discountPriceKurus: 17_000_00, stock: 0, leadTimeDays: 30, widthCm: 80, photoId: marble };
    await editVariant(app, id, "MS-10-C", own);

    expect(await pageOf(app)).toMatchObject({
      code: "MS-10-A",
      grossKurus: 4290_00,
      leadTimeDays: 10,
      photos: [{ picture: { id: cover } }],
    });
    const shown = {
      code: "MS-10-C",
      price: { netKurus: 17_000_00, wasKurus: 18_500_00 },
      availability: "madeToOrder",
      cover: { id: marble },
    };
    const page = await pageOf(app, "variant=ms-10-c");
    expect(page).toMatchObject({ ...shown, grossKurus: 18_700_00, stock: 0, variants: { photoIndex: 0 } });
    expect(page.photos.map(({ picture }) => picture.id)).toEqual([marble, cover]);
    expect(page.specifications.map(([, value]) => value)).toEqual(["80 cm", "75 cm", "30 iş günü"]);
    expect(await search(app, "mermer")).toMatchObject([shown]);
  });

  test("a value leads to the nearest variant that has it, and says what else changes", async () => {
    const { app } = openTestApp();
    const made = ["70 Werzalit", "80 Werzalit", "90 Werzalit", "70 Mermer", "90 Mermer", "120 Mermer"];
    await addTable(app, { variants: made.map((code) => variant(code.split(" "), 100_00, { code })) });
    const leadsTo = async (code: string) =>
      (await pageOf(app, `variant=${code}`)).variants!.axes.map(({ values }) =>
        values.map((value) => value.code + (value.changes && ` (${value.changes})`)),
      );
    expect(await leadsTo("120 Mermer")).toEqual([
      ["70 Mermer", "80 Werzalit (Werzalit)", "90 Mermer", "120 Mermer"],
      ["90 Werzalit (90)", "120 Mermer"],
    ]);
  });

  test("an unknown or withdrawn variant is said to be gone, and no other takes its place", async () => {
    const { app } = openTestApp();
    const id = await addTable(app, { quantityBreaks: [{ from: 10, percent: 5 }] });
    await editVariant(app, id, "MS-10-C", { active: false });
    for (const code of ["MS-10-C", "yok"]) {
      expect(await pageOf(app, `variant=${code}`)).toMatchObject({
        isVariantGone: true,
        code: "MS-10",
        price: { netKurus: 3900_00, isStarting: true },
        variants: { chosen: null, axes: [{ chosen: null }, { chosen: null }] },
        breaks: [],
      });
    }
    expect((await pageOf(app, "variant=MS-10")).isVariantGone).toBe(false);
    await editProduct(app, id, { variants: [] });
    expect(await pageOf(app, "variant=MS-10-A")).toMatchObject({ isVariantGone: true, variants: null });
  });

  test("a variant narrows its group, and a link to a fabric opens a variant that comes in it", async () => {
    const { app } = openTestApp();
    const [linen, velvet] = [await addFinish(app, "Kumaş", "Keten"), await addFinish(app, "Kumaş", "Kadife")];
    await addTable(app, {
      axes: ["Sınıf"],
      finishIds: [1],
      variants: [
        variant(["A"], 100_00, { code: "A", finishIds: [linen] }),
        variant(["B"], 150_00, { code: "B", finishIds: [velvet] }),
      ],
    });
    const offered = async (query: string) => {
      const { code, finishGroups } = await pageOf(app, query);
      return [code, ...finishGroups.flatMap(({ finishes }) => finishes.map(({ name }) => name))];
    };
    expect(await offered("")).toEqual(["A", "Doğal", "Keten"]);
    expect(await offered("finish=dogal&finish=kadife")).toEqual(["B", "Doğal", "Kadife"]);
    expect(await offered("variant=A&finish=kadife")).toEqual(["A", "Doğal", "Keten"]);
  });

  test("the table of breaks starts at the smallest order, and leaves out what a campaign beats", async () => {
    const { app } = openTestApp();
    const quantityBreaks = [
      { from: 20, percent: 5 },
      { from: 50, priceKurus: 2150_00 },
    ];
    const id = await addProduct(app, "Sandalye", { priceKurus: 2500_00, minQuantity: 4, quantityBreaks });
    const table = async () => (await pageOf(app, "", "sandalye")).breaks.map((row) => row.join(" "));
    expect(await table()).toEqual(["4–19 adet ₺2.500", "20–49 adet ₺2.375", "50 adet ve üzeri ₺2.150"]);
    await editProduct(app, id, { minQuantity: 24 });
    expect(await table()).toEqual(["24–49 adet ₺2.375", "50 adet ve üzeri ₺2.150"]);
    await addCampaign(app, { percent: 10 });
    expect(await table()).toEqual(["24–49 adet ₺2.250", "50 adet ve üzeri ₺2.150"]);
  });

  test("no data holds a cost, an inactive variant or a hidden price", async () => {
    const { app } = openTestApp();
    const id = await addTable(app, {
      variants: [
        variant(["90x90", "Cam"], 9876_00, { costKurus: 1357_00 }),
        variant(["70x70", "Cam"], 8765_00, { quantityBreaks: [{ from: 5, priceKurus: 7654_00 }] }),
        variant(["80x80", "Taslak"], 6543_00, { active: false }),
      ],
    });
    const everything = async () =>
      JSON.stringify([
        await pageOf(app),
        await pageOf(app, "variant=MS-10-90X90-CAM"),
        await pageOf(app, "variant=MS-10-80X80-TASLAK"),
        await search(app, "70x70"),
        await suggestProducts(app, "cam", 5),
      ]);
    expect(await everything()).toContain("7.654");
    expect(await everything()).not.toMatch(/135700|cost|taslak|80x80|654300/i);
    await editProduct(app, id, { priceHidden: true });
    expect(await everything()).not.toMatch(/987600|876500|765400|₺|Kurus":\d/);
    expect((await pageOf(app)).code).toBe("MS-10-90X90-CAM");
  });
});

describe("lists", () => {
  test("a card leads to the page only when there is something to choose, and holds four swatches", async () => {
    const { app } = openTestApp();
    const fabrics: number[] = [];
    for (let nth = 1; nth <= 6; nth++) fabrics.push(await addFinish(app, "Kumaş", `Keten ${nth}`));
    await addTable(app);
    await addProduct(app, "Berjer", { finishIds: fabrics });
    await addProduct(app, "Puf", { finishIds: [1, 2, fabrics[0]!] });
    await addProduct(app, "Raf", { axes: ["Ölçü"], variants: [variant(["60"], 100_00)] });
    const { products } = await listing(app, "");
    expect(products.map((card) => [card.name, card.hasChoices, card.price?.isStarting])).toEqual([
      ["Berjer", true, undefined],
      ["Kare Masa", true, true],
      ["Puf", undefined, undefined],
      ["Raf", undefined, undefined],
    ]);
    expect([products[0]!.finishes.length, products[0]!.moreFinishes]).toEqual([4, 2]);
  });

  test("finishes of one group are alternatives, and those of two groups must both be offered", async () => {
    const { app } = openTestApp();
    const [oak, linen] = [await addFinish(app, "Ahşap", "Meşe"), await addFinish(app, "Kumaş", "Keten")];
    const velvet = await addFinish(app, "Kumaş", "Kadife");
    await addProduct(app, "Berjer", { finishIds: [oak, linen] });
    await addProduct(app, "Puf", { finishIds: [velvet] });
    expect(await listedNames(app, "finish=keten&finish=kadife")).toEqual(["Berjer", "Puf"]);
    const { products, groups } = await listing(app, "finish=mese&finish=keten&finish=kadife");
    expect(products).toMatchObject([{ name: "Berjer", choice: "?finish=mese&finish=keten" }]);
    expect(groups).toMatchObject([
      { title: "Ahşap", options: [{ label: "Meşe", total: 1 }] },
      { title: "Kumaş", options: [{ total: 1 }, { label: "Kadife", total: 0 }] },
    ]);
  });
});

describe("search", () => {
  test("it opens a product on the cheapest variant that fits best", async () => {
    const { app } = openTestApp();
    const id = await addTable(app);
    await editVariant(app, id, "MS-10-A", { options: ["100 x 70", "Krem"] });
    await editProduct(app, id, { material: "Krom" });
    const size = ["?variant=MS-10-B", 6800_00, true];
    const marble = ["?variant=MS-10-C", 18_500_00, undefined];
    const none = [undefined, 3900_00, true];
    const cases = {
      "80x80": size,
      "80 x 80": size,
      "80×80": size,
      "80*80 cm masa": size,
      "80 x": size,
      mermer: marble,
      mermre: marble,
      "80x80 mermer masa": marble,
      "ms-10-c": marble,
      ms10c: marble,
      "100x70": ["?variant=MS-10-A", 3900_00, undefined],
      "MS-10": none,
      masa: none,
      krom: none,
    };
    for (const [text, expected] of Object.entries(cases)) {
      const cards = [...(await search(app, text)), ...(await suggestProducts(app, text, 5))];
      const found = cards.map(({ choice, price }) => [choice, price?.netKurus, price?.isStarting]);
      expect(found, text).toEqual([expected, expected]);
    }
    expect(await search(app, "80x120")).toEqual([]);
  });

  test("one fabric of many is taken only when it is named in full", async () => {
    const { app } = openTestApp();
    const finishIds = [
      await addFinish(app, "Kumaş", "Kadife 101"),
      await addFinish(app, "Kumaş", "Kadife 102"),
    ];
    await addProduct(app, "Berjer", { code: "BRJ-101", finishIds });
    const choiceFor = async (text: string) => (await search(app, text)).map(({ choice }) => choice);
    expect([await choiceFor("kadife"), await choiceFor("BRJ-101")]).toEqual([[undefined], [undefined]]);
    expect(await choiceFor("kadife 102 berjer")).toEqual(["?finish=kadife-102"]);
  });

  test("only active variants count, and their prices leave the words alone", async () => {
    const { app } = openTestApp();
    const id = await addTable(app);
    const stamp = () => app.db.read.selectFrom("searchStamp").selectAll().execute();
    const before = await stamp();
    await editVariant(app, id, "MS-10-A", { priceKurus: 4000_00, stock: 3 });
    expect(await stamp()).toEqual(before);
    await editVariant(app, id, "MS-10-C", { active: false });
    expect([await search(app, "mermer"), await search(app, "ms10c")]).toEqual([[], []]);
  });

  test("a size in a name that 0.1.0 indexed is found however it is typed", async () => {
    const dataDir = tempFolder();
    cpSync(path.join(FORMATS, "0.1.0"), dataDir, { recursive: true });
    const old = new Sqlite(databaseFile(dataDir));
    old.exec(`update products set name = 'Relax 85 X 125', material = 'Cam, 45×55'
      where id = (select min(id) from products where active)`);
    old.close();
    const { app } = openTestApp(dataDir);
    for (const text of ["85x125", "85 x 125", "45×55"])
      expect(await search(app, text), text).toMatchObject([{ name: "Relax 85 X 125" }]);
  });
});

test("a filtered card has the price of its fabric's class, and a withdrawn class takes its fabrics along", async () => {
  const { app } = openTestApp();
  const [linen, velvet] = [await addFinish(app, "Kumaş", "Keten"), await addFinish(app, "Kumaş", "Kadife")];
  const id = await addProduct(app, "Koltuk", {
    axes: ["Sınıf"],
    variants: [
      variant(["A"], 6000_00, { code: "K-A", finishIds: [linen] }),
      variant(["B"], 9000_00, { code: "K-B", finishIds: [velvet] }),
    ],
  });
  const card = { code: "K-B", price: { netKurus: 9000_00 }, choice: "?variant=K-B&finish=kadife" };
  expect((await listing(app, { finish: "kadife" })).products).toMatchObject([card]);
  expect(await search(app, "kadife koltuk")).toMatchObject([card]);

  await editVariant(app, id, "K-B", { active: false });
  expect(await listing(app)).toMatchObject({ products: [{ finishes: [{ name: "Keten" }] }] });
  expect(await listing(app, { finish: "keten" })).toMatchObject({
    groups: [{ options: [{ value: "keten", total: 1 }] }],
  });
  expect(await listedNames(app, { finish: "kadife" })).toEqual([]);
});

import { expect, test } from "vitest";
import { setCategoryActive } from "~/features/catalogue/categories/commands.server";
import { writeCollection } from "~/features/catalogue/collections/writes.server";
import { findPublicCategory } from "~/features/catalogue/listing/categories.server";
import { listQuery } from "~/features/catalogue/listing/list-state";
import { listPublicProducts, type Listing } from "~/features/catalogue/listing/listing.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { BLANK_DRAFT, type ProductDraft } from "~/features/catalogue/products/product";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { getFilterSpecifications } from "~/features/catalogue/search/specification-index.server";
import type { SpecificationKind } from "~/features/catalogue/specifications/specification";
import { writeSpecification } from "~/features/catalogue/specifications/writes.server";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import {
  actor,
  addCategory,
  addProduct,
  editProduct,
  listedNames,
  listing,
  openTestApp,
  optionCounts,
} from "../support/app";
import { variant } from "../support/variants";

function write(app: App, work: (change: Change) => Promise<unknown>) {
  return app.changes.commit(actor, async (change) => {
    await work(change);
    return { action: "products.updated", label: "" };
  });
}

/** The nth gets id n. */
function define(app: App, kinds: Record<string, SpecificationKind>, isFilter = true) {
  return write(app, async (change) => {
    for (const [name, kind] of Object.entries(kinds))
      await writeSpecification(change, { name, kind, unit: "devir", isFilter });
  });
}

const having = (...values: (string | string[])[]): Partial<ProductDraft> => ({
  specifications: values.flatMap((own, nth) =>
    [own].flat().flatMap((value) => (value ? { specificationId: nth + 1, value } : [])),
  ),
});
const titlesOf = ({ groups }: Listing) => groups.map(({ title }) => title);
const namesOf = ({ products }: Listing) => products.map(({ name }) => name);
const categoryList = async (app: App, slug: string, query = "") =>
  listPublicProducts(app, new URLSearchParams(query), (await findPublicCategory(app, slug))!);

async function openSpecified() {
  const { app } = openTestApp();
  await define(app, { Yanmazlık: "choice", Alan: "choices", Demonte: "yesNo", Martindale: "number" });
  await define(app, { Koli: "choice" }, false);
  const id = await addProduct(app, "A", having("BS 5852", ["Otel", "Kafe"], "1", "45000", "Tekli"));
  await addProduct(app, "B", having("EN 1021", ["Otel"], "0", "100000", "İkili"));
  await addProduct(app, "C", having("", ["Otel", "Bar"], "1", "1.125"));
  await addProduct(app, "Taslak", { ...having("Gizli", [], "1", "900000"), active: false });
  return { app, id };
}

async function openTree() {
  const { app } = openTestApp();
  const outdoor = await addCategory(app, "Dış Mekân");
  const seats = await addCategory(app, "Oturma", { parentId: outdoor });
  const loungers = await addCategory(app, "Şezlonglar", { parentId: seats });
  const shades = await addCategory(app, "Gölgelik", { parentId: outdoor });
  const indoor = await addCategory(app, "Salon");
  const ids = [
    await addProduct(app, "A", { categoryId: loungers }),
    await addProduct(app, "B", { categoryId: indoor }),
    await addProduct(app, "C", { categoryId: shades, otherCategoryIds: [outdoor] }),
    await addProduct(app, "D", { categoryId: seats }),
  ];
  return { app, ids, outdoor, seats };
}

test("a specification's choices are alternatives, and every specification must match", async () => {
  const { app } = await openSpecified();
  expect(await listedNames(app, "spec.alan=Kafe&spec.alan=Bar")).toEqual(["A", "C"]);
  expect(await listedNames(app, "spec.demonte=1")).toEqual(["A", "C"]);
  const listed = await listing(app, "spec.yanmazlik=bs+5852&spec.alan=Otel&spec.koli=İkili&spec.yok=1&x=y");
  expect(namesOf(listed)).toEqual(["A"]);
  expect(String(listQuery(listed.state))).toBe("spec.yanmazlik=BS+5852&spec.alan=Otel");
  expect(optionCounts(listed, "spec.yanmazlik")).toEqual({ "BS 5852": 1, "EN 1021": 1 });
  expect(listed.chips.map(({ label }) => label)).toEqual(["Yanmazlık: BS 5852", "Alan: Otel"]);

  const gone = await listing(app, "spec.yanmazlik=M1");
  expect([gone.products, optionCounts(gone, "spec.yanmazlik").M1]).toEqual([[], 0]);
  const tooMany = Array.from({ length: 101 }, (_, nth) => `spec.alan=${nth}`).join("&");
  await expect(listing(app, tooMany)).rejects.toBeDefined();
});

test("a list offers only what tells its products apart, and nothing of an inactive product", async () => {
  const { app } = await openSpecified();
  const whole = await listing(app, "open=spec.martindale");
  expect(titlesOf(whole)).toEqual(["Özellik", "Yanmazlık", "Alan", "Martindale"]);
  expect(whole.groups[3]!.ranges).toMatchObject([{ bounds: ["1,125", "100.000"], unit: "devir" }]);
  expect(JSON.stringify(whole)).not.toContain("Gizli");
  expect(titlesOf(await listing(app, "spec.alan=Bar"))).toEqual(["Alan"]);
});

test("a range takes Turkish numbers, in either order, and says what it could not read", async () => {
  const { app } = await openSpecified();
  const range = (min: string, max = "") =>
    listing(app, { "spec.martindale.min": min, "spec.martindale.max": max });
  expect(namesOf(await range("45.000"))).toEqual(["A", "B"]);
  expect(namesOf(await range("", "1,125 devir"))).toEqual(["C"]);
  expect(namesOf(await range("100001"))).toEqual([]);

  const reversed = await range("50.000", "2");
  expect(namesOf(reversed)).toEqual(["A"]);
  expect(String(listQuery(reversed.state))).toBe("spec.martindale.min=2&spec.martindale.max=50.000");

  const mistyped = await range("çok", "45000");
  expect(namesOf(mistyped)).toEqual(["A", "C"]);
  expect(mistyped.problems).toEqual([
    { name: "spec.martindale.min", message: expect.stringContaining("“çok”") as string },
  ]);
});

test("the values are read again after they change, and not after a change of price", async () => {
  const { app, id } = await openSpecified();
  const read = async () => (await getFilterSpecifications(app))[0]!.ids;
  const first = await read();
  await editProduct(app, id, { priceKurus: 123_00 });
  expect(await read()).toBe(first);
  await editProduct(app, id, having("EN 1021"));
  expect(await listedNames(app, "spec.yanmazlik=EN+1021")).toEqual(["A", "B"]);
});

test("one active variant must be within all the dimensions, and the card opens on it", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa", {
    heightCm: 75,
    axes: ["Ölçü"],
    variants: [
      variant(["Küçük"], 100_00, { code: "M-1", widthCm: 60, depthCm: 120 }),
      variant(["Orta"], 200_00, { code: "M-2", widthCm: 120, depthCm: 60 }),
      variant(["Büyük"], 300_00, { code: "M-3", widthCm: 120, depthCm: 120, active: false }),
    ],
  });
  await addProduct(app, "Puf", { widthCm: 52.3 });
  await addProduct(app, "Raf");
  expect((await listing(app)).groups).toEqual([
    { key: "measures", title: "Ölçüler", options: [], fold: "closed" },
  ]);
  expect(await listedNames(app, "width_cm.min=100&depth_cm.min=100")).toEqual([]);
  expect(await listedNames(app, "width_cm.max=52,3")).toEqual(["Puf"]);
  expect((await listing(app, "width_cm.min=100&height_cm.max=75&search=küçük")).products).toMatchObject([
    { choice: "?variant=M-2", price: { netKurus: 200_00 } },
  ]);
});

test("categories open down along what is chosen, and the deepest choice narrows the list", async () => {
  const { app, seats } = await openTree();
  expect(optionCounts(await listing(app), "category")).toEqual({ "dis-mekan": 3, salon: 1 });
  const listed = await listing(app, "category=dis-mekan&category=oturma");
  expect(namesOf(listed)).toEqual(["A", "D"]);
  expect(Object.fromEntries(listed.groups[0]!.options.map(({ value, depth = 0 }) => [value, depth]))).toEqual(
    {
      "dis-mekan": 0,
      oturma: 1,
      sezlonglar: 2,
      golgelik: 1,
      salon: 0,
    },
  );

  expect(optionCounts(await categoryList(app, "dis-mekan"), "category")).toEqual({ oturma: 2, golgelik: 1 });
  expect(namesOf(await categoryList(app, "dis-mekan", "category=golgelik&category=salon"))).toEqual(["C"]);
  await setCategoryActive(app, actor, seats, false);
  expect(optionCounts(await categoryList(app, "dis-mekan"), "category")).toEqual({ golgelik: 1 });
});

test("a long group is folded, and its pages reach every option and keep the chosen ones", async () => {
  const { app } = openTestApp();
  await define(app, { Desen: "choices" });
  const patterns = Array.from({ length: 120 }, (_, nth) => `Desen ${nth + 1}`);
  const drafts = [0, 30, 60, 90].map((from) => ({
    ...BLANK_DRAFT,
    name: `Koltuk ${from}`,
    ...having(patterns.slice(from, from + 30)),
  }));
  await write(app, (change) =>
    writeProducts(
      change,
      drafts.map((draft) => ({ draft })),
    ),
  );
  const shown = async (query: string) => Object.keys(optionCounts(await listing(app, query), "spec.desen"));
  expect((await listing(app)).groups).toMatchObject([{ fold: "closed", options: [] }]);
  expect(await shown("spec.desen=Desen+7")).toEqual(["Desen 7"]);
  expect(await shown("open=spec.desen")).toEqual(patterns.slice(0, 100));
  expect(await shown("open=spec.desen_9&spec.desen=Desen+7")).toEqual(["Desen 7", ...patterns.slice(100)]);
});

test("a category's hand order is its default sort, beside the others", async () => {
  const { app, ids, outdoor } = await openTree();
  const place = (productId: number, position: number) =>
    write(app, ({ tx }) =>
      tx.insertInto("categoryPlaces").values({ categoryId: outdoor, productId, position }).execute(),
    );
  await place(ids[1]!, 0);
  expect((await categoryList(app, "dis-mekan", "sort=recommended")).state.sort).toBe("name");
  await place(ids[3]!, 1);
  expect(namesOf(await categoryList(app, "dis-mekan"))).toEqual(["D", "A", "C"]);
  const byName = await categoryList(app, "dis-mekan", "sort=name");
  expect([namesOf(byName), String(listQuery(byName.state))]).toEqual([["A", "C", "D"], "sort=name"]);
  expect(namesOf(await categoryList(app, "oturma"))).toEqual(["A", "D"]);
});

test("similar products come from the nearest branch", async () => {
  const { app } = await openTree();
  expect((await findPublicProduct(app, "a"))?.similar.map(({ name }) => name)).toEqual(["D", "C", "B"]);
});

test("a search ranks a name before a collection or a category above, and those before a specification", async () => {
  const { app } = openTestApp();
  await define(app, { Alan: "choice", Martindale: "number" });
  await write(app, (change) => writeCollection(change, { name: "Lobi", description: "", imageId: null }));
  const categoryId = await addCategory(app, "Puflar", { parentId: await addCategory(app, "Lobi") });
  const other = await addCategory(app, "Masalar");
  await addProduct(app, "A", { ...having("Lobi", "45000"), categoryId: other });
  await addProduct(app, "B", { collectionId: 1, categoryId: other });
  await addProduct(app, "C", { categoryId });
  await addProduct(app, "Lobi Koltuğu");
  expect(await listedNames(app, "search=lobi")).toEqual(["Lobi Koltuğu", "B", "C", "A"]);
  for (const search of ["martindale 45000", "45.000"])
    expect(await listedNames(app, { search })).toEqual(["A"]);
});

import { expect, test } from "vitest";
import { addCategory } from "~/features/catalogue/categories/writes.server";
import { listCollections } from "~/features/catalogue/collections/queries.server";
import { writeCollection } from "~/features/catalogue/collections/writes.server";
import { BLANK_DRAFT, type ProductDraft } from "~/features/catalogue/products/product";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { emptyCollection } from "~/features/catalogue/products/writes.server";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { writeSpecification } from "~/features/catalogue/specifications/writes.server";
import { UNDO_DAYS } from "~/features/import/undo/batch";
import { previewUndo, undoBatch } from "~/features/import/undo/commands.server";
import { readChoices } from "~/features/import/undo/contents.server";
import { findBatchPage } from "~/features/import/undo/queries.server";
import { writeBatch } from "~/features/import/undo/writes.server";
import { DAY } from "~/lib/dates";
import type { Change } from "~/platform/changes.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { addCampaign } from "../support/campaigns";

function openShop() {
  const { app, clock } = openTestApp();
  const write = async <Result>(work: (change: Change) => Promise<Result>) => {
    const { result } = await app.changes.commit(actor, async (change) => ({
      action: "products.imported" as const,
      subjectId: null,
      label: "Liste",
      result: await work(change),
    }));
    return result;
  };
  /** Writes the product with this id, or a new one, and remembers the records that `work` creates. */
  const batch = (id: number, work: (change: Change) => Promise<Partial<ProductDraft>>) =>
    write(async (change) => {
      const before = await readChoices(change.tx);
      const existing = (await findStoredProduct(change.tx, id)) ?? undefined;
      const draft = { ...(existing?.draft ?? { ...BLANK_DRAFT, name: "Yeni" }), ...(await work(change)) };
      return writeBatch(change, { kind: "import", label: "Liste" }, [{ draft, existing }], before);
    });
  const draftOf = async (id: number) => (await storedProduct(app, id)).draft;
  const leftOf = async (id: number) =>
    (await findBatchPage(app.db.read, id, 1))!.items.map(({ name, notes }) => `${name} | ${notes.join()}`);
  return { app, clock, write, batch, draftOf, leftOf };
}

const specify = (change: Change, name: string) =>
  writeSpecification(change, { name, kind: "choice", unit: "", isFilter: false });
const collect = (change: Change, name: string) =>
  writeCollection(change, { name, description: "", imageId: null });
const values = (byId: Record<number, string>) =>
  Object.entries(byId).map(([id, value]) => ({ specificationId: Number(id), value }));

async function structure(change: Change) {
  const top = await addCategory(change, { name: "Dış Mekân" });
  const middle = await addCategory(change, { name: "Oturma", parentId: top });
  return {
    categoryId: await addCategory(change, { name: "Sandalyeler", parentId: middle }),
    otherCategoryIds: [await addCategory(change, { name: "Teras", parentId: top })],
    collectionId: await collect(change, "Ege"),
    specifications: values({ [await specify(change, "İskelet")]: "Metal" }),
  };
}

test("restores a product's links, and removes the tree, the collection and the specification that came with them", async () => {
  const { app, batch, draftOf } = openShop();
  await addProduct(app, "Masa");
  const before = [await draftOf(1), await readChoices(app.db.read)];
  const id = await batch(1, structure);

  expect((await previewUndo(app, id)).alone.effects).toEqual(
    expect.arrayContaining([
      "Teknik özellikler: 1 üründe eski hâline döner.",
      "Eklenen 4 kategori silinir.",
      "Eklenen 1 seri silinir.",
      "Eklenen 1 teknik özellik silinir.",
    ]),
  );
  expect((await undoBatch(app, actor, id)).remainders).toEqual([]);
  expect([await draftOf(1), await readChoices(app.db.read)]).toEqual(before);
});

test("keeps what was edited, moved or is in use, with the categories above it", async () => {
  const { app, write, batch, draftOf, leftOf } = openShop();
  const id = await batch(0, structure);
  const { categoryId, otherCategoryIds, specifications } = await draftOf(1);
  await addProduct(app, "Masa", { otherCategoryIds, specifications });
  await write(async (change) => {
    const [collection] = await listCollections(change.tx);
    await writeCollection(change, { ...collection!, description: "Yazlık" }, collection);
    await change.tx.updateTable("categories").set({ parentId: null }).where("id", "=", categoryId).execute();
  });

  await undoBatch(app, actor, id);
  expect(await leftOf(id)).toEqual([
    "Dış Mekân | Kullanımda. Bu yüzden silinmez.",
    "Dış Mekân > Oturma > Sandalyeler | Sonradan değiştirilmiş. Bu yüzden silinmez.",
    "Dış Mekân > Teras | Kullanımda. Bu yüzden silinmez.",
    "Ege | Sonradan değiştirilmiş. Bu yüzden silinmez.",
    "İskelet | Kullanımda. Bu yüzden silinmez.",
  ]);
});

test("offers to undo the later import that put a category under a created one", async () => {
  const { app, batch, draftOf } = openShop();
  const older = await batch(0, structure);
  const [parentId] = (await draftOf(1)).otherCategoryIds;
  const newer = await batch(0, async (change) => ({
    categoryId: await addCategory(change, { name: "Sedirler", parentId }),
  }));
  expect((await previewUndo(app, older)).together).toMatchObject({
    batches: [{ id: newer }],
    summary: { leftTotal: 0 },
  });
});

test("undoes each specification by itself, whatever became of the others", async () => {
  const { app, write, batch, draftOf, leftOf } = openShop();
  for (const name of ["Ayak", "Dolgu", "Kumaş", "Yük"]) await write((change) => specify(change, name));
  await addProduct(app, "Masa", { specifications: values({ 1: "a", 2: "a", 3: "a", 4: "ağır" }) });
  const id = await batch(1, async () => ({ specifications: values({ 1: "b", 2: "b", 3: "b", 4: "90" }) }));
  await editProduct(app, 1, { specifications: values({ 1: "b", 2: "c", 3: "b", 4: "90" }) });
  await write(async (change) => {
    const load = (await listSpecifications(change.tx))[3];
    await writeSpecification(change, { ...load!, kind: "number" }, load);
    await change.tx.deleteFrom("specifications").where("id", "=", 3).execute();
  });

  await undoBatch(app, actor, id);
  expect((await draftOf(1)).specifications).toEqual(values({ 1: "a", 2: "c", 4: "90" }));
  expect(await leftOf(id)).toEqual([
    "Masa | Dolgu: Sonradan değiştirilmiş.,Yük: Özelliğin türü sonradan değiştirilmiş.",
  ]);

  // Ayak was restored once, so this "b" is the owner's own.
  await editProduct(app, 1, { specifications: values({ 1: "b", 2: "b", 4: "90" }) });
  await undoBatch(app, actor, id);
  expect((await draftOf(1)).specifications).toEqual(values({ 1: "b", 2: "a", 4: "90" }));
});

test("a created product that only lost a deleted collection, specification or category still goes", async () => {
  const { app, write, batch, draftOf } = openShop();
  const id = await batch(0, structure);
  const { otherCategoryIds } = await draftOf(1);
  await write(async (change) => {
    await emptyCollection(change, 1);
    await change.tx.deleteFrom("collections").execute();
    await change.tx.deleteFrom("specifications").execute();
    await change.tx.deleteFrom("categories").where("id", "in", otherCategoryIds).execute();
  });
  expect((await undoBatch(app, actor, id)).remainders).toEqual([]);
  expect(await findStoredProduct(app.db.read, 1)).toBeNull();
});

test("a replaced document outlives the sweeper, and comes back", async () => {
  const { app, clock, write, batch, draftOf } = openShop();
  const file = { id: "a".repeat(32), width: 0, height: 0, widths: "", createdAt: clock.now };
  await write(({ tx }) =>
    tx
      .insertInto("files")
      .values({ ...file, documentFormat: "pdf", documentBytes: 9 })
      .execute(),
  );
  const documents = [{ fileId: file.id, fileName: "masa.pdf", title: "Çizim" }];
  await addProduct(app, "Masa", { documents });
  const id = await batch(1, async () => ({ documents: [] }));
  await sweepFiles(app);
  clock.now += (UNDO_DAYS + 1) * DAY;
  await sweepFiles(app);

  await undoBatch(app, actor, id);
  expect((await draftOf(1)).documents).toEqual(documents);
});

test("the campaign history follows a product into another category, and out again", async () => {
  const { app, write, batch } = openShop();
  await addProduct(app, "Masa");
  const categoryId = await write((change) => addCategory(change, { name: "Fırsatlar" }));
  await addCampaign(app, { target: "categories", categoryIds: [categoryId] });
  const covered = async () => {
    const rows = await app.db.read
      .selectFrom("campaignHistory")
      .select("terms")
      .where("until", "is", null)
      .execute();
    return rows.map(({ terms }) => JSON.parse(terms).productIds);
  };
  const id = await batch(1, async () => ({ otherCategoryIds: [categoryId] }));
  expect(await covered()).toEqual([[1]]);
  await undoBatch(app, actor, id);
  expect(await covered()).toEqual([[]]);
});

import { hash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { deleteFinishes, updateFinish } from "~/features/catalogue/finishes/commands.server";
import { findAdminFinish } from "~/features/catalogue/finishes/queries.server";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { previewUndo, undoBatch } from "~/features/import/undo/commands.server";
import { readChoices } from "~/features/import/undo/contents.server";
import { findBatchPage } from "~/features/import/undo/queries.server";
import { writeBatch } from "~/features/import/undo/writes.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { storeImage } from "~/platform/files/images.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { Refusal } from "~/platform/refusal";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { signedIn } from "../support/editors";
import { quoteIn } from "../support/quote-history";
import { run } from "../support/sheets";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

const PHOTO = "database/sample/photos/avlu-bahce-masasi-tik-on.webp";
const ROWS = "Ürün Kodu;Ana Ürün Kodu;Varyant;Fiyat";
const SIZES = `${ROWS}\nS-K;S;Boy: Kısa;2.400\nS-U;S;Boy: Uzun;2.900`;

async function imported(app: App, sheet: string) {
  const report = await run(app, sheet);
  expect(report.errors).toEqual([]);
  return report.batchId!;
}

async function draftOf(app: App, id = 1) {
  return (await storedProduct(app, id)).draft;
}

async function undo(app: App, id: number) {
  await undoBatch(app, actor, id);
  return (await findBatchPage(app.db.read, id, 1))!.items.flatMap(({ notes }) => notes);
}

/** Changes a product as a batch, or else as an edit in the panel. */
async function write(app: App, id: number, change: (draft: ProductDraft) => ProductDraft, isBatch = true) {
  const { subjectId } = await app.changes.commit(actor, async (commit) => {
    const [existing] = await readStoredProducts(commit.tx, [id]);
    const writes = [{ existing, draft: change(existing!.draft) }];
    if (!isBatch) await writeProducts(commit, writes);
    const batchId = isBatch ? await writeBatch(commit, { kind: "import", label: "Liste" }, writes) : 0;
    return { action: "products.imported" as const, subjectId: batchId, label: "Liste" };
  });
  return subjectId;
}

function inVariants(...changes: Partial<Variant>[]) {
  return (draft: ProductDraft) => ({
    ...draft,
    variants: draft.variants.map((each, index) => ({ ...each, ...changes[index] })),
  });
}

test("a variant's edited field is left and named, the rest goes back, and only what changed is stored", async () => {
  const { app } = openTestApp();
  await addTable(app);
  const before = await draftOf(app);
  const id = await imported(app, "Ürün Kodu;Fiyat;Stok\nMS-10-A;4.000;5\nMS-10-B;7.000;6");
  const item = await app.db.read.selectFrom("batchItems").selectAll().executeTakeFirstOrThrow();
  expect(item.previous! + item.written).not.toMatch(/Mermer|MS-10|widthCm/);
  await editVariant(app, 1, "MS-10-B", { priceKurus: 7100_00 });

  expect((await previewUndo(app, id)).alone.effects).toEqual([
    "Fiyat: 1 varyantta eski hâline döner.",
    "Stok: 2 varyantta eski hâline döner.",
  ]);
  expect(await undo(app, id)).toEqual([
    "80x80 · Compact — Fiyat: Sonradan değiştirilmiş. İşlemden önceki değeri: ₺6.800",
  ]);
  expect(await draftOf(app)).toEqual(inVariants({}, { priceKurus: 7100_00 })(before));

  // The stock was restored once, so this 6 is the owner's own.
  await editVariant(app, 1, "MS-10-B", { priceKurus: 7000_00, stock: 6 });
  expect(await undo(app, id)).toEqual([]);
  expect((await draftOf(app)).variants[1]).toMatchObject({ priceKurus: 6800_00, stock: 6 });
});

test("a plain product gets its own values back once its added variants can all go", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Sandalye", {
    code: "S",
    priceKurus: 2500_00,
    discountPriceKurus: 2300_00,
    stock: 8,
    costKurus: 1380_00,
  });
  const before = await draftOf(app);
  const id = await imported(app, SIZES);
  await editVariant(app, 1, "S-U", { stock: 1 });
  expect(await undo(app, id)).toEqual([
    "Uzun — Sonradan değiştirilmiş. Bu yüzden silinmez.",
    "Fiyat: Ürünün artık varyantları var. İşlemden önceki değeri: ₺2.500",
  ]);
  expect(await draftOf(app)).toMatchObject({ priceKurus: 2900_00, variants: [{ code: "S-U" }] });
  await editVariant(app, 1, "S-U", { stock: null });
  expect(await undo(app, id)).toEqual([]);
  expect(await draftOf(app)).toEqual(before);
});

test("later batches are offered for the variants that they changed, and for no others", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Sandalye", { code: "S", priceKurus: 2000_00 });
  const before = await draftOf(app);
  const rise = await imported(app, "Ürün Kodu;Fiyat\nS;2.400");
  const sizes = await imported(app, SIZES);
  const short = await imported(app, "Ürün Kodu;Fiyat\nS-K;2.500");
  const long = await imported(app, "Ürün Kodu;Fiyat\nS-U;3.000");
  const again = await imported(app, "Ürün Kodu;Fiyat\nS-K;2.600");
  const blockersOf = async (id: number) =>
    (await previewUndo(app, id)).together?.batches.map((batch) => batch.id);
  expect(await blockersOf(short)).toEqual([again]);
  expect(await blockersOf(sizes)).toEqual([again, long, short]);
  expect(await blockersOf(rise)).toEqual([again, long, short, sizes]);
  await undoBatch(app, actor, rise, [sizes, short, long, again]);
  expect(await draftOf(app)).toEqual(before);
});

test("an added variant stays while it is quoted or the last active one, and keeps its finish in use", async () => {
  const { app } = openTestApp();
  await addTable(app);
  const id = await imported(
    app,
    `${ROWS};Renkler\nD;MS-10;"Ölçü: 90x90; Tabla: Cam";3.900;Metal: Pirinç\nE;MS-10;"Ölçü: 90x90; Tabla: Meşe";9.500;`,
  );
  await quoteIn(app, "sent", { productIds: [1] });
  await app.db.write((tx) => tx.updateTable("quoteLines").set({ variantId: 4 }).execute());
  await write(app, 1, inVariants(...Array.from({ length: 3 }, () => ({ active: false }))), false);
  expect(await undo(app, id)).toEqual([
    "Kullanımda. Bu yüzden silinmez.",
    "90x90 · Cam — Kullanımda. Bu yüzden silinmez.",
    expect.stringMatching(/^Renkler: .*bir varyantın rengi/),
  ]);
  await app.db.write((tx) => tx.deleteFrom("quotes").execute());
  await expect(undo(app, id)).rejects.toThrow("değişikliği yok");
  await editVariant(app, 1, "MS-10-A", { active: true });
  expect(await undo(app, id)).toEqual([]);
  expect(await draftOf(app)).toMatchObject({ finishIds: [], variants: { length: 3 } });
});

test("a new axis goes only together with every variant's value on it", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Sandalye", { code: "S", priceKurus: 2500_00 });
  await imported(app, SIZES);
  const before = await draftOf(app);
  const id = await imported(
    app,
    `${ROWS}\nS-K;S;"Boy: Kısa; Kol: Yok";2.450\nS-U;S;"Boy: Uzun; Kol: Yok";2.900\nS-V;S;"Boy: Uzun; Kol: Var";3.200`,
  );
  await editVariant(app, 1, "S-V", { stock: 2 });
  await undo(app, id);
  expect(await draftOf(app)).toMatchObject({ axes: ["Boy", "Kol"], priceKurus: 2400_00 });
  await editVariant(app, 1, "S-V", { stock: null });
  await undo(app, id);
  expect(await draftOf(app)).toEqual(before);
});

test("codes swap back, but none is taken from a product or a variant", async () => {
  const { app } = openTestApp();
  await addTable(app);
  await addProduct(app, "Raf", { code: "R" });
  const id = await write(app, 1, inVariants({ code: "MS-10-B" }, { code: "MS-10-A" }, { code: "X" }));
  const renamed = await write(app, 2, (draft) => ({ ...draft, code: "MS-10-C" }));
  expect(await undo(app, id)).toEqual([expect.stringMatching(/^80x80 · Mermer — Ürün kodu: .*MS-10-C$/)]);
  expect((await draftOf(app)).variants.map(({ code }) => code)).toEqual(["MS-10-A", "MS-10-B", "X"]);
  await editVariant(app, 1, "MS-10-A", { code: "r" });
  await expect(undo(app, renamed)).rejects.toThrow("değişikliği yok");
});

test("old prices do not come back under a later discount or break, or as a visible 0", async () => {
  const { app } = openTestApp();
  await addTable(app);
  await editVariant(app, 1, "MS-10-C", { priceKurus: 0, active: false });
  const id = await write(
    app,
    1,
    inVariants({ priceKurus: 5000_00, stock: 1 }, { priceKurus: 8000_00 }, { priceKurus: 9000_00 }),
  );
  const edits = [
    { discountPriceKurus: 4000_00 },
    { quantityBreaks: [{ from: 5, priceKurus: 7000_00 }] },
    { active: true },
  ];
  await write(app, 1, inVariants(...edits), false);
  expect(await undo(app, id)).toEqual(edits.map(() => expect.stringContaining("uyuşmuyor")));
  expect((await draftOf(app)).variants.map(({ priceKurus }) => priceKurus)).toEqual([
    5000_00, 8000_00, 9000_00,
  ]);
});

test("a replaced photo outlives the sweeper, and a deleted finish stays out", async () => {
  const { app, clock } = openTestApp();
  const { id: photoId } = await storeImage(app, PHOTO, "photo");
  const [kept, deleted] = [await addFinish(app, "Kumaş", "Gri"), await addFinish(app, "Kumaş", "Bordo")];
  await addTable(app);
  await editVariant(app, 1, "MS-10-A", { photoId, finishIds: [kept, deleted] });
  const id = await write(app, 1, inVariants({ photoId: null, finishIds: [] }));
  await deleteFinishes(app, actor, [deleted]);
  clock.now += 20 * DAY;
  await sweepFiles(app);
  expect(await undo(app, id)).toEqual([]);
  expect((await draftOf(app)).variants[0]).toMatchObject({ photoId, finishIds: [kept] });
});

test("a recoloured finish keeps its group and photo, and a new one that was regrouped stays", async () => {
  const { app } = openTestApp();
  const { id: imageId } = await storeImage(app, PHOTO, "photo");
  const grey = await addFinish(app, "Kumaş", "Gri", "#888888");
  const id = await imported(
    app,
    "Ürün Adı;Kategori;Fiyat;Renkler\nPuf;Puflar;100;Kumaş: Gri|#999999, Kumaş: Mor|#440044",
  );
  const edit = async (finishId: number, changes: object) => {
    const { version, group, name, swatch } = (await findAdminFinish(app.db.read, finishId))!;
    await updateFinish(app, actor, finishId, version, { group, name, swatch, imageId: null, ...changes });
  };
  await edit(grey, { imageId });
  await edit(grey + 1, { group: "Deri" });
  await undoBatch(app, actor, id);
  expect(await findAdminFinish(app.db.read, grey)).toMatchObject({
    group: "Kumaş",
    swatch: "#888888",
    imageId,
  });
  expect((await findBatchPage(app.db.read, id, 1))!.items).toMatchObject([
    { name: "Kumaş: Mor", exists: true },
  ]);

  const { name, swatch } = (await findAdminFinish(app.db.read, 1))!;
  const asStoredBefore = hash("sha256", JSON.stringify([name, swatch]), "base64url").slice(0, 22);
  expect((await readChoices(app.db.read)).finishes.get(1)!.fingerprint).toBe(asStoredBefore);
});

test("an editor's undo screens name a cost that was left, and never its amount", async () => {
  const { app, user } = await signedIn("editor");
  await addTable(app);
  await editVariant(app, 1, "MS-10-A", { costKurus: 1234_56 });
  const id = await write(app, 1, inVariants({ costKurus: 1234_57, stock: 1 }));
  await editVariant(app, 1, "MS-10-A", { costKurus: 1234_58 });
  const dialog = await user.get(`/admin/batches/${id}/undo`);
  await undoBatch(app, actor, id);
  for (const { data } of [dialog, await user.get(`/admin/batches/${id}`)]) {
    expect(JSON.stringify(data)).toContain("Werzalit — Maliyet: Sonradan değiştirilmiş.");
    expect(JSON.stringify(data)).not.toMatch(/12345\d|1\.234/);
  }
});

test("any batches undone newest first leave no trace, and among edits never lose one or break a rule", async () => {
  const { app } = openTestApp();
  const lira = fc.constantFrom(80_00, 90_00, 100_00, 120_00);
  const prices = {
    priceKurus: lira.map((kurus) => kurus + 15_00),
    discountPriceKurus: fc.option(lira, { freq: 2 }),
    quantityBreaks: fc.oneof(
      fc.constant([]),
      lira.map((priceKurus) => [{ from: 5, priceKurus }]),
    ),
    stock: fc.nat(3),
    costKurus: lira,
    code: fc.constantFrom("a", "b", "c", "d", "e"),
    finishIds: fc.subarray([1, 2]),
  };
  const size = fc.constantFrom("S", "M", "L", "XL");
  const some = <Model extends object>(model: { [Key in keyof Model]: fc.Arbitrary<Model[Key]> }) =>
    fc.record(model, { requiredKeys: [], noNullPrototype: true });
  const step = fc.record({
    kind: fc.constantFrom("product", "variant", "variant", "add", "add", "axis", "drop"),
    isBatch: fc.boolean(),
    at: fc.nat(3),
    size,
    own: some(prices),
    ofVariant: some({ active: fc.boolean(), size }),
  });
  type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

  const changed = (
    draft: ProductDraft,
    id: number,
    { kind, at, size: value, own, ofVariant }: Step,
  ): ProductDraft => {
    const values = { ...own, ...(own.code && { code: `${id}${own.code}` }) };
    const { axes, variants } = draft;
    const index = at % variants.length;
    if (kind === "axis" && axes.length === 1)
      return {
        ...draft,
        axes: ["Boy", "Kol"],
        variants: variants.map((each) => ({ ...each, options: [...each.options, "Var"] })),
      };
    if (kind === "add") {
      const added = variant(axes.length > 1 ? [value, `${at}`] : [value], 150_00, values);
      return {
        ...draft,
        quantityBreaks: [],
        axes: axes.length > 0 ? axes : ["Boy"],
        variants: [...variants, added],
      };
    }
    const old = variants[index];
    if (kind === "product" || !old) return { ...draft, ...values };
    if (kind === "drop") return { ...draft, variants: variants.toSpliced(index, 1) };
    const options = old.options.with(0, ofVariant.size ?? old.options[0]!);
    return {
      ...draft,
      variants: variants.with(index, { ...old, ...values, active: ofVariant.active ?? old.active, options }),
    };
  };

  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 4, maxLength: 9 }),
      fc.boolean(),
      async (steps, hasEdits) => {
        const id = await addProduct(app, "Masa", { stock: 9, costKurus: 50_00 });
        const before = await draftOf(app, id);
        const batches: number[] = [];
        for (const each of steps) {
          const isBatch = each.kind !== "drop" && (each.isBatch || !hasEdits);
          if (!isBatch && !hasEdits) continue;
          const batchId = await write(app, id, (draft) => changed(draft, id, each), isBatch).catch(
            (error: unknown) => {
              if (!(error instanceof Refusal) && !String(error).includes("CHECK constraint")) throw error;
            },
          );
          if (batchId) batches.push(batchId);
        }
        if (!hasEdits) {
          for (const batchId of batches.toReversed()) expect(await undo(app, batchId)).toEqual([]);
          expect(await draftOf(app, id)).toEqual(before);
          return;
        }
        const [marked] = (await draftOf(app, id)).variants;
        if (marked) await editVariant(app, id, marked.code, { stock: 77 });
        else await editProduct(app, id, { stock: 77 });
        // Writing products refuses what breaks a rule or repeats a code, so no other refusal may come.
        for (const batchId of [...batches, ...batches.toReversed()])
          await undoBatch(app, actor, batchId).catch((error: Error) =>
            expect(error.message).toMatch(/zaten geri|değişikliği yok/),
          );
        const after = await draftOf(app, id);
        expect((marked ? after.variants.find((each) => each.id === marked.id) : after)?.stock).toBe(77);
      },
    ),
    { numRuns: 20 },
  );
}, 60_000);

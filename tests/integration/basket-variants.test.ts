import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deleteFinishes } from "~/features/catalogue/finishes/commands.server";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { finishEffects } from "~/features/panel/deletions/effects.server";
import type { BasketLine } from "~/features/sales/basket/basket";
import {
  addMissing,
  addProduct as add,
  copyShared,
  shareBasket,
} from "~/features/sales/basket/commands.server";
import { editBasket } from "~/features/sales/basket/edit.server";
import { baselineOf, PLAIN, typedOf, type Typed } from "~/features/sales/basket/edits";
import { listMessage } from "~/features/sales/basket/message";
import { nearBreaks, shortfalls, withBreaks } from "~/features/sales/basket/product-quantities";
import { readBasket, readRemoved } from "~/features/sales/basket/queries.server";
import { requestQuote } from "~/features/sales/basket/request.server";
import { shownLines } from "~/features/sales/basket/shown-lines.server";
import { linesFrom, readCatalogue } from "~/features/sales/quotes/catalogue-lines.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { totalsOf } from "~/features/sales/quotes/totals";
import { createUser } from "~/features/users/commands.server";
import { MINUTE } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import { parseCookies } from "~/platform/cookies.server";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { ADMIN } from "../support/command-line";
import { routeClient } from "../support/routes";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

const [WALNUT, BLACK] = [2, 3];
const MARBLE = "Ölçü: 80x80 · Tabla: Mermer";
const BREAKS = [
  { from: 20, percent: 5 },
  { from: 50, priceKurus: 2150_00 },
];
const DRAFT = {
  name: "Alıcı",
  phone: "0532 000 00 00",
  email: "",
  company: "",
  city: "",
  neededBy: null,
  note: "",
  consentText: "",
};
const SENDER = { ipAddress: "192.0.2.1", userAgent: "", isSuspect: false };

/** One buyer. Nothing in this process sends mail. */
function openShop() {
  const { app, clock } = openTestApp(undefined, {
    SMTP_URL: "smtp://127.0.0.1:2525",
    MAIL_FROM: "site@example.com",
    PUBLIC_URL: "https://example.com",
  });
  const buyer = { token: null as string | null, network: "192.0.2.1" };
  const lines = () => readBasket(app, buyer.token);
  return {
    app,
    buyer,
    lines,
    put: async (productId: number, quantity: number, code?: string, ...finishIds: number[]) => {
      clock.now += MINUTE;
      const added = await add(app, buyer, {
        productId,
        quantity: String(quantity),
        variant: code,
        finishIds,
      });
      buyer.token = added.token;
      return added;
    },
    edit: async (index: number, edit: Partial<Typed>) => {
      return editBasket(app, buyer.token, { [(await lines())[index]!.id]: edit }, []);
    },
    request: async (shown?: string) => {
      const token = await requestQuote(app, buyer.token, { ...DRAFT, shown }, SENDER);
      return (await findQuote(app.db.read, { token }, app.now()))!.request!.lines;
    },
    variantId: async (productId: number, index: number) => {
      return String((await storedProduct(app, productId)).draft.variants[index]!.id);
    },
    addChair: (changes: Partial<ProductDraft> = {}) =>
      addProduct(app, "Sandalye", {
        priceKurus: 2500_00,
        finishIds: [WALNUT, BLACK],
        quantityBreaks: BREAKS,
        ...changes,
      }),
  };
}

/** An armchair in two woods, whose class A comes in linen and class B in velvet or leather. */
async function openUpholsterer() {
  const shop = openShop();
  const { app } = shop;
  const [oak, beech] = [await addFinish(app, "Ahşap", "Meşe"), await addFinish(app, "Ahşap", "Kayın")];
  const linen = await addFinish(app, "Kumaş", "Keten");
  const [velvet, leather] = [await addFinish(app, "Kumaş", "Kadife"), await addFinish(app, "Kumaş", "Deri")];
  const armchair = await addProduct(app, "Berjer", {
    axes: ["Sınıf"],
    finishIds: [oak, beech],
    variants: [
      variant(["A"], 8000_00, { code: "BR-A", finishIds: [linen], stock: 7, costKurus: 4321_00 }),
      variant(["B"], 9500_00, { code: "BR-B", finishIds: [velvet, leather], stock: 0 }),
    ],
  });
  return { ...shop, armchair, oak, beech, linen, velvet, leather };
}

function toastOf({ headers }: { headers: Headers }) {
  return parseCookies(
    headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; "),
  ).toast?.text;
}

function linesIn({ data }: { data: unknown }) {
  return (data as { lines: BasketLine[] }).lines;
}

describe("adding", () => {
  test("without a variant leads to the product's page, unless only one is on offer", async () => {
    const { app } = openShop();
    const table = await addTable(app, { finishIds: [WALNUT, BLACK] });
    const client = routeClient(app);
    const fields = { product: String(table), finish: String(BLACK), quantity: "12" };
    const answer = await client.post("/quote/add", fields);
    expect(answer.headers.get("Location")).toBe("/product/kare-masa?finish=siyah&quantity=12");
    expect(toastOf(answer)).toBe("Kare Masa sepete henüz eklenmedi. Önce şunları seçin: Ölçü, Tabla.");
    expect(linesIn(await client.get("/quote"))).toEqual([]);

    await client.post("/quote/add", { ...fields, variant: "ms-10-c" });
    for (const code of ["MS-10-A", "MS-10-C"]) await editVariant(app, table, code, { active: false });
    await client.post("/quote/add", fields);
    expect(linesIn(await client.get("/quote"))).toMatchObject([
      { variant: MARBLE, needsVariant: true },
      {
        unitKurus: 6800_00,
        product: { code: "MS-10-B", path: "/product/kare-masa?variant=MS-10-B&finish=siyah" },
      },
    ]);
  });

  test("refuses what is not made, and merges only the same choice", async () => {
    const { app, put, lines, addChair, armchair, oak, beech, linen, velvet } = await openUpholsterer();
    await addTable(app);
    await expect(put(armchair, 1, "MS-10-A")).rejects.toThrow("bu üründe sunulmuyor");
    await expect(put(await addChair(), 1, "BR-A")).rejects.toThrow("bu üründe sunulmuyor");
    await expect(put(armchair, 1, "BR-A", oak, beech)).rejects.toThrow("yalnızca birini seçin: Meşe, Kayın");
    await expect(put(armchair, 1, "BR-A", velvet)).rejects.toThrow("“Kadife” bu seçenekte sunulmuyor");
    await expect(put(armchair, 1, "BR-A", WALNUT)).rejects.toThrow("Bu renk");

    await put(armchair, 1, "BR-A", oak);
    expect((await put(armchair, 2, "BR-A", linen, oak)).message).toBe(
      "Berjer (Sınıf: A · Ahşap: Meşe · Kumaş: Keten): Sepetinizde 3 adet var.",
    );
    await put(armchair, 4, "BR-A", beech);
    await put(armchair, 5, "BR-B", oak);
    expect(await lines()).toMatchObject([
      { quantity: 3, product: { stock: "Stokta 7 adet", isSoldOut: false } },
      { quantity: 4 },
      { quantity: 5, finish: "Ahşap: Meşe", openGroups: ["Kumaş"], product: { isSoldOut: true } },
    ]);
    expect(JSON.stringify(await lines())).not.toContain("4321");
    expect((await finishEffects(app.db.read, oak))[0]).toContain(" 2 kalem");
  });

  test("all the favourites skips and names those with variants or fabrics to choose from", async () => {
    const { app, buyer, addChair } = openShop();
    const [table, chair] = [await addTable(app), await addChair()];
    const finishIds = [await addFinish(app, "Kumaş", "Keten"), await addFinish(app, "Kumaş", "Deri")];
    const sofa = await addProduct(app, "Kanepe", { finishIds });
    await expect(addMissing(app, buyer, [table, sofa])).rejects.toThrow("eklenmeyenler: Kare Masa, Kanepe.");
    const { token, message } = await addMissing(app, buyer, [table, chair]);
    expect(message).toMatch(/^1 ürün sepetinizde.*eklenmeyenler: Kare Masa\./);
    expect(await readBasket(app, token)).toMatchObject([{ name: "Sandalye" }]);
  });
});

describe("a product's lines together", () => {
  test("meet its minimum, which the request insists on, and reach its break", async () => {
    const { put, lines, request, addChair } = openShop();
    const chair = await addChair({ minQuantity: 20 });
    expect((await put(chair, 12, undefined, WALNUT)).message).toMatch(/12 adet var.*en az 20.*Kalan 8 adedi/);
    await expect(request()).rejects.toThrow("Sandalye: Bu üründen en az 20");
    expect((await put(chair, 8, undefined, BLACK)).message).toBe("Sandalye (Siyah): Sepetinizde 8 adet var.");
    expect(shortfalls(await lines()).size).toBe(0);
    const priced = [{ unitKurus: 2375_00 }, { unitKurus: 2375_00 }];
    expect(await lines()).toMatchObject(priced);
    expect(await request()).toMatchObject(priced);
  });

  test("are told once of a break that is near, and never of a hidden or beaten one", async () => {
    const { app, put, edit, lines, addChair } = openShop();
    const chair = await addChair();
    const hints = async () => [...nearBreaks(await lines(), formatLira).values()];
    await put(chair, 10, undefined, WALNUT);
    await put(chair, 4, undefined, BLACK);
    expect(await hints()).toEqual([]);
    await edit(1, { quantity: "8" });
    expect(await hints()).toEqual(["Bu üründen 2 adet daha eklerseniz birim fiyat ₺2.375 olur."]);
    await editProduct(app, chair, { discountPriceKurus: 2250_00 });
    expect(await hints()).toEqual([]);
    await editProduct(app, chair, { discountPriceKurus: null, priceHidden: true });
    expect(await hints()).toEqual([]);
    expect(JSON.stringify(await lines())).not.toMatch(/2500|2375|2150/);
  });

  test("cost, at any typed quantities, what a quote's lines would", async () => {
    const { app, put, lines } = openShop();
    const table = await addTable(app, {
      quantityBreaks: [
        { from: 5, percent: 4 },
        { from: 30, percent: 12.5 },
      ],
    });
    await editVariant(app, table, "MS-10-B", { quantityBreaks: [{ from: 12, priceKurus: 5999_99 }] });
    await addCampaign(app, { percent: 7 });
    for (const code of ["MS-10-A", "MS-10-B"]) await put(table, 6, code);
    const saved = await lines();
    const lineOf = linesFrom(await readCatalogue(app.db.read, [table]), "buyer", app.now());
    const quantity = fc.integer({ min: 1, max: 25 });
    fc.assert(
      fc.property(quantity, quantity, (first, second) => {
        const typed = saved.map((line, index) => ({ ...line, quantity: index === 0 ? first : second }));
        expect(withBreaks(typed).map(({ unitKurus }) => unitKurus)).toEqual(
          typed.map((line) => lineOf({ ...line, productId: table }, first + second)!.unitKurus),
        );
      }),
    );
  });
});

describe("changing a line", () => {
  test("to a class without its fabric names the fabric until another is chosen", async () => {
    const { app, put, edit, lines, request, variantId, armchair, oak, beech, linen, velvet, leather } =
      await openUpholsterer();
    await createUser(app, actor, { ...ADMIN, name: "Yönetici" }, "admin");
    await put(armchair, 2, "BR-A", oak);
    await put(armchair, 3, "BR-B", beech, velvet);
    await put(armchair, 1, "BR-B", oak, leather);
    await edit(0, { variant: await variantId(armchair, 1) });
    await edit(0, { finish: String(beech) });
    expect((await lines())[0]).toMatchObject({
      unitKurus: 9500_00,
      finish: "Ahşap: Kayın",
      lostFinishes: [{ label: "Kumaş: Keten", isUnmade: true }],
    });
    for (const refused of [{ finish: String(linen) }, { variant: "99" }, { variant: PLAIN }])
      expect(Object.keys((await edit(1, refused)).lineErrors)).toHaveLength(1);
    expect((await edit(0, { finish: `${beech},${velvet}` })).joined).toHaveLength(1);

    await deleteFinishes(app, actor, [leather]);
    const asked = "Ahşap: Meşe · Kumaş: Deri (artık sunulmuyor)";
    expect(await request()).toMatchObject([
      {
        quantity: 5,
        code: "BR-B",
        variant: "Sınıf: B",
        finish: "Ahşap: Kayın · Kumaş: Kadife",
        unitKurus: 9500_00,
      },
      { quantity: 1, finish: asked },
    ]);
    const mail = await app.db.read.selectFrom("outbox").select("content").executeTakeFirstOrThrow();
    expect(mail.content).toContain(`1 × Berjer (BR-B, Sınıf: B, ${asked})`);
  });

  test("marks each withdrawn finish, and does not blame the class for it", async () => {
    const { app, put, lines, request, armchair, oak, leather } = await openUpholsterer();
    await put(armchair, 1, "BR-B", oak, leather);
    await deleteFinishes(app, actor, [oak, leather]);
    expect((await lines())[0]?.lostFinishes.map(({ isUnmade }) => isUnmade)).toEqual([false, false]);
    expect(await request()).toMatchObject([
      { finish: "Ahşap: Meşe (artık sunulmuyor) · Kumaş: Deri (artık sunulmuyor)" },
    ]);
  });

  test("works through the form, which lists sixty fabrics only for its first lines and the opened one", async () => {
    const { app, armchair, oak, variantId } = await openUpholsterer();
    const fabrics: number[] = [];
    for (let nth = 1; nth <= 60; nth++) fabrics.push(await addFinish(app, "Kumaş", `Desen ${nth}`));
    await editVariant(app, armchair, "BR-B", { finishIds: fabrics });
    const client = routeClient(app);
    for (const fabric of fabrics.slice(0, 9))
      await client.post(
        "/quote/add",
        new URLSearchParams(`product=${armchair}&variant=BR-B&finish=${fabric}`),
      );
    const listed = async (address: string) =>
      linesIn(await client.get(address)).filter(({ options }) => options);
    expect(await listed("/quote")).toHaveLength(7);
    const opened = await client.post("/quote", { choose: "9" });
    expect(opened.headers.get("Location")).toBe("/quote?line=9#satir-9");
    const last = (await listed("/quote?line=9")).at(-1)!;

    await client.post("/quote", {
      line: baselineOf(9, typedOf(last), {}),
      "variant-9": await variantId(armchair, 1),
      finish: String(oak),
      "finish-9": String(fabrics[59]),
    });
    expect(linesIn(await client.get("/quote"))[8]!.finish).toBe("Ahşap: Meşe · Kumaş: Desen 60");
  });
});

describe("a withdrawn variant", () => {
  type Change = (draft: ProductDraft) => Partial<ProductDraft>;
  const withMarble =
    (changes: object): Change =>
    ({ variants }) => ({ variants: variants.with(2, { ...variants[2]!, ...changes }) });

  test.each<[string, Change]>([
    ["deleted", ({ variants }) => ({ variants: variants.slice(0, 2) })],
    ["inactive", withMarble({ active: false })],
    ["given other values", withMarble({ options: ["90x90", "Granit"] })],
    ["replaced under its code", withMarble({ id: null, options: ["90x90", "Granit"] })],
    ["gone with all the others", () => ({ variants: [] })],
  ])("that is %s is named everywhere, has no price and holds up the request", async (_, change) => {
    const { app, buyer, put, edit, lines, request, variantId } = openShop();
    const table = await addTable(app);
    await put(table, 4, "MS-10-C");
    const shown = shownLines(await lines());
    const link = await shareBasket(app, buyer);
    const changes = change((await storedProduct(app, table)).draft);
    await editProduct(app, table, changes);

    const withdrawn = [{ variant: MARBLE, needsVariant: true, variantId: null, unitKurus: null, steps: [] }];
    const copy = await copyShared(app, { ...buyer, token: null }, link);
    expect(await readBasket(app, copy.token)).toMatchObject(withdrawn);
    await edit(0, { quantity: "5", variant: "" });
    await editBasket(app, buyer.token, {}, "all");
    expect(await readRemoved(app, buyer.token)).toMatchObject([{ variant: MARBLE }]);
    await editBasket(app, buyer.token, { 1: { quantity: "4" } }, [], "all");
    expect(await lines()).toMatchObject(withdrawn);
    expect(listMessage(await lines())).toContain(`4 × Kare Masa (MS-10, ${MARBLE} (artık sunulmuyor))`);
    await expect(request(shown)).rejects.toThrow(`satıştan kalktı: Kare Masa (${MARBLE}).`);
    await expect(request(shownLines(await lines()))).rejects.toThrow(
      `seçim gerekiyor: Kare Masa (${MARBLE}).`,
    );

    await edit(0, { variant: changes.variants?.length ? await variantId(table, 0) : PLAIN });
    expect(await request()).toMatchObject([{ quantity: 4, unitKurus: 3900_00 }]);
  });

  test("is not one that was recoded, respelled, or had its axes renamed or reordered", async () => {
    const { app, put, lines } = openShop();
    const table = await addTable(app);
    await put(table, 1, "MS-10-C");
    const { variants } = (await storedProduct(app, table)).draft;
    const marble = (options: string[]) => [{ ...variants[2]!, code: "YENI", options }];
    await editProduct(app, table, { axes: ["Boyut", "Üst"], variants: marble(["80 X 80", "mermer"]) });
    expect(await lines()).toMatchObject([{ variant: "Boyut: 80 X 80 · Üst: mermer", unitKurus: 18_500_00 }]);
    await editProduct(app, table, { axes: ["Tabla", "Ölçü"], variants: marble(["Mermer", "80x80"]) });
    await put(table, 1, "YENI");
    expect(await lines()).toMatchObject([{ quantity: 2, unitKurus: 18_500_00 }]);
  });

  test("is how a plain line stands once its product gains variants, and counts towards no break", async () => {
    const { app, put, lines, request, addChair } = openShop();
    const chair = await addChair({ quantityBreaks: BREAKS.slice(0, 1) });
    await put(chair, 19, undefined, WALNUT);
    await editProduct(app, chair, { axes: ["Kol"], variants: [variant(["Kollu"], 3000_00)] });
    await put(chair, 1, undefined, WALNUT);
    expect(await lines()).toMatchObject([{ needsVariant: true, unitKurus: null }, { variant: "Kol: Kollu" }]);
    expect(totalsOf(await lines()).netKurus).toBe(3000_00);
    await expect(request()).rejects.toThrow("seçim gerekiyor: Sandalye.");
  });
});

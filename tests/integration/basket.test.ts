import { describe, expect, test } from "vitest";
import { deleteFinishes } from "~/features/catalogue/finishes/commands.server";
import { readNotifications } from "~/features/panel/notifications/queries.server";
import {
  addMissing,
  addProduct as add,
  copyShared,
  purgeBaskets,
  shareBasket,
} from "~/features/sales/basket/commands.server";
import { editBasket } from "~/features/sales/basket/edit.server";
import { baselineOf, editsIn, typedOf, unsavedEdits } from "~/features/sales/basket/edits";
import { listMessage, sharedMessage } from "~/features/sales/basket/message";
import { glanceAtBasket, readBasket, readRemoved, readShared } from "~/features/sales/basket/queries.server";
import { requestQuote } from "~/features/sales/basket/request.server";
import { requestForm } from "~/features/sales/basket/schema.server";
import { shownLines } from "~/features/sales/basket/shown-lines.server";
import { NEW_LINES_A_DAY } from "~/features/sales/basket/writes.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { createUser } from "~/features/users/commands.server";
import type { User } from "~/features/users/user";
import { DAY, HOUR } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { actor, addProduct, editProduct, openTestApp } from "../support/app";
import { ADMIN } from "../support/command-line";

const visitor = (token: string | null = null) => ({ token, network: "192.0.2.1" });
const contents = async (app: App, token: string) =>
  (await readBasket(app, token)).map(({ quantity, name, finish, note }) =>
    [quantity, name, finish, note].join(" ").trim(),
  );

/** A basket with 40 chairs in walnut and a table. Nothing in this process sends mail. */
async function openShop() {
  const site = openTestApp(undefined, {
    SMTP_URL: "smtp://127.0.0.1:2525",
    MAIL_FROM: "site@example.com",
    PUBLIC_URL: "https://example.com",
  });
  const { app } = site;
  // Every site starts with Doğal, Ceviz and Siyah.
  const [walnut, black] = [2, 3];
  const chair = await addProduct(app, "Sandalye", {
    priceKurus: 3485_00,
    minQuantity: 4,
    finishIds: [walnut, black],
  });
  const table = await addProduct(app, "Masa", { priceKurus: 5900_00, vatPercent: 20 });
  const { token } = await add(app, visitor(), { productId: chair, finishIds: [walnut], quantity: "40" });
  await add(app, visitor(token), { productId: table });
  const [chairLine, tableLine] = (await readBasket(app, token)).map(({ id }) => id) as [number, number];
  return { ...site, walnut, black, chair, table, token, chairLine, tableLine };
}

describe("the basket", () => {
  test("adds up the same product and finish, and is no change to the content", async () => {
    const { app, token, chair, walnut, black, tableLine } = await openShop();
    const revision = await app.changes.revision();
    const again = await add(app, visitor(token), {
      productId: chair,
      finishIds: [walnut],
      quantity: "1.000",
    });
    expect(again).toEqual({ token, message: "Sandalye (Ceviz): Sepetinizde 1.040 adet var." });
    await add(app, visitor(token), { productId: chair, finishIds: [black] });
    await editBasket(app, token, {}, [tableLine]);
    expect(await contents(app, token)).toEqual(["1040 Sandalye Ceviz", "4 Sandalye Siyah"]);
    expect((await glanceAtBasket(app.db.read, token))?.count).toBe(2);
    expect(await app.changes.revision()).toBe(revision);
  });

  test("a double tap adds once, and so does a tap on a page that has had no answer", async () => {
    const { app, clock, token, table } = await openShop();
    const tap = async (afterMs: number, seen?: number) => {
      clock.now += afterMs;
      return (await add(app, visitor(token), { productId: table, seen })).message;
    };
    const first = clock.now;
    expect(await tap(300, first)).toContain(" 1 adet");
    expect(await tap(8000, first - 1)).toContain(" 1 adet");
    expect(await tap(0, first)).toContain(" 2 adet");
  });

  test("a line that takes a finish already held joins that line", async () => {
    const { app, token, chair, black, chairLine } = await openShop();
    await add(app, visitor(token), { productId: chair, finishIds: [black], quantity: "10" });
    const blackLine = (await readBasket(app, token))[2]!.id;
    const edits = { [chairLine]: { finish: String(black), note: "Teras" }, [blackLine]: { note: "Salon" } };
    expect((await editBasket(app, token, edits, [])).joined).toEqual(["Sandalye (Siyah)"]);
    expect(await contents(app, token)).toEqual(["1 Masa", "50 Sandalye Siyah Salon; Teras"]);
  });

  test("removed lines come back in their place, for an hour and to their owner only", async () => {
    const { app, clock, token, table, chairLine } = await openShop();
    await editBasket(app, token, { [chairLine]: { quantity: "60", note: "Keçeli" } }, [chairLine]);
    expect(await readRemoved(app, token)).toEqual([
      {
        id: chairLine,
        area: "",
        unit: "piece",
        name: "Sandalye",
        variant: "",
        finish: "Ceviz",
        quantity: 60,
      },
    ]);
    await editBasket(app, (await add(app, visitor(), { productId: table })).token, {}, [], [chairLine]);
    expect(await contents(app, token)).toEqual(["1 Masa"]);
    await editBasket(app, token, {}, "all");
    await editBasket(app, token, {}, [], "all");
    expect(await contents(app, token)).toEqual(["60 Sandalye Ceviz Keçeli", "1 Masa"]);

    await editBasket(app, token, {}, [chairLine]);
    clock.now += HOUR + 1;
    expect(await readRemoved(app, token)).toEqual([]);
    await purgeBaskets(app);
    expect(
      await app.db.read.selectFrom("basketLines").select("id").where("id", "=", chairLine).execute(),
    ).toEqual([]);
  });

  test("a saved edit is not sent again, unlike a refused or a newer one", () => {
    const sent = { 1: { quantity: "40", note: "Ke" }, 2: { quantity: "x" } };
    const typed = { ...sent, 1: { quantity: "40", note: "Keçe" } };
    expect(unsavedEdits(typed, sent, { 2: { quantity: "Hatalı" } })).toEqual({
      1: { note: "Keçe" },
      2: { quantity: "x" },
    });
  });

  test("a refused product makes no basket, and an unknown token is not adopted", async () => {
    const { app, chair, table, walnut } = await openShop();
    const stool = await addProduct(app, "Tabure", { minQuantity: 4, finishIds: [walnut] });
    for (const [pick, reason] of [
      [{ productId: stool, quantity: "3" }, "en az 4 adet"],
      [{ quantity: "0" }, "en az 4 adet"],
      [{ quantity: "4,5" }, "tam sayı"],
      [{ quantity: "" }, "tam sayı"],
      [{ quantity: "100001" }, "en fazla 100.000 adet"],
      [{ productId: table, finishIds: [walnut] as number[] }, "Bu renk"],
      [{ productId: 99 }, "mevcut değil"],
    ] as const)
      await expect(add(app, visitor(), { productId: chair, ...pick })).rejects.toThrow(reason);
    expect(await app.db.read.selectFrom("baskets").selectAll().execute()).toHaveLength(1);
    expect((await add(app, visitor("chosen"), { productId: chair })).token).not.toBe("chosen");
  });

  test("all the favourites join once, without the withdrawn and those already there", async () => {
    const { app, token, chair } = await openShop();
    const ids = [
      chair,
      await addProduct(app, "Sehpa", { minQuantity: 2 }),
      await addProduct(app, "Eski", { active: false }),
    ];
    await addMissing(app, visitor(token), ids);
    await addMissing(app, visitor(token), ids);
    expect(await contents(app, token)).toEqual(["40 Sandalye Ceviz", "1 Masa", "2 Sehpa"]);
  });

  test("an edit saves what is valid, and reaches nobody else's lines", async () => {
    const { app, token, table, black, chairLine, tableLine } = await openShop();
    const { lineErrors: errors } = await editBasket(
      app,
      token,
      {
        [chairLine]: { quantity: "0", finish: String(black), note: " Keçeli " },
        [tableLine]: { quantity: "15", note: "a".repeat(201) },
      },
      [],
    );
    expect(errors).toEqual({
      [chairLine]: { quantity: "Bu üründen en az 4 adet istenebilir." },
      [tableLine]: { note: "Not en fazla 200 karakter olmalıdır." },
    });
    const other = await add(app, visitor(), { productId: table });
    await editBasket(app, other.token, { [chairLine]: { quantity: "9" } }, [tableLine]);
    await editBasket(app, other.token, {}, "all");
    expect(await contents(app, token)).toEqual(["40 Sandalye Siyah Keçeli", "15 Masa"]);
    expect(await contents(app, other.token)).toEqual([]);
  });

  test("a form counts only the fields changed in it", async () => {
    const { app, token, chairLine, tableLine } = await openShop();
    const fields = new FormData();
    for (const line of await readBasket(app, token)) {
      const isChair = line.id === chairLine;
      fields.append("line", baselineOf(line.id, typedOf(line), isChair ? {} : { quantity: "1" }));
      fields.append("quantity", String(line.quantity));
      fields.append("finish", line.finishIds.join());
      fields.append("note", isChair ? "a&b=c" : "");
    }
    expect(editsIn(fields)).toEqual({ [chairLine]: { note: "a&b=c" }, [tableLine]: { quantity: "1" } });
  });

  test("follows the catalogue, and gives away no hidden or withdrawn price", async () => {
    const { app, token, chair, table, walnut } = await openShop();
    const total = async () => totalsOf(await readBasket(app, token)).totalKurus;
    expect(await total()).toBe(153_340_00 + 7080_00);

    await editProduct(app, chair, { priceHidden: true, minQuantity: 50, stock: 0 });
    await deleteFinishes(app, actor, [walnut]);
    expect(await total()).toBe(7080_00);
    await editProduct(app, table, { active: false, name: "Gizli Ad" });
    const lines = await readBasket(app, token);
    expect(lines).toMatchObject([
      {
        unitKurus: null,
        finish: "",
        lostFinishes: [{ label: "Ceviz" }],
        minQuantity: 50,
        product: { isSoldOut: true },
      },
      { unitKurus: null, name: "Masa", product: null },
    ]);
    expect(JSON.stringify(lines)).not.toMatch(/3485|5900|Gizli/);

    await app.db.write((tx) => tx.deleteFrom("products").where("id", "=", table).execute());
    expect(await readBasket(app, token)).toEqual(lines);
  });

  test("is purged after 90 idle days", async () => {
    const { app, clock, token } = await openShop();
    const link = await shareBasket(app, visitor(token));
    clock.now += 89 * DAY;
    await editBasket(app, token, {}, []);
    clock.now += 2 * DAY;
    await purgeBaskets(app);
    expect([(await glanceAtBasket(app.db.read, token))?.count, await readShared(app, link, null)]).toEqual([
      2,
      null,
    ]);
    clock.now += 89 * DAY;
    await purgeBaskets(app);
    expect(await app.db.read.selectFrom("basketLines").selectAll().execute()).toEqual([]);
  });
});

describe("sharing", () => {
  test("copying again doubles no line, whatever the reader or the sender has changed", async () => {
    const { app, token, black, chairLine } = await openShop();
    await editBasket(app, token, { [chairLine]: { note: "Keçeli" } }, []);
    const link = await shareBasket(app, visitor(token));
    const reader = (await copyShared(app, visitor(), link)).token;
    const copied = (await readBasket(app, reader))[0]!.id;
    await editBasket(app, reader, { [copied]: { finish: String(black), note: "Keçesiz" } }, []);
    await copyShared(app, visitor(reader), link);
    expect(await contents(app, reader)).toEqual(["40 Sandalye Siyah Keçesiz", "1 Masa"]);

    await editBasket(app, token, { [chairLine]: { note: "Teras" } }, []);
    await copyShared(app, visitor(token), link);
    expect(await contents(app, token)).toEqual(["40 Sandalye Ceviz Teras; Keçeli", "1 Masa"]);
  });

  test("a network stores a limited number of lines a day, and keeps what it has", async () => {
    const { app, token, table, chairLine } = await openShop();
    const more = Array.from({ length: MAX_LINES - 2 }, () => ({
      basketId: 1,
      productId: table,
      name: "Masa",
      finish: "",
      quantity: 1,
      note: "",
    }));
    await app.db.write((tx) => tx.insertInto("basketLines").values(more).execute());
    const link = await shareBasket(app, visitor(token));
    for (let copies = 2; copies < NEW_LINES_A_DAY / MAX_LINES; copies++)
      await copyShared(app, visitor(), link);
    await expect(copyShared(app, visitor(), link)).rejects.toThrow("24 saat sonra");
    expect(await shareBasket(app, visitor(token))).toBe(link);
    await editBasket(app, token, { [chairLine]: { quantity: "41" } }, []);
    await expect(shareBasket(app, visitor(token))).rejects.toThrow("bugün çok fazla");
    const elsewhere = await copyShared(app, { token: null, network: "192.0.2.2" }, link);
    expect(await readBasket(app, elsewhere.token)).toHaveLength(MAX_LINES);
  });

  test("a link is a frozen copy that opens nothing else, and copying it twice changes nothing", async () => {
    const { app, token, table, chairLine } = await openShop();
    await editBasket(app, token, { [chairLine]: { note: "Keçeli" } }, []);
    const link = await shareBasket(app, visitor(token));
    expect(await shareBasket(app, visitor(token))).toBe(link);
    await editBasket(app, token, {}, "all");
    expect(await readShared(app, token, token)).toBeNull();
    expect(await readBasket(app, link)).toEqual([]);

    const reader = (await add(app, visitor(link), { productId: table, quantity: "3" })).token;
    await copyShared(app, visitor(reader), link);
    await copyShared(app, visitor(reader), link);
    expect(await contents(app, reader)).toEqual(["3 Masa", "40 Sandalye Ceviz Keçeli"]);
    const seenBy = async (cookie: string | null) => (await readShared(app, link, cookie))!;
    expect([(await seenBy(token)).isOwn, (await seenBy(reader)).isOwn, (await seenBy(null)).isOwn]).toEqual([
      true,
      false,
      false,
    ]);
    expect(listMessage((await seenBy(null)).lines)).toMatch(
      /\n40 × Sandalye \(\S+, Ceviz\): Keçeli\n1 × Masa \(\S+\)$/,
    );
  });
});

describe("a request", () => {
  const draft = {
    name: "Örnek Alıcı",
    phone: "0532 000 00 00",
    email: "alici@example.com",
    company: "Örnek Kafe",
    city: "İzmir",
    neededBy: "2027-03-01",
    note: "Teras için",
    consentText: "Bildirim",
  };
  const person = { ipAddress: "192.0.2.1", userAgent: "Tarayıcı", isSuspect: false };
  const outbox = (app: App) => app.db.read.selectFrom("outbox").selectAll().orderBy("id").execute();

  test.each([
    [{ name: "" }, "Ad soyad en az 2 karakter olmalıdır"],
    [{ phone: "" }, "Telefon numarası gereklidir"],
    [{ email: "alici" }, "Geçerli bir e-posta adresi giriniz"],
    [{ needed_by: "2027-01-04" }, "Bugünü veya ileri bir tarihi seçin"],
    [{ needed_by: "2027-02-30" }, "Bugünü veya ileri bir tarihi seçin"],
    [{ needed_by: "2027-01-05" }, undefined],
    [{}, undefined],
  ])("%o gives %s", (changes, message) => {
    const parsed = requestForm(Date.UTC(2027, 0, 4, 21)).schema.safeParse({
      name: draft.name,
      phone: draft.phone,
      ...changes,
    });
    expect(parsed.error?.issues[0]?.message).toBe(message);
  });

  test("sent twice at once makes one quote, notice and pair of mails, and gives nobody else its link", async () => {
    const { app, token, table } = await openShop();
    await createUser(app, actor, { ...ADMIN, name: "Yönetici" }, "admin");
    await editProduct(app, table, { priceHidden: true });
    const send = (cookie: string | null) => requestQuote(app, cookie, draft, person);
    const [link, repeat] = await Promise.all([send(token), send(token)]);
    expect(repeat).toBe(link);
    const quote = (await findQuote(app.db.read, { token: link }, app.now()))!;
    expect(quote).toMatchObject({
      status: "new",
      neededBy: "2027-03-01",
      customer: { company: "Örnek Kafe" },
    });
    expect(quote.request?.lines).toMatchObject([
      { name: "Sandalye", finish: "Ceviz", quantity: 40, unitKurus: 3485_00 },
      { name: "Masa", unitKurus: null },
    ]);
    expect(await readBasket(app, token)).toEqual([]);

    const mails = await outbox(app);
    expect(mails.map(({ recipient }) => recipient)).toEqual([ADMIN.email, draft.email]);
    expect(mails[0]!.content).toContain("40 × Sandalye");
    expect(mails[1]!.content).toContain(`/quotes/${link}`);
    expect(mails[1]!.content).not.toMatch(/Örnek|Teras/);
    const { latest } = await readNotifications(app.db.read, { id: 1, role: "admin" } as User);
    expect(latest).toMatchObject([{ kind: "quote", name: draft.name, to: `/admin/quotes/${quote.id}` }]);

    const other = (await add(app, visitor(), { productId: table })).token;
    await editBasket(app, other, {}, "all");
    for (const cookie of [null, other]) await expect(send(cookie)).rejects.toThrow("ürün yok");
    await add(app, visitor(token), { productId: table });
    expect(await send(token)).not.toBe(link);
  });

  test("mails one address three receipts a day, and still reaches the owner after that", async () => {
    const { app, token } = await openShop();
    const { id: productId } = await app.db.read.selectFrom("products").select("id").executeTakeFirstOrThrow();
    await createUser(app, actor, { ...ADMIN, name: "Yönetici" }, "admin");
    for (let round = 0; round < 4; round++) {
      await add(app, visitor(token), { productId });
      await requestQuote(app, token, { ...draft, note: `Not ${round}` }, person);
    }
    const mailsTo = async (address: string) =>
      (await outbox(app)).filter(({ recipient }) => recipient === address).length;
    expect([await mailsTo(draft.email), await mailsTo(ADMIN.email)]).toEqual([3, 4]);
  });

  test("from a suspect is filed as spam once, mails nobody and does not swallow the real one", async () => {
    const { app, token } = await openShop();
    const send = (isSuspect: boolean) => requestQuote(app, token, draft, { ...person, isSuspect });
    expect(await send(true)).toBe(await send(true));
    expect(await outbox(app)).toEqual([]);
    await send(false);
    const quotes = await app.db.read.selectFrom("quotes").select("status").orderBy("id").execute();
    expect(quotes).toEqual([{ status: "spam" }, { status: "new" }]);
  });

  test("is held back, with the reason, when the basket is not what its form showed", async () => {
    const { app, token, table, walnut, chairLine } = await openShop();
    const openForm = async () => {
      const shown = shownLines(await readBasket(app, token));
      return () => requestQuote(app, token, { ...draft, shown }, person);
    };
    let send = await openForm();
    await app.db.write((tx) => tx.deleteFrom("products").where("id", "=", table).execute());
    await deleteFinishes(app, actor, [walnut]);
    await expect(send()).rejects.toThrow("satıştan kalktı: Sandalye (Ceviz), Masa.");
    send = await openForm();
    await editBasket(app, token, { [chairLine]: { quantity: "60" } }, []);
    await expect(send()).rejects.toThrow("sepetiniz değişti");
    send = await openForm();
    expect(await send()).toBe(await send());
  });

  test("waits for a raised minimum, and leaves out a withdrawn product", async () => {
    const { app, token, chair } = await openShop();
    await editProduct(app, chair, { minQuantity: 50 });
    await expect(requestQuote(app, token, draft, person)).rejects.toThrow("Sandalye: Bu üründen en az 50");
    await editProduct(app, chair, { active: false });
    const quote = await findQuote(
      app.db.read,
      { token: await requestQuote(app, token, draft, person) },
      app.now(),
    );
    expect(quote?.request?.lines).toMatchObject([{ name: "Masa" }]);
  });

  test("of a full basket keeps every line, whose WhatsApp message is its link", async () => {
    const { app, token, chair, table, black } = await openShop();
    const line = { basketId: 1, productId: table, name: "Masa", finish: "", quantity: 1 };
    const more = Array.from({ length: MAX_LINES - 2 }, (_, index) => ({
      ...line,
      note: `${index}. salon`,
    }));
    await app.db.write((tx) => tx.insertInto("basketLines").values(more).execute());
    await expect(add(app, visitor(token), { productId: chair, finishIds: [black] })).rejects.toThrow(
      "en fazla 500 kalem",
    );
    const shared = await readShared(app, await shareBasket(app, visitor(token)), null);
    expect(sharedMessage(shared!.lines, "https://example.com/a")).toBe(
      "Merhaba, 500 kalemlik listem için teklif rica ediyorum: https://example.com/a",
    );
    const quote = await findQuote(
      app.db.read,
      { token: await requestQuote(app, token, draft, person) },
      app.now(),
    );
    expect(quote?.request?.lines).toHaveLength(500);
  });
});

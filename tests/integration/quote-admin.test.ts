import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFinish } from "~/features/catalogue/finishes/commands.server";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { pruneOutbox } from "~/features/mail/maintenance.server";
import { sendDueMail } from "~/features/mail/sender.server";
import { getQuoteFigures } from "~/features/panel/dashboard/figures.server";
import { readNotifications } from "~/features/panel/notifications/queries.server";
import { receiveMessage } from "~/features/sales/inbox/commands.server";
import {
  closeQuote,
  createQuote,
  deleteQuote,
  discardDraft,
  markSpam,
  reopenQuote,
  saveDraft,
  saveFollowUp,
} from "~/features/sales/quote-admin/commands.server";
import { countNewQuotes, countWaitingQuotes } from "~/features/sales/quote-admin/counts.server";
import { readQuoteDetails } from "~/features/sales/quote-admin/details.server";
import { submitEditor, type EditorReply } from "~/features/sales/quote-admin/editor-action.server";
import { storedEditorForm } from "~/features/sales/quote-admin/editor-schema.server";
import { blankOffer, offerToEdit, type Repricing } from "~/features/sales/quote-admin/offers.server";
import { searchPickerProducts } from "~/features/sales/quote-admin/products.server";
import { listQuotes, quoteOfMessage } from "~/features/sales/quote-admin/queries.server";
import { parseQuoteFilter } from "~/features/sales/quote-admin/quote-rules";
import {
  mailQuote,
  noteAnswer,
  previewSending,
  sendQuote,
} from "~/features/sales/quote-admin/sending.server";
import { joinFinish, typedLineOf, pricedLineOf } from "~/features/sales/quote-admin/typed-lines";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { findBuyerView } from "~/features/sales/quote-document/queries.server";
import { linesFrom, readCatalogue } from "~/features/sales/quotes/catalogue-lines.server";
import { DOMESTIC } from "~/features/sales/quotes/export-terms";
import { findQuote } from "~/features/sales/quotes/queries.server";
import {
  BLANK_LINE,
  MAX_LINES,
  REQUEST,
  type CustomerDetails,
  type QuoteLine,
} from "~/features/sales/quotes/quote";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { totalsOf } from "~/features/sales/quotes/totals";
import { insertQuote, writeRevision } from "~/features/sales/quotes/writes.server";
import { legalSetting } from "~/features/settings/settings.server";
import { createUser } from "~/features/users/commands.server";
import type { User } from "~/features/users/user";
import { DAY } from "~/lib/dates";
import { rowList } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import { storeImage } from "~/platform/files/images.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addProduct, editProduct, openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { startSmtp } from "../support/smtp";

const CUSTOMER: CustomerDetails = {
  name: "Işıl Çınar",
  phone: "0532 000 00 00",
  email: "alici@example.com",
  company: "Köşe Kafe",
  city: "İzmir",
  address: "",
  taxOffice: "",
  taxNumber: "",
};

const FREIGHT: QuoteLine = { ...BLANK_LINE, name: "Nakliye", unitKurus: 500_00, vatPercent: 20 };

const quoteOf = async (app: App, id: number) => (await findQuote(app.db.read, { id }, app.now()))!;
const list = (app: App, query = "") =>
  listQuotes(app.db.read, parseQuoteFilter(new URLSearchParams(query)), app.now());

async function lineOf(app: App, productId: number, audience: "buyer" | "seller" = "seller") {
  const make = linesFrom(await readCatalogue(app.db.read, [productId]), audience, app.now());
  return make({ productId, variantId: null, finishIds: [], quantity: 10, note: "" }, 10)!;
}

async function begin(app: App, lines = [FREIGHT], customer = CUSTOMER, messageId: number | null = null) {
  const offer = { ...(await blankOffer(app.db.read)), lines };
  return (await createQuote(app, actor, { customer, offer }, messageId)).subjectId;
}

async function request(app: App, lines: QuoteLine[], status: "new" | "spam" = "new") {
  const done = await app.changes.commit(actor, async (change) => {
    const { id } = await insertQuote(change, CUSTOMER, { status, note: "", consentText: "" });
    await writeRevision(change, id, REQUEST, { ...(await blankOffer(change.tx)), lines });
    return { action: "quotes.requested", subjectId: id, label: "" } as const;
  });
  return done.subjectId;
}

async function revise(app: App, id: number, lines = [FREIGHT, FREIGHT]) {
  const quote = await quoteOf(app, id);
  const offer = { ...(await offerToEdit(app.db.read, quote, app.now())), lines };
  await saveDraft(app, actor, id, quote.version, { customer: quote.customer, offer });
}

async function orderFor(app: App, id: number, mailTo: string | null = null, prices: Repricing = "kept") {
  const { version, offer } = (await previewSending(app, await quoteOf(app, id), prices))!;
  return { version, totalKurus: totalsOf(offer.lines, offer.discount).totalKurus, mailTo, prices };
}

async function send(app: App, id: number) {
  await sendQuote(app, actor, id, await orderFor(app, id));
  return id;
}

async function answer(app: App, id: number, given: "accepted" | "declined") {
  await noteAnswer(app, actor, id, { version: (await quoteOf(app, id)).version, answer: given, note: "" });
}

async function close(app: App, id: number) {
  await closeQuote(app, actor, id, (await quoteOf(app, id)).version);
}

async function askChange(app: App, id: number, note: string) {
  const { token, sent } = await quoteOf(app, id);
  await answerQuote(app, token, { revision: sent.length, answer: "change", note });
}

function press(type: "insert" | "remove" | "validate", payload: object = {}) {
  return { __intent__: JSON.stringify({ type, payload: { name: "lines", ...payload } }) };
}

/** The editor's form as a browser without JavaScript holds it: each reply becomes the next form. */
async function openEditor(app: App, id: number) {
  const load = async () => {
    const quote = await quoteOf(app, id);
    const offer = await offerToEdit(app.db.read, quote, app.now());
    return storedEditorForm(app.db.read, { customer: quote.customer, offer }, quote.version);
  };
  const { baseline } = await load();
  let form: Record<string, unknown> = { ...baseline.values, baseline: JSON.stringify(baseline) };
  const lines = () => rowList(form.lines).map(typedLineOf);
  const post = async (typed: Record<string, string> = {}): Promise<EditorReply | "saved"> => {
    const inputs = lines().flatMap((line, index) =>
      Object.entries(line).map(([name, value]) => [`lines[${index}].${name}`, value]),
    );
    const others = Object.entries(form).filter(([name]) => name !== "lines" && name !== "payment_plan");
    for (const [name, value] of Object.entries(rowList(form.payment_plan)[0] ?? {}))
      others.push([`payment_plan[0].${name}`, value]);
    const body = new URLSearchParams({ ...Object.fromEntries([...others, ...inputs]), ...typed });
    const outcome = await submitEditor(
      app,
      new Request("http://127.0.0.1/", { method: "POST", body }),
      { withCosts: false, rates: {} },
      {
        failure: "failed",
        reload: load,
        save: (draft, version) => saveDraft(app, actor, id, version, draft).then(() => new Response()),
      },
    );
    if (outcome instanceof Response) return "saved";
    form = outcome.data.result.initialValue!;
    return outcome.data;
  };
  return { post, lines };
}

describe("the editor", () => {
  test("changes a line's finish and photo, and keeps a finish that is no longer offered", async () => {
    const { app } = openTestApp();
    const productId = await addProduct(app, "Masa");
    const finishId = (
      await createFinish(app, actor, { name: "Füme Mavi", swatch: "#000000", group: "", imageId: null })
    ).subjectId!;
    const file = path.join(tempFolder(), "photo.png");
    writeFileSync(file, await plainPng(40));
    const photoId = (await storeImage(app, file, "photo")).id;
    await editProduct(app, productId, { finishIds: [finishId], photos: [{ fileId: photoId, finishId }] });
    const id = await begin(app, [{ ...(await lineOf(app, productId)), finish: "Ceviz", photoId: null }]);
    const [product] = (await searchPickerProducts(app, "Masa", false)).products;
    const saved = async (finish: string) => {
      expect(await (await openEditor(app, id)).post({ "lines[0].finish": finish })).toBe("saved");
      return (await quoteOf(app, id)).draft?.lines[0];
    };
    expect(await saved(joinFinish({ finish: "Ceviz", photoId: null }))).toMatchObject({
      finish: "Ceviz",
      photoId: null,
    });
    expect(await saved(joinFinish({ finish: "RAL: 7016", photoId: null }))).toMatchObject({
      finish: "RAL: 7016",
    });
    expect(await saved(product!.choices[0]!.line.finish)).toMatchObject({ finish: "Füme Mavi", photoId });
  });

  test("starts from the request, with the seller's price where it was hidden, and writes nothing", async () => {
    const { app } = openTestApp();
    await quoteTermsSetting.update(app, actor, 0, { validDays: 7, paymentTerms: "Peşin" });
    const seen = await addProduct(app, "Sandalye");
    const hidden = await addProduct(app, "Masa", { priceKurus: 900_00, priceHidden: true });
    const id = await request(app, [await lineOf(app, seen, "buyer"), await lineOf(app, hidden, "buyer")]);
    await editProduct(app, seen, { priceKurus: 150_00 });

    const editor = await openEditor(app, id);
    expect(editor.lines().map(({ price }) => price)).toEqual(["100", "900"]);
    expect(await countNewQuotes(app.db.read)).toBe(1);
    expect(await editor.post()).toBe("saved");
    expect(await quoteOf(app, id)).toMatchObject({
      status: "preparing",
      draft: { revision: 1, validDays: 7, paymentTerms: "Peşin" },
      request: { lines: [{ unitKurus: 100_00 }, { unitKurus: null }] },
    });
  });

  test("keeps what was typed, right or wrong, through searching, adding and removing", async () => {
    const { app } = openTestApp();
    await addProduct(app, "Şark Koltuğu", { minQuantity: 4, active: false });
    const id = await begin(app);
    const editor = await openEditor(app, id);

    const reply = (await editor.post({
      "lines[0].price": "on",
      remarks: "Not",
      search: "sark",
      ...press("validate"),
    })) as EditorReply;
    await editor.post(
      press("insert", { index: 0, defaultValue: reply.found!.products[0]!.choices[0]!.line }),
    );
    await editor.post({
      ...press("insert", { defaultValue: { quantity: "1" } }),
      "lines[0].price": "12.499,90",
      "lines[0].discount": "%7,5",
    });
    await editor.post(press("remove", { index: 2 }));
    expect((await quoteOf(app, id)).draft!.lines).toEqual([{ ...FREIGHT, isLeftOut: false }]);
    expect(await editor.post()).toMatchObject({
      result: {
        error: { "lines[1].price": ["“on” sayı olarak okunamadı."], lines: [expect.stringContaining("2")] },
      },
    });

    const running = pricedLineOf(editor.lines()[0]!, DOMESTIC);
    expect(
      await editor.post({ "lines[1].price": "849,90", discount_kind: "amount", discount: "1.000" }),
    ).toBe("saved");
    expect(await (await openEditor(app, id)).post()).toBe("saved");
    expect(running).toEqual({
      quantity: 4,
      unitKurus: 12_499_90,
      multiplier: 1,
      discountSteps: [750],
      vatPercent: 10,
    });
    expect((await quoteOf(app, id)).draft).toMatchObject({
      remarks: "Not",
      discount: { kind: "amount", value: 1000_00 },
      lines: [running, { name: "Nakliye", unitKurus: 849_90 }],
    });
  });

  test.each([
    [{ "lines[0].quantity": "0" }, "lines[0].quantity", "Sıfırdan büyük"],
    [{ "lines[0].discount": "101" }, "lines[0].discount", "0 ile 100 arasında"],
    [{ "lines[0].name": " " }, "lines[0].name", "zorunludur"],
    [{ "lines[0].quantity": "100.000", "lines[0].price": "100.000.000" }, "lines", "en fazla ₺1.000.000.000"],
    [{ discount_kind: "amount", discount: "500,01" }, "discount", "En fazla ₺500"],
    [{ tax_number: "123" }, "tax_number", "10"],
  ])("refuses %o", async (typed, name, message) => {
    const { app } = openTestApp();
    const reply = (await (await openEditor(app, await begin(app))).post(typed)) as EditorReply;
    expect(reply.result.error?.[name]).toEqual([expect.stringContaining(message)]);
  });

  test("saves its greatest number of lines, and adds no more", async () => {
    const { app } = openTestApp();
    const id = await begin(
      app,
      Array<QuoteLine>(MAX_LINES).fill({ ...FREIGHT, note: "ş".repeat(200), description: "ş".repeat(500) }),
    );
    const editor = await openEditor(app, id);
    const full = await openEditor(app, id);
    await full.post(press("insert", { defaultValue: full.lines()[0] }));
    expect(await full.post()).toMatchObject({
      result: { error: { lines: [expect.stringContaining(String(MAX_LINES))] } },
    });
    expect(await editor.post({ [`lines[${MAX_LINES - 1}].quantity`]: "3" })).toBe("saved");
    expect((await quoteOf(app, id)).draft!.lines.slice(MAX_LINES - 1)).toMatchObject([{ quantity: 3 }]);
  });

  test("merges another editor's lines with one's own terms, and outlives a deleted product", async () => {
    const { app } = openTestApp();
    const productId = await addProduct(app, "Sandalye");
    const id = await begin(app, [await lineOf(app, productId)]);
    const [first, second] = [await openEditor(app, id), await openEditor(app, id)];
    await first.post({ "lines[0].quantity": "40" });
    expect(await second.post({ lead_time: "3 hafta" })).toMatchObject({
      result: { error: { "": [expect.any(String), expect.stringContaining("Kalemler")] } },
    });
    await deleteProducts(app, actor, [productId]);
    expect(await second.post()).toBe("saved");
    expect((await quoteOf(app, id)).draft).toMatchObject({
      leadTime: "3 hafta",
      lines: [{ name: "Sandalye", quantity: 40, productId: null }],
    });
  });
});

describe("sending", () => {
  test("needs lines and prices, happens once, and never reuses a number", async () => {
    const { app } = openTestApp();
    await expect(send(app, await begin(app, []))).rejects.toThrow("en az bir kalem");
    await expect(send(app, await begin(app, [{ ...FREIGHT, unitKurus: null }]))).rejects.toThrow("Nakliye");

    const id = await begin(app);
    const stale = await orderFor(app, id);
    await revise(app, id, [{ ...FREIGHT, name: "Montaj" }]);
    await expect(sendQuote(app, actor, id, stale)).rejects.toThrow("değişti");
    const order = await orderFor(app, id);
    const both = await Promise.allSettled([
      sendQuote(app, actor, id, order),
      sendQuote(app, actor, id, order),
    ]);
    expect(both.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect(await quoteOf(app, id)).toMatchObject({
      number: "2027-0001",
      sent: [{ revision: 1 }],
      draft: null,
    });

    await deleteQuote(app, actor, id);
    expect((await quoteOf(app, await send(app, await begin(app)))).number).toBe("2027-0002");
  });

  test("later prices, products, photos, company details and revisions never alter what was sent", async () => {
    const { app, clock } = openTestApp();
    const file = path.join(tempFolder(), "a.png");
    writeFileSync(file, await plainPng(40));
    const photo = await storeImage(app, file, "photo");
    const productId = await addProduct(app, "Sandalye", { photos: [{ fileId: photo.id, finishId: null }] });
    await legalSetting.update(app, actor, 0, { tradeName: "Eski Ltd." });
    const id = await send(app, await begin(app, [await lineOf(app, productId)]));
    const [sent] = (await quoteOf(app, id)).sent;

    await editProduct(app, productId, { name: "Başka", priceKurus: 999_00, vatPercent: 20, photos: [] });
    await legalSetting.update(app, actor, 1, { tradeName: "Yeni A.Ş." });
    await revise(app, id);
    await (await openEditor(app, id)).post({ company: "Başka Kafe" });
    await send(app, id);
    await deleteProducts(app, actor, [productId]);
    clock.now += 10 * DAY;
    await sweepFiles(app);

    const reader = { id: 1, name: "", email: "", role: "viewer" } as const;
    const { quote, pictures, link } = (await readQuoteDetails(app, id, reader, ""))!;
    expect(quote.sent[0]).toEqual({ ...sent, lines: [{ ...sent!.lines[0], productId: null }] });
    expect(quote.sent[1]!.sending).toMatchObject({
      seller: { tradeName: "Yeni A.Ş." },
      customer: { company: "Başka Kafe" },
    });
    expect(pictures).toEqual([photo]);
    expect(link).toBeNull();
    expect(quote).not.toHaveProperty("token");
  });

  test("an expired quote is re-issued at the catalogue's prices, when chosen and as shown", async () => {
    const { app, clock } = openTestApp();
    const [kept, gone] = [await addProduct(app, "Sandalye"), await addProduct(app, "Masa")];
    const handSet = { ...(await lineOf(app, kept)), unitKurus: 80_00, discountSteps: [500] };
    const id = await send(app, await begin(app, [handSet, await lineOf(app, gone), FREIGHT]));
    expect(await previewSending(app, await quoteOf(app, id))).toBeNull();

    clock.now += 16 * DAY;
    await expect(answer(app, id, "accepted")).rejects.toThrow("Süresi dolan");
    await deleteProducts(app, actor, [gone]);
    const stale = await orderFor(app, id, null, "catalogue");
    await editProduct(app, kept, { priceKurus: 120_00 });
    await expect(sendQuote(app, actor, id, stale)).rejects.toThrow("değişti");
    await sendQuote(app, actor, id, await orderFor(app, id, null, "catalogue"));
    expect(await quoteOf(app, id)).toMatchObject({
      status: "sent",
      number: "2027-0001",
      sent: [
        { lines: [{ unitKurus: 80_00 }, {}, {}] },
        { lines: [{ unitKurus: 120_00, discountSteps: [500] }, { unitKurus: 100_00 }, FREIGHT] },
      ],
    });
  });

  test("a re-issue stays open after the buyer asks for one, and never lets a discount swallow the offer", async () => {
    const { app, clock } = openTestApp();
    const productId = await addProduct(app, "Sandalye", { priceKurus: 500_00 });
    const lines = [await lineOf(app, productId)];
    const offer = {
      ...(await blankOffer(app.db.read)),
      lines,
      discount: { kind: "amount", value: 2000_00 } as const,
    };
    const id = await send(
      app,
      (await createQuote(app, actor, { customer: CUSTOMER, offer }, null)).subjectId,
    );
    clock.now += 16 * DAY;
    await editProduct(app, productId, { priceKurus: 180_00 });
    await answerQuote(app, (await quoteOf(app, id)).token, { revision: 1, answer: "change", note: "" });
    expect(await previewSending(app, await quoteOf(app, id))).toMatchObject({ isAnonymous: true });
    await expect(send(app, id)).rejects.toThrow("Genel iskonto (₺2.000)");

    await editProduct(app, productId, { priceKurus: 250_00 });
    await send(app, id);
    expect((await quoteOf(app, id)).sent[1]!.lines).toMatchObject([{ unitKurus: 250_00 }]);
  });

  test("a re-issue keeps the prices and KDV rates that were set by hand, through later revisions", async () => {
    const { app, clock } = openTestApp();
    const ids = [await addProduct(app, "A"), await addProduct(app, "B"), await addProduct(app, "C")];
    const reprice = async (priceKurus: number) => {
      for (const productId of ids) await editProduct(app, productId, { priceKurus, vatPercent: 20 });
    };
    const id = await request(app, await Promise.all(ids.map((each) => lineOf(app, each, "buyer"))));
    await reprice(110_00);
    await (await openEditor(app, id)).post({ "lines[0].price": "80", "lines[1].vat": "0" });
    await send(app, id);
    await (await openEditor(app, id)).post({ "lines[0].quantity": "20" });
    await send(app, id);
    for (const unitKurus of [120_00, 130_00]) {
      clock.now += 16 * DAY;
      await reprice(unitKurus);
      expect(await previewSending(app, await quoteOf(app, id))).toMatchObject({ hasPriceChoice: true });
      await send(app, id);
      expect((await quoteOf(app, id)).sent.at(-1)!.lines).toMatchObject([
        { unitKurus: 80_00, vatPercent: 20 },
        { unitKurus, vatPercent: 0 },
        { unitKurus, vatPercent: 20 },
      ]);
    }
  });

  test("after an outage only mail that is still true leaves, and each quote shows what became of it", async () => {
    const smtp = await startSmtp(0, {
      onRcptTo: ({ address }, _session, done) =>
        done(
          address.startsWith("refused")
            ? Object.assign(new Error("5.1.1 No such user"), { responseCode: 550 })
            : null,
        ),
    });
    onTestFinished(smtp.stop);
    const { app, clock } = openTestApp(undefined, { ...smtp.env, PUBLIC_URL: "https://example.com" });
    const mailed = async (id: number, to: string) => {
      await sendQuote(app, actor, id, await orderFor(app, id, `${to}@example.com`));
      return id;
    };
    const states = async () => (await list(app)).quotes.map(({ mail }) => mail).toReversed();
    await mailed(await begin(app), "expired");
    clock.now += 16 * DAY;
    const revised = await mailed(await begin(app), "superseded");
    await revise(app, revised);
    await mailed(revised, "current");
    const withdrawn = await mailed(await begin(app), "withdrawn");
    await close(app, withdrawn);
    await expect(mailQuote(app, actor, withdrawn, "a@example.com")).rejects.toThrow("artık geçerli");
    const accepted = await mailed(await begin(app), "invitation");
    await answer(app, accepted, "accepted");
    await mailQuote(app, actor, accepted, "copy@example.com");
    expect(await states()).toEqual(["queued", "queued", "queued", "queued"]);

    await sendDueMail(app);
    expect(smtp.received.map(({ text }) => text)).toEqual([
      expect.stringMatching(/kabul edebilir.*₺1\.200/s),
      expect.stringContaining("Kabul ettiğiniz"),
    ]);
    clock.now += 8 * DAY;
    await pruneOutbox(app);
    expect(await states()).toEqual(["dropped", "delivered", "dropped", "delivered"]);

    await mailed(await begin(app), "refused");
    await sendDueMail(app);
    expect((await states()).at(-1)).toBe("failed");
  });

  test("mail is queued with the sending, and refused while it is off", async () => {
    const off = openTestApp().app;
    const unsent = await begin(off);
    await expect(sendQuote(off, actor, unsent, await orderFor(off, unsent, "a@example.com"))).rejects.toThrow(
      "kapalı olduğu",
    );
    expect((await quoteOf(off, unsent)).number).toBeNull();

    const { app } = openTestApp(undefined, (await startSmtp()).env);
    const id = await begin(app);
    await expect(mailQuote(app, actor, id, "a@example.com")).rejects.toThrow("henüz gönderilmedi");
    await sendQuote(app, actor, id, await orderFor(app, id, "a@example.com"));
    await mailQuote(app, actor, id, "b@example.com");
    expect(await app.db.read.selectFrom("outbox").select("recipient").orderBy("id").execute()).toEqual([
      { recipient: "a@example.com" },
      { recipient: "b@example.com" },
    ]);
  });
});

test("discarding a draft restores the status, and an accepted quote is final", async () => {
  const { app } = openTestApp();
  const id = await request(app, [FREIGHT]);
  const afterDiscarding = async () => {
    await revise(app, id);
    await discardDraft(app, actor, id, (await quoteOf(app, id)).version);
    return (await quoteOf(app, id)).status;
  };
  expect(await afterDiscarding()).toBe("new");
  await revise(app, id);
  await send(app, id);
  expect(await afterDiscarding()).toBe("sent");
  await answerQuote(app, (await quoteOf(app, id)).token, { revision: 1, answer: "change", note: "İndirim?" });
  expect(await afterDiscarding()).toBe("preparing");
  expect((await list(app)).quotes).toMatchObject([{ wantsChange: true }]);
  expect(await countWaitingQuotes(app.db.read)).toBe(1);
  await answer(app, id, "declined");
  expect(await countWaitingQuotes(app.db.read)).toBe(0);
  expect(await afterDiscarding()).toBe("declined");

  await revise(app, id);
  await send(app, id);
  await revise(app, id);
  await answer(app, id, "accepted");
  expect(await quoteOf(app, id)).toMatchObject({ status: "accepted", draft: null });
  const { sent } = await quoteOf(app, id);
  expect(await afterDiscarding()).toBe("accepted");
  expect((await quoteOf(app, id)).sent).toEqual(sent);
  await expect(deleteQuote(app, actor, id)).rejects.toThrow("silinemez");
  await expect(answer(app, id, "declined")).rejects.toThrow("Yanıt bekleyen");
});

test("the list counts, sums, searches and filters, with spam apart", async () => {
  const { app, clock } = openTestApp();
  const expired = await send(app, await begin(app));
  clock.now += 16 * DAY;
  const sent = await send(
    app,
    await begin(app, [FREIGHT, FREIGHT], { ...CUSTOMER, phone: "0555 111 22 33" }),
  );
  const spam = await request(app, [{ ...FREIGHT, unitKurus: null }], "spam");
  const user = {
    name: "Satış",
    email: "s@example.com",
    role: "editor",
    passwordHash: "",
    createdAt: 0,
  } as const;
  await app.db.write((tx) => tx.insertInto("users").values(user).execute());
  await expect(saveFollowUp(app, actor, sent, 2, { assigneeId: 9, privateNotes: "" })).rejects.toThrow(
    "silinmiş",
  );
  await saveFollowUp(app, actor, sent, 2, { assigneeId: 1, privateNotes: "Ara" });

  expect(await list(app)).toMatchObject({
    counts: { all: 2, new: 0, sent: 1, expired: 1, spam: 1 },
    totalKurus: 1800_00,
    quotes: [{ assignee: "Satış", lineCount: 2 }, { status: "expired" }],
  });
  expect((await list(app, "status=expired")).totalKurus).toBe(600_00);
  expect((await list(app, "status=sent")).totalKurus).toBe(1200_00);
  expect(await list(app, "search=0555 111")).toMatchObject({
    counts: { all: 1, sent: 1, expired: 0, spam: 0 },
    totalKurus: 1200_00,
  });
  const expected = {
    "status=expired": [expired],
    "status=sent": [sent],
    "status=spam": [spam],
    "search=ISIL kose": [sent, expired],
    "search=2027-0001": [expired],
    "search=0555 111": [sent],
    "search=%25": [],
    "assignee=1": [sent],
    "assignee=none": [expired],
  };
  for (const [query, ids] of Object.entries(expected))
    expect(
      (await list(app, query)).quotes.map(({ id }) => id),
      query,
    ).toEqual(ids);

  await expect(revise(app, spam)).rejects.toThrow("spam");
  await expect(markSpam(app, actor, sent, true)).rejects.toThrow("değişti");
  await markSpam(app, actor, spam, false);
  expect((await list(app, "status=new")).quotes).toMatchObject([{ id: spam, hasUnpriced: true }]);
});

test("a quote that starts from a message keeps its text and is found from it", async () => {
  const { app } = openTestApp();
  const enquiry = { name: "Ali", email: "", phone: "", subject: "", message: "40 sandalye", consentText: "" };
  const sender = { ipAddress: "192.0.2.1", userAgent: "", isSuspect: false };
  const received = await receiveMessage(app, { ...enquiry, kind: "quick" }, sender);
  const id = await begin(app, [], CUSTOMER, received!.subjectId);
  expect(await quoteOfMessage(app.db.read, received!.subjectId!)).toBe(id);
  expect((await quoteOf(app, id)).note).toBe("40 sandalye");
});

test("every answer is kept in order, and a late request stops the editor and the send dialog once", async () => {
  const { app } = openTestApp();
  const id = await send(app, await begin(app));
  const editor = await openEditor(app, id);
  await askChange(app, id, "Ceviz olsun");
  expect(await editor.post({ "lines[0].quantity": "2" })).not.toBe("saved");
  expect(await editor.post()).toBe("saved");
  const order = await orderFor(app, id);
  await askChange(app, id, "40 adet");
  await askChange(app, id, "40 adet");
  await expect(sendQuote(app, actor, id, order)).rejects.toThrow("değişti");
  const wishes = [
    { answer: "change", note: "Ceviz olsun" },
    { answer: "change", note: "40 adet" },
  ];
  expect(await previewSending(app, await quoteOf(app, id))).toMatchObject({ replies: wishes });

  const { version, token } = await quoteOf(app, id);
  await noteAnswer(app, actor, id, { version, answer: "accepted", note: "Telefonda" });
  expect((await quoteOf(app, id)).sent[0]!.replies).toMatchObject([
    ...wishes,
    { answer: "accepted", note: "Telefonda" },
  ]);
  expect(await findBuyerView(app, token, null)).toMatchObject({ notes: ["Ceviz olsun", "40 adet"] });
});

test("a revision takes 20 change requests, and can still be accepted", async () => {
  const { app } = openTestApp();
  const id = await send(app, await begin(app));
  for (let nth = 1; nth <= 20; nth++) await askChange(app, id, String(nth));
  await expect(askChange(app, id, "21")).rejects.toThrow("en fazla 20");
  await answer(app, id, "accepted");
});

test("a draft leaves the live offer in the figures, and takes its customer changes with it", async () => {
  const { app } = openTestApp();
  const id = await send(app, await begin(app));
  const draft = async () => {
    await (await openEditor(app, id)).post({ "lines[0].quantity": "9", company: "Yanlış" });
    await (await openEditor(app, id)).post({ phone: "0555 111 22 33" });
  };
  await draft();
  expect(await getQuoteFigures(app)).toMatchObject({
    counts: { sent: 1, preparing: 0 },
    totalKurus: 600_00,
    quotes: [{ totalKurus: 600_00, hasNextDraft: true }],
  });
  await discardDraft(app, actor, id, (await quoteOf(app, id)).version);
  expect((await quoteOf(app, id)).customer).toEqual(CUSTOMER);
  expect((await list(app, "search=kose")).quotes).toMatchObject([{ hasNextDraft: false }]);
  await draft();
  await answer(app, id, "accepted");
  expect((await quoteOf(app, id)).customer).toEqual(CUSTOMER);
});

test("a closed request and a withdrawn offer say so to the buyer, until they are reopened", async () => {
  const { app } = openTestApp();
  const [asked, offered] = [await request(app, [FREIGHT]), await send(app, await begin(app))];
  const viewOf = async (id: number) => findBuyerView(app, (await quoteOf(app, id)).token, null);
  await askChange(app, offered, "İndirim?");
  await revise(app, offered);
  for (const id of [asked, offered]) await close(app, id);

  expect(await viewOf(asked)).toMatchObject({ title: "Talebiniz kapatıldı" });
  expect(await viewOf(offered)).toMatchObject({ steps: [], paper: { marks: [{ word: "GEÇERSİZ" }] } });
  await expect(askChange(app, offered, "Yine")).rejects.toThrow("geri çekildi");
  await expect(send(app, offered)).rejects.toThrow("Yeniden Aç");
  await expect(answer(app, offered, "accepted")).rejects.toThrow("Yanıt bekleyen");
  expect(await countWaitingQuotes(app.db.read)).toBe(0);
  expect(await getQuoteFigures(app)).toMatchObject({ counts: { closed: 2 }, closed: 1 });

  for (const id of [asked, offered]) await reopenQuote(app, actor, id);
  expect(await countWaitingQuotes(app.db.read)).toBe(2);
  await answer(app, await send(app, offered), "accepted");
  await expect(close(app, offered)).rejects.toThrow("değişti");
});

test("what a colleague has dealt with no longer counts as an unseen notification", async () => {
  const { app, clock } = openTestApp();
  const { subjectId } = await createUser(
    app,
    actor,
    { name: "Satış", email: "s@example.com", password: "deneme-parolası" },
    "editor",
  );
  const unseen = async () => {
    clock.now += 1;
    const { latest } = await readNotifications(app.db.read, { id: subjectId, role: "editor" } as User);
    return latest.filter(({ isSeen }) => !isSeen).map(({ kind }) => kind);
  };
  const enquiry = { name: "Ali", email: "", phone: "", subject: "", message: "Masa", consentText: "" };
  const sender = { ipAddress: "192.0.2.1", userAgent: "", isSuspect: false };
  const received = await receiveMessage(app, { ...enquiry, kind: "quick" }, sender);
  const id = await request(app, [FREIGHT]);
  expect(await unseen()).toEqual(["quote", "message"]);
  await begin(app, [], CUSTOMER, received!.subjectId);
  for (const note of ["Ceviz", "Meşe"]) {
    await revise(app, id);
    await send(app, id);
    expect(await unseen()).toEqual([]);
    await askChange(app, id, note);
    expect(await unseen()).toEqual(["quoteChange"]);
  }
  await close(app, id);
  expect(await unseen()).toEqual([]);
});

import { writeFileSync } from "node:fs";
import path from "node:path";
import { extractText } from "unpdf";
import { describe, expect, onTestFinished, test } from "vitest";
import { sampleBusiness } from "@database/sample/contact";
import { runsOf } from "~/features/content/pdf/fonts.server";
import { sendDueMail } from "~/features/mail/sender.server";
import { saveDraft, saveFollowUp } from "~/features/sales/quote-admin/commands.server";
import { mailQuote } from "~/features/sales/quote-admin/sending.server";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { pdfOf } from "~/features/sales/quote-document/pdf.server";
import { findBuyerView, type OfferView } from "~/features/sales/quote-document/queries.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Answer, Offer } from "~/features/sales/quotes/quote";
import { freezeDraft } from "~/features/sales/quotes/writes.server";
import { brandSetting, legalSetting, logoSetting } from "~/features/settings/settings.server";
import type { App } from "~/platform/app.server";
import { storeImage } from "~/platform/files/images.server";
import { actor, openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { quoteIn } from "../support/quote-history";
import { startSmtp } from "../support/smtp";

const quoteOf = async (app: App, id: number) => (await findQuote(app.db.read, { id }, app.now()))!;
const viewOf = async (app: App, token: string, revision: number | null = null) =>
  (await findBuyerView(app, token, revision)) as OfferView;
const answer = (app: App, token: string, revision: number, given: Answer, note = "") =>
  answerQuote(app, token, { revision, answer: given, note });

async function draft(app: App, id: number, changes: Partial<Offer> = {}) {
  const { version, customer, sent } = await quoteOf(app, id);
  await saveDraft(app, actor, id, version, { customer, offer: { ...sent.at(-1)!, ...changes } });
}

async function revise(app: App, id: number, changes: Partial<Offer> = {}) {
  await draft(app, id, changes);
  const quote = await quoteOf(app, id);
  await app.changes.commit(actor, (change) => freezeDraft(change, quote, quote.draft!).then(() => null));
}

async function pagesOf(pdf: Buffer) {
  return (await extractText(new Uint8Array(pdf))).text;
}

describe("the buyer", () => {
  test("sees nothing of a draft, of the seller's notes or of another link", async () => {
    const { app } = openTestApp();
    const preparing = await quoteIn(app, "preparing");
    expect(await findBuyerView(app, preparing.token, null)).toMatchObject({ kind: "progress" });
    expect(await findBuyerView(app, preparing.token, 1)).toBeNull();

    const { id, token } = await quoteIn(app, "sent");
    await saveFollowUp(app, actor, id, (await quoteOf(app, id)).version, {
      assigneeId: null,
      privateNotes: "gizli not",
    });
    await draft(app, id, { remarks: "gizli taslak" });
    expect(JSON.stringify(await viewOf(app, token))).not.toMatch(/gizli|192\.0\.2/);
    for (const revision of [0, 2]) expect(await findBuyerView(app, token, revision)).toBeNull();
    for (const guess of ["", "%", String(id), token.slice(0, -1)])
      expect(await findBuyerView(app, guess, null)).toBeNull();
  });

  test("accepts once, however often it is sent, and cannot take it back", async () => {
    const { app } = openTestApp();
    const { id, token } = await quoteIn(app, "sent");
    const both = await Promise.all([answer(app, token, 1, "accepted"), answer(app, token, 1, "accepted")]);
    expect(both).toEqual([{ action: "quotes.accepted", subjectId: id, label: "" }, null]);
    await expect(answer(app, token, 1, "declined")).rejects.toThrow("daha önce kabul edildi");
    expect((await quoteOf(app, id)).status).toBe("accepted");
  });

  test("cannot accept a superseded revision, which stays readable and is marked", async () => {
    const { app } = openTestApp();
    const { id, token } = await quoteIn(app, "sent");
    await answer(app, token, 1, "change", "Ceviz olsun");
    expect((await quoteOf(app, id)).status).toBe("preparing");
    await revise(app, id);
    await expect(answer(app, token, 1, "accepted")).rejects.toThrow("daha yeni bir revizyon");
    expect(await viewOf(app, token, 1)).toMatchObject({
      steps: [],
      paper: { marks: [{ word: "GEÇERSİZ" }] },
    });
    expect(await answer(app, token, 2, "accepted")).not.toBeNull();
  });

  test("can accept until the last valid day ends in Istanbul, and then only ask again", async () => {
    const { app, clock } = openTestApp();
    const [early, late] = [await quoteIn(app, "sent"), await quoteIn(app, "sent")];
    clock.now = Date.parse("2027-01-20T23:59:59.999+03:00");
    expect((await viewOf(app, early.token)).text).toContain("20 Ocak 2027");
    expect(await answer(app, early.token, 1, "accepted")).not.toBeNull();

    clock.now += 1;
    await expect(answer(app, late.token, 1, "accepted")).rejects.toThrow("süresi doldu");
    expect((await viewOf(app, late.token)).steps).toEqual(["renew"]);
    await answer(app, late.token, 1, "change");
    await expect(answer(app, late.token, 1, "accepted")).rejects.toThrow("süresi doldu");
  });
});

describe("the PDF", () => {
  test("holds 60 lines in Turkish under a header on every page, and sums each KDV rate", async () => {
    const { app } = openTestApp();
    await legalSetting.update(app, actor, 0, {
      tradeName: "Çağrı Ağaç İşleri",
      iban: "TR330006100519786457841326",
    });
    const { id, token } = await quoteIn(app, "sent");
    const [line] = (await quoteOf(app, id)).sent[0]!.lines;
    const names = Array.from({ length: 60 }, (_, nth) => `Işıklı ÇĞİÖŞÜ çğıöşü ${nth + 101}`);
    await revise(app, id, {
      lines: names.map((name, nth) => ({ ...line!, name, vatPercent: nth < 40 ? 10 : 20 })),
      discount: { kind: "amount", value: 6000_00 },
      remarks: "Стул 椅子 🙂 2 m² 3 ㎡",
    });

    const pages = await pagesOf(await pdfOf(app, (await viewOf(app, token)).paper));
    const text = pages.join("\n");
    expect(text.match(/Işıklı ÇĞİÖŞÜ çğıöşü \d+/g)).toEqual(names);
    expect(pages.length).toBeGreaterThan(2);
    for (const [index, page] of pages.entries()) {
      expect(page).toContain(`Sayfa ${index + 1} / ${pages.length}`);
      if (page.includes("Işıklı")) expect(page).toMatch(/Birim fiyat/iu);
    }
    expect(text).toMatch(/KDV %10 .*₺3\.600.*KDV %20 .*₺3\.600.*Genel toplam ₺61\.200/s);
    expect(text).toContain("TR33 0006 1005 1978 6457 8413 26");
    expect(text).toMatch(/Стул YiZi +2 m² 3 m2/);
    expect(text).not.toContain("ÖRNEK");
  });

  test("prints a name with a formula, markup, its own syntax or a line break as it is", async () => {
    const { app } = openTestApp();
    const { id, token } = await quoteIn(app, "sent");
    const [line] = (await quoteOf(app, id)).sent[0]!.lines;
    const names = ['=HYPERLINK("x")', "</script>", "a) Tj \\ (b", "Üst satır\nAlt satır"];
    await revise(app, id, { lines: names.map((name) => ({ ...line!, name })) });
    const text = (await pagesOf(await pdfOf(app, (await viewOf(app, token)).paper))).join("\n");
    for (const name of names) expect(text.replaceAll("\n", " ")).toContain(name.replace("\n", " "));
  });

  test("writes the brand's name beside a square logo", async () => {
    const { app } = openTestApp();
    const file = path.join(tempFolder(), "logo.png");
    writeFileSync(file, await plainPng(10));
    await logoSetting.update(app, actor, 0, { imageId: (await storeImage(app, file, "image")).id });
    const { paper } = await viewOf(app, (await quoteIn(app, "sent")).token);
    const [page] = await pagesOf(await pdfOf(app, { ...paper, brand: "Yalnızca Başlıkta" }));
    expect(page).toMatch(/^Yalnızca Başlıkta/);
  });

  test("prints every name's letters and signs, in whichever font has them", async () => {
    const { app } = openTestApp();
    await brandSetting.update(app, actor, 0, { name: "Əla Mebel" });
    const { id, token } = await quoteIn(app, "sent");
    const [line] = (await quoteOf(app, id)).sent[0]!.lines;
    const names = [
      "Masa ⌀80 ∅60 ↔120 ★",
      "Əliyev Nguyễn Þórð",
      "Καρέκλα Қазақ",
      "სკამი Աթոռ",
      "x".repeat(150),
    ];
    await revise(app, id, { lines: names.map((name) => ({ ...line!, name })) });
    const text = (await pagesOf(await pdfOf(app, (await viewOf(app, token)).paper))).join("");
    for (const name of [...names, "Əla Mebel"])
      expect(text.replace(/\s/g, "")).toContain(name.replaceAll(" ", ""));
  });

  test("lays the words of an Arabic name from right to left, and its numbers from left to right", () => {
    const runs = runsOf("Firma: فندق 25 النور (دبي) Ltd.", "regular").map(({ text }) => text);
    expect(runs).toEqual(["Firma: ", "(", "دبي", ")", " ", "النور", " ", "25", " ", "فندق", " Ltd."]);
    const mixed = runsOf("فندق (Palm 24) دبي", "regular").map(({ text }) => text);
    expect(mixed).toEqual(["دبي", " ", "(", "Palm 24", ")", " ", "فندق"]);
  });

  test("is marked as a sample, like the page, while any company detail is made up", async () => {
    const { app } = openTestApp();
    await app.changes.commit({ source: "sample" }, async (change) => {
      await legalSetting.write(change, sampleBusiness.legal);
      return null;
    });
    await legalSetting.update(app, actor, 1, { tradeName: "Gerçek Ltd." });
    const { paper } = await viewOf(app, (await quoteIn(app, "sent")).token);
    expect(paper.marks).toMatchObject([{ word: "ÖRNEK" }]);
    expect(await pagesOf(await pdfOf(app, paper))).toEqual([expect.stringContaining("ÖRNEK")]);
  });

  test("arrives by mail with the private link", async () => {
    const smtp = await startSmtp();
    onTestFinished(smtp.stop);
    const { app } = openTestApp(undefined, { ...smtp.env, PUBLIC_URL: "https://example.com" });
    const { id, token } = await quoteIn(app, "sent");
    await mailQuote(app, actor, id, "kafe@example.com");
    await sendDueMail(app);
    const { text, attachments } = smtp.received[0]!;
    expect(text).toContain(`https://example.com/quotes/${token}`);
    expect(attachments).toMatchObject([{ filename: "fiyat-teklifi-2027-0001.pdf" }]);
    expect((await pagesOf(attachments[0]!.content))[0]).toMatch(/2027-0001.*₺1\.100/s);
  });
});

import { writeFileSync } from "node:fs";
import path from "node:path";
import { extractText } from "unpdf";
import { expect, test } from "vitest";
import { erasePersonalData, exportPersonalData } from "~/features/sales/personal-data/commands.server";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { pdfOf } from "~/features/sales/quote-document/pdf.server";
import { wantedIn } from "~/features/sales/quote-document/picks";
import { findBuyerView, type OfferView } from "~/features/sales/quote-document/queries.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Answer } from "~/features/sales/quotes/quote";
import { rateableLines } from "~/features/sales/reviews/queries.server";
import type { App } from "~/platform/app.server";
import { findPictures, storeImage } from "~/platform/files/images.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addProduct, openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { HOTEL, lineOf, sendHotel } from "../support/hotel-quote";
import { plainPng } from "../support/images";
import { moveTo } from "../support/orders";
import { CUSTOMER } from "../support/quote-history";

const quoteOf = async (app: App, id: number) => (await findQuote(app.db.read, { id }, app.now()))!;
const viewOf = async (app: App, token: string, query = "") =>
  (await findBuyerView(app, token, ...wantedIn(new URLSearchParams(query)))) as OfferView;
const pagesOf = async (app: App, { paper }: OfferView) =>
  (await extractText(new Uint8Array(await pdfOf(app, paper)))).text;
const answer = (app: App, token: string, given: Answer, picks: number[]) =>
  answerQuote(app, token, { revision: 1, answer: given, note: "Not", picks });

test("the PDF groups by area, follows the picks and says so", async () => {
  const { app } = openTestApp();
  const { token } = await sendHotel(app);
  expect((await viewOf(app, token)).paper.total.value).toBe("₺12.100");
  const text = (await pagesOf(app, await viewOf(app, token, "revision=1&picks=2")))
    .join(" ")
    .replace(/\s+/g, " ");
  for (const part of [
    "yaptığınız seçimlere göre",
    "Standart Oda × 40",
    "G 48 × Y 86 cm",
    "Alternatif: Sandalye yerine Toplama dahil değil 2 Berjer 1 adet ₺50 %10 (₺50)",
    "Her birinin tutarı ₺230 Standart Oda toplamı (× 40) ₺9.200",
    "Keten döşeme 12,5 metretül ₺208 %37,5+20 %10 ₺1.300",
    "Genel toplam ₺13.420",
    "Standart Oda: 80 · Lobi: 17 97 adet",
    "Kaşe ve imza",
  ])
    expect(text).toContain(part);
  expect(text).not.toContain("Depo");
});

test("an alternative of the same product names its line by the code", async () => {
  const { app } = openTestApp();
  const lines = [
    lineOf("Masa", 1, { code: "M-90" }),
    lineOf("Masa", 1, { code: "M-110", role: "alternative" }),
  ];
  const { paper } = await viewOf(app, (await sendHotel(app, { areas: [], lines })).token);
  expect(JSON.stringify(paper)).toContain("Alternatif: M-90 yerine");
});

test("no page ends with an area's title or starts with its sums", async () => {
  const { app } = openTestApp();
  const areas = Array.from({ length: 24 }, (_, nth) => ({ name: `Kat ${nth}`, multiplier: 2 }));
  const lines = areas.flatMap(({ name }, nth) =>
    Array.from({ length: 1 + (nth % 7) }, () => lineOf("Masa", 1, { area: name })),
  );
  const pages = await pagesOf(app, await viewOf(app, (await sendHotel(app, { areas, lines })).token));
  const tables = pages.filter((page) => page.includes("Birim fiyat KDV"));
  expect(tables.length).toBeGreaterThan(3);
  for (const page of tables) {
    expect(page).toMatch(/KDV Tutar\nKat \d+ × 2 .*\n\d+ Masa/);
    expect(page).not.toMatch(/her biri içindir\n(?!\d+ Masa)/);
  }
  expect(pages.join()).toContain("× 2 (devamı)");
});

test("picks that are forged, repeated or for no revision change nothing else", async () => {
  const { app } = openTestApp();
  const { token } = await sendHotel(app);
  expect((await viewOf(app, token, "revision=1&picks=2,2,3,99,-1,x,1e0&picks-0=0&picks-0=1")).picks).toEqual([
    2,
  ]);
  expect((await viewOf(app, token, "picks=2")).picks).toEqual([]);
  const allOptional = await sendHotel(app, { lines: [lineOf("Ayna", 30, { role: "optional" })] });
  await expect(answer(app, allOptional.token, "accepted", [7])).rejects.toThrow("en az birini seçin");
});

test("a change request reports picks, and only an acceptance freezes them", async () => {
  const { app } = openTestApp();
  const ids = [
    await addProduct(app, "Sandalye"),
    await addProduct(app, "Berjer"),
    await addProduct(app, "Ayna"),
  ];
  const { id, token } = await sendHotel(app, {
    lines: HOTEL.lines.map((line, place) => ({ ...line, productId: ids[place] ?? null })),
  });
  const stored = () => app.db.read.selectFrom("quoteRevisions").select("totalKurus").executeTakeFirst();
  await answer(app, token, "change", [2]);
  expect(await stored()).toEqual({ totalKurus: 12_100_00 });
  expect((await viewOf(app, token)).picks).toEqual([2]);

  await answer(app, token, "accepted", [1, 1, 400]);
  expect(await answer(app, token, "accepted", [1])).toBeNull();
  await expect(answer(app, token, "accepted", [2])).rejects.toThrow("başka seçimlerle");
  expect(await stored()).toEqual({ totalKurus: 5_500_00 });
  expect(await viewOf(app, token, "revision=1&picks=2")).toMatchObject({
    canPick: false,
    paper: { total: { value: "₺5.500" } },
  });
  const quote = await quoteOf(app, id);
  expect(quote.sent[0]!.replies.map(({ picks }) => picks?.map(({ label }) => label))).toEqual([
    ["Standart Oda: Ayna"],
    ["Standart Oda: Berjer"],
  ]);
  await moveTo(app, quote.id, "delivered");
  expect(rateableLines(await quoteOf(app, quote.id)).map(({ name }) => name)).toEqual(["Berjer"]);
});

test("a fixed discount that would cover the cheapest choice is not sent", async () => {
  const { app } = openTestApp();
  await expect(sendHotel(app, { discount: { kind: "amount", value: 5000_00 } })).rejects.toThrow(
    "ara toplam ₺5.000 olur",
  );
  await sendHotel(app, { discount: { kind: "amount", value: 4999_00 } });
});

test("a revision names the assignee or else the sender as they were, and never an address", async () => {
  const { app } = openTestApp();
  const user = async (name: string, email: string) => {
    const row = {
      name,
      email,
      phone: "0532 000 00 01",
      role: "editor",
      passwordHash: "",
      createdAt: 0,
    } as const;
    const { id } = await app.db.write((tx) =>
      tx.insertInto("users").values(row).returning("id").executeTakeFirstOrThrow(),
    );
    return { source: "panel", userId: id } as const;
  };
  const [seller, sender] = [await user("Satışçı", "a@example.com"), await user("Gönderen", "b@example.com")];
  const unnamed = await user("c@example.com", "c@example.com");
  const quotes = [
    await sendHotel(app, {}, seller, sender),
    await sendHotel(app, {}, actor, sender),
    await sendHotel(app, {}, unnamed),
  ];
  await app.db.write((tx) => tx.updateTable("users").set({ name: "Yeni", phone: "" }).execute());
  const views = await Promise.all(quotes.map(({ token }) => viewOf(app, token)));
  expect(views.map(({ paper }) => paper.salesperson?.name)).toEqual(["Satışçı", "Gönderen", undefined]);
  expect(views[0]!.paper.salesperson?.lines).toEqual(["0532 000 00 01"]);
  expect(JSON.stringify(views)).not.toMatch(/"[abc]@example/);
});

test("a person's export has areas, descriptions and free lines' photos, and erasure takes the photos", async () => {
  const { app } = openTestApp();
  const file = path.join(tempFolder(), "room.png");
  writeFileSync(file, await plainPng(10));
  const { id: photoId } = await storeImage(app, file, "photo");
  await sendHotel(app, { lines: HOTEL.lines.map((line) => ({ ...line, photoId })) });
  const person = { by: "email", key: CUSTOMER.email } as const;
  const exported = await exportPersonalData(app, actor, person);
  for (const part of ["Standart Oda × 40", "Depo", "12,5 metretül × Sedir", "Keten döşeme", photoId])
    expect(exported).toContain(part);
  await erasePersonalData(app, actor, person);
  await sweepFiles(app);
  expect((await findPictures(app.db.read, [photoId])).size).toBe(0);
});

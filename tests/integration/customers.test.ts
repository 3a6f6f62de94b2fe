import { expect, test } from "vitest";
import {
  addEnquirer,
  createCustomer,
  deleteCustomer,
  linkEnquiry,
  mergeCustomers,
  updateCustomer,
} from "~/features/sales/customer-admin/commands.server";
import { readCustomerLink } from "~/features/sales/customer-admin/links.server";
import { listCustomers } from "~/features/sales/customer-admin/queries.server";
import { readTimeline } from "~/features/sales/customer-admin/timeline.server";
import { draftOf, type CustomerDraft } from "~/features/sales/customers/customer";
import { gatherAfterUpgrade } from "~/features/sales/customers/gathering.server";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { logCall } from "~/features/sales/follow-up/commands.server";
import { receiveMessage } from "~/features/sales/inbox/commands.server";
import { erasePersonalData, exportPersonalData } from "~/features/sales/personal-data/commands.server";
import { parsePerson } from "~/features/sales/personal-data/person.server";
import { purgeOldData, retentionSetting } from "~/features/sales/personal-data/retention.server";
import { deleteQuote, discardDraft, saveDraft } from "~/features/sales/quote-admin/commands.server";
import type { CustomerDetails } from "~/features/sales/quotes/quote";
import { DAY, HOUR } from "~/lib/dates";
import { rowList } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import type { StoredForm } from "~/platform/forms/submit.server";
import { actor, addProduct, editProduct, openTestApp } from "../support/app";
import { lineOf } from "../support/hotel-quote";
import { draftFor, orderOf, pay } from "../support/orders";
import { openEditor, quoteOf, sendLatest, signedInAdmin } from "../support/quote-editor";
import { CUSTOMER, quoteIn } from "../support/quote-history";
import { routeClient } from "../support/routes";

const BUYER = { name: "Satın Alma Müdürü", title: "", phone: "0532 000 00 01", email: "alim@example.com" };
const CLERK = { name: "Muhasebe Sorumlusu", title: "", phone: "0532 000 00 02", email: "" };
const HOTEL: CustomerDraft = {
  kind: "company",
  name: "Deniz Otel A.Ş.",
  city: "Muğla",
  address: "Gizli Sokak 5",
  taxOffice: "Bodrum",
  taxNumber: "1234567890",
  discountSteps: [3000, 500],
  notes: "Geç öder",
  contacts: [BUYER, CLERK],
};

const add = async (app: App, changes: Partial<CustomerDraft> = {}) =>
  (await createCustomer(app, actor, { ...HOTEL, ...changes })).subjectId;
const stored = async (app: App, id: number | null) => (await findCustomer(app.db.read, id))!;
const names = async (app: App, query = "") =>
  (await listCustomers(app.db.read, new URLSearchParams(query))).customers.map(({ name }) => name);

async function writeIn(app: App, { phone = "", email = "" }, message = "Merhaba") {
  const enquiry = {
    kind: "contact",
    name: "Ziyaretçi",
    subject: "",
    consentText: "",
  } as const;
  const sender = { ipAddress: null, userAgent: null, isSuspect: false };
  const id = (await receiveMessage(app, { ...enquiry, phone, email, message }, sender))!.subjectId!;
  return { table: "messages", id } as const;
}

const ownerOf = async (app: App, key: Parameters<typeof readCustomerLink>[1]) =>
  (await readCustomerLink(app.db.read, key))!.customer?.id;

test("a visitor who types a customer's number is linked in the panel, and neither learns nor changes anything", async () => {
  const { app, dataDir } = openTestApp();
  const id = await add(app);
  const before = await stored(app, id);
  const productId = await addProduct(app, "Sandalye");
  const request = async (phone: string) => {
    const visitor = routeClient(app);
    await visitor.post("/quote/add", { product: String(productId), quantity: "2" });
    const { headers } = await visitor.post("/quote/request", {
      name: "Yabancı",
      phone,
      email: "yabanci@example.com",
    });
    const link = headers.get("Location")!;
    return async () => JSON.stringify((await visitor.get(link)).data).replaceAll(link, "");
  };
  const [known, unknown] = [await request("+90 (532) 000 00 01"), await request("0532 999 99 99")];
  expect(await known()).toBe(await unknown());
  expect([(await quoteOf(app, 1)).customerId, (await quoteOf(app, 2)).customerId]).toEqual([id, null]);

  const editor = await openEditor(await signedInAdmin(app, dataDir), 1);
  await editor.save();
  await sendLatest(app, 1);
  expect(await known()).not.toMatch(/Deniz|Gizli|1234567890|30\+5|Geç öder|alim@/);
  expect(await stored(app, id)).toEqual(before);
  expect(await readCustomerLink(app.db.read, { table: "quotes", id: 1 })).toMatchObject({
    isNewContact: true,
  });

  await addEnquirer(app, actor, { table: "quotes", id: 1 });
  expect((await stored(app, id)).contacts).toHaveLength(3);
});

test("a number that two customers share links to neither, and an unlinked message stays so through an edit", async () => {
  const { app } = openTestApp();
  const early = await writeIn(app, { email: BUYER.email });
  const id = await add(app);
  expect(await ownerOf(app, early)).toBe(id);
  await linkEnquiry(app, actor, early, null);
  await updateCustomer(app, actor, id, 1, { ...HOTEL, notes: "" });
  expect(await ownerOf(app, early)).toBeUndefined();

  await add(app, { name: "Dağ Otel", taxNumber: "", contacts: [{ ...BUYER, email: "" }] });
  const shared = await writeIn(app, { phone: "05320000001" });
  expect(await readCustomerLink(app.db.read, shared)).toMatchObject({ customer: null, similar: [{}, {}] });
  expect(await ownerOf(app, await writeIn(app, BUYER, "İkisiyle de"))).toBe(id);
  expect(await names(app, "duplicates")).toEqual(["Dağ Otel", "Deniz Otel A.Ş."]);
  expect(await names(app, "search=0532 000 00 02")).toEqual(["Deniz Otel A.Ş."]);
});

test("a saved quote makes its customer, which follows it until edited and goes with it", async () => {
  const { app } = openTestApp();
  const { id, customerId, draft, version } = await draftFor(app, { company: "Kafe Yanlş" });
  await saveDraft(app, actor, id, version, {
    customer: { ...CUSTOMER, company: "Kafe Doğru" },
    offer: draft!,
  });
  expect(await names(app)).toEqual(["Kafe Doğru"]);

  const second = await draftFor(app, {
    company: "KAFE DOĞRU LTD. ŞTİ.",
    phone: "",
    email: "",
    taxNumber: "1112223334",
  });
  expect(await stored(app, second.customerId)).toMatchObject({
    id: customerId,
    name: "Kafe Doğru",
    taxNumber: "1112223334",
  });
  await deleteQuote(app, actor, id);
  expect(await names(app)).toHaveLength(1);
  await deleteQuote(app, actor, second.id);
  expect(await names(app)).toEqual([]);
});

test("a discarded draft takes its changes back from the customer that is a copy of the quote", async () => {
  const { app } = openTestApp();
  const { id, version, sent } = await sendLatest(app, (await draftFor(app)).id);
  await saveDraft(app, actor, id, version, { customer: { ...CUSTOMER, name: "Yanlış Ad" }, offer: sent[0]! });
  await discardDraft(app, actor, id, version + 1);
  expect(await names(app)).toEqual([CUSTOMER.name]);
});

test("a retention period takes the customers that were only copies, and leaves those that the seller wrote", async () => {
  const { app, clock } = openTestApp();
  await add(app);
  await draftFor(app, { phone: BUYER.phone, email: "" });
  await draftFor(app);
  await retentionSetting.update(app, actor, 0, { quoteDays: 365 });
  clock.now += 400 * DAY;
  await purgeOldData(app);
  expect(await names(app)).toEqual([HOTEL.name]);
});

test("the upgrade gathers quotes by phone, e-mail, tax number and company, and keeps different companies apart", async () => {
  const { app } = openTestApp();
  const blank = { ...CUSTOMER, phone: "", email: "" };
  const quotes: Partial<CustomerDetails>[] = [
    { name: "Müdür", phone: "0532 000 00 01", city: "Muğla" },
    {
      name: "Müdür Bey",
      phone: "+905320000001",
      company: "Deniz Otel",
      address: "Eski adres",
      taxNumber: "1234567890",
    },
    { name: "Muhasebeci", email: "m@example.com", company: "DENİZ OTEL A.Ş.", address: "Yeni adres" },
    { name: "Mimar", phone: "0532 000 00 03", company: "Kuzey Kafe" },
    { name: "Mimar", phone: "0532 000 00 03", company: "Güney Bar" },
    {
      name: "Birinci",
      phone: "0532 000 00 04",
      company: "Grand Otel",
      city: "Van",
      taxNumber: "11111111111",
    },
    {
      name: "İkinci",
      phone: "0532 000 00 05",
      company: "Grand Otel",
      city: "Rize",
      taxNumber: "11111111111",
    },
  ];
  for (const details of quotes) await quoteIn(app, "sent", { customer: { ...blank, ...details } });
  await quoteIn(app, "spam", { customer: { ...blank, name: "Reklam", phone: "0532 000 00 09" } });
  const message = await writeIn(app, { email: "m@example.com" });
  await app.db.write((tx) =>
    tx.insertInto("settings").values({ name: "ungatheredQuotes", value: "{}", isSample: 0 }).execute(),
  );

  await gatherAfterUpgrade(app);
  expect(await names(app)).toEqual([
    "DENİZ OTEL A.Ş.",
    "Grand Otel",
    "Grand Otel",
    "Güney Bar",
    "Kuzey Kafe",
  ]);
  const hotel = await stored(app, (await quoteOf(app, 1)).customerId);
  expect(hotel).toMatchObject({ address: "Yeni adres", city: "Muğla", taxNumber: "1234567890" });
  expect(hotel.contacts.map(({ name }) => name)).toEqual(["Muhasebeci", "Müdür Bey"]);
  expect(await ownerOf(app, message)).toBe(hotel.id);

  await deleteCustomer(app, actor, hotel.id);
  await gatherAfterUpgrade(app);
  expect(await names(app)).toHaveLength(4);
  expect((await quoteOf(app, 2)).customer.company).toBe("Deniz Otel");
});

test("a merge moves the history, keeps what differs in the notes, and is refused if either has changed", async () => {
  const { app, clock } = openTestApp();
  const id = await add(app);
  const order = await orderOf(app);
  const otherId = order.customerId!;
  await pay(app, order.id, 550_00);
  clock.now += HOUR;
  await writeIn(app, CUSTOMER);
  await logCall(app, actor, { table: "quotes", id: order.id }, { result: "reached", note: "" });
  await updateCustomer(app, actor, otherId, 1, { ...draftOf(CUSTOMER), city: "İzmir", notes: "Teras" });

  const merge = (version: number) => mergeCustomers(app, actor, { id, version: 1 }, { id: otherId, version });
  await expect(merge(1)).rejects.toThrow("değişti");
  await merge(2);
  await expect(merge(2)).rejects.toThrow("silin");
  expect(await stored(app, id)).toMatchObject({
    name: HOTEL.name,
    notes: "Geç öder\n\nTeras\n\nBirleştirilen kayıttan: Şehir: İzmir",
    contacts: [BUYER, CLERK, { name: CUSTOMER.name }],
  });
  const { events, figures } = await readTimeline(app.db.read, id, 1, app.now());
  expect(events.map(({ type }) => type)).toEqual(["call", "message", "order", "quote"]);
  expect(figures).toEqual({ quotes: 1, orders: 1, ordered: { TRY: 1100_00 }, balances: { TRY: 550_00 } });
});

test("the KVKK tools give and erase one contact of a company, and a whole customer who is that person", async () => {
  const { app } = openTestApp();
  const id = await add(app, { notes: "Geç öder\nMUHASEBE SORUMLUSU cuma günleri izinli" });
  const clerk = parsePerson(CLERK.phone)!;
  const given = await exportPersonalData(app, actor, clerk);
  expect(given).toMatch(/cuma günleri/);
  expect(given).not.toMatch(/Geç öder|alim@/);
  expect(await erasePersonalData(app, actor, clerk)).toBe(1);
  expect(await stored(app, id)).toMatchObject({ contacts: [BUYER], notes: "Geç öder" });
  expect(await names(app, "search=muhasebe")).toEqual([]);

  const order = await orderOf(app);
  await pay(app, order.id, 550_00);
  await logCall(app, actor, { table: "quotes", id: order.id }, { result: "reached", note: "Tatilde" });
  const owner = parsePerson(CUSTOMER.email)!;
  expect(await exportPersonalData(app, actor, owner)).toMatch(/Müşteri kayıtları[^]*Tatilde[^]*₺550 · gizli/);
  await erasePersonalData(app, actor, owner);
  expect(await names(app)).toEqual([HOTEL.name]);
  expect(Object.keys(JSON.parse(await exportPersonalData(app, actor, owner))).slice(2)).toEqual([
    "Kabul edilen teklifler",
  ]);
});

test("a new quote starts from a customer's contact, or as a copy at today's prices or the old ones", async () => {
  const { app, dataDir } = openTestApp();
  const admin = await signedInAdmin(app, dataDir);
  const opened = async (query: string) =>
    ((await admin.get(`/admin/quotes/new?${query}`)).data as { stored: StoredForm }).stored.baseline.values;
  const id = await add(app);
  expect(await opened(`customer=${id}&contact=1`)).toMatchObject({
    name: CLERK.name,
    company: HOTEL.name,
    tax_number: HOTEL.taxNumber,
    discount: "30+5",
    customer_id: String(id),
  });

  const productId = await addProduct(app, "Masa", { priceKurus: 100_00 });
  const lines = [
    lineOf("Masa", 100, { productId, code: "M", vatPercent: 20 }),
    lineOf("Nakliye", 50, { code: "" }),
  ];
  const original = await orderOf(app, { lines });
  await editProduct(app, productId, { priceKurus: 130_00 });
  const prices = async (query: string) =>
    rowList((await opened(`copy=${original.id}&${query}`)).lines).map((line) => line.price);
  expect([await prices("prices=today"), await prices("prices=old")]).toEqual([
    ["130", "50"],
    ["100", "50"],
  ]);
  expect(await opened(`copy=${original.id}&for=other`)).toMatchObject({ name: "", phone: "" });
  expect(await quoteOf(app, original.id)).toEqual(original);
});

test("erasing a contact takes their second number and the notes that name them, not those that hold their name in a word", async () => {
  const { app } = openTestApp();
  const ali = { ...BUYER, name: "Ali" };
  const others = "Kalite belgesi istiyor\nMali işler 0533 999 88 77";
  const id = await add(app, {
    contacts: [ali, { ...ali, phone: "0532 000 00 03", email: "" }, CLERK],
    notes: `Ali'ye sorulacak\n${others}`,
  });
  const person = parsePerson(ali.email)!;
  expect(await exportPersonalData(app, actor, person)).not.toMatch(/Kalite|Mali/);
  await erasePersonalData(app, actor, person);
  expect(await stored(app, id)).toMatchObject({ contacts: [CLERK], notes: others });
});

test("erasing a contact leaves a colleague of the same name", async () => {
  const { app } = openTestApp();
  const colleague = { ...CLERK, name: BUYER.name, email: "muhasebe@example.com", phone: "0533 222 22 22" };
  const id = await add(app, { contacts: [BUYER, colleague] });
  await erasePersonalData(app, actor, parsePerson(BUYER.email)!);
  expect((await stored(app, id)).contacts).toMatchObject([{ email: colleague.email }]);
});

test("a merge notes a contact's other name and title, and prefers a real tax number to a placeholder", async () => {
  const { app } = openTestApp();
  const kept = await add(app, {
    taxNumber: "11111111111",
    contacts: [{ ...BUYER, name: "Selin Hanım", title: "Resepsiyon" }],
  });
  const other = await add(app, { contacts: [{ ...BUYER, name: "Selin Karaca", title: "Satın alma" }] });
  await mergeCustomers(app, actor, await stored(app, kept), await stored(app, other));
  expect(await stored(app, kept)).toMatchObject({
    taxNumber: "1234567890",
    notes: expect.stringContaining("Selin Karaca, Satın alma"),
  });
});

test("making a customer of a message twice makes one", async () => {
  const { app, dataDir } = openTestApp();
  const { id } = await writeIn(app, { phone: "0532 000 00 09" });
  const admin = await signedInAdmin(app, dataDir);
  for (const _tap of [1, 2])
    await admin.post(`/admin/messages/${id}/customer`, { customer: "new", form_key: "once" });
  expect(await names(app)).toEqual(["Ziyaretçi"]);
});

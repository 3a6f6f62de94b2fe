import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { createCustomer, updateCustomer } from "~/features/sales/customer-admin/commands.server";
import type { Preview } from "~/features/sales/customer-sheet/commands.server";
import { draftOf } from "~/features/sales/customers/customer";
import { readCustomers } from "~/features/sales/customers/queries.server";
import type { App } from "~/platform/app.server";
import { actor, openTestApp } from "../support/app";
import { signedInAdmin } from "../support/quote-editor";

const ADDRESS = "/admin/customers/import";

async function openSite() {
  const { app, dataDir } = openTestApp();
  const admin = await signedInAdmin(app, dataDir);
  const upload = async (content: string | Buffer) => {
    const fields = new FormData();
    fields.set("file", new File([Buffer.from(content)], "liste"));
    return (await admin.post(ADDRESS, fields)).data as { preview: Preview; problem?: string };
  };
  const confirm = ({ upload, report }: Preview) =>
    admin.post(ADDRESS, { upload, fingerprint: report.fingerprint });
  const take = async (content: string | Buffer) => {
    const { preview, problem } = await upload(content);
    expect(problem).toBeUndefined();
    await confirm(preview);
    return preview.report;
  };
  const exported = async () => (await admin.download("/admin/customers/export")).bytes();
  return { app, upload, confirm, take, exported };
}

async function customersOf(app: App) {
  const customers = await readCustomers(app.db.read, [1, 2, 3, 4, 5, 6]);
  return customers.map(({ id: _id, version: _version, createdAt: _at, ...customer }) => customer);
}

const LIST = `Cari Hesap Listesi
Cari Ünvanı;İl;VKN/TCKN;İlgili Kişi;Telefon 1;Cep Tel;E-Mail;İskonto (%);Bakiye
Deniz Otel A.Ş.;Muğla;1234567890;Müdür;0252 000 00 00;5320000001;INFO@example.com;30+5;100
DENİZ OTEL;;;Muhasebeci;0532 000 00 02 / 0532 000 00 03;;;;
Kafe Sahibi;İzmir;12345678901;;0532 000 00 05, yok;;;;
Yalnız Ad;;;;;;;;
;Van;;;0532 000 00 04;;;;
GENEL TOPLAM;;;;;;;;100
`;

test("an accountant's list goes in with nothing lost, and a second time changes nothing", async () => {
  const { app, take } = await openSite();
  expect(await take(LIST)).toMatchObject({
    ignoredColumns: ["Bakiye"],
    lists: {
      created: { total: 3 },
      setAside: { lines: [expect.stringMatching(/5.*Telefon: .*yok/)] },
      skipped: { lines: [expect.stringMatching(/7.*adı boş/), expect.stringMatching(/8.*toplam satırı/)] },
    },
  });
  expect(await customersOf(app)).toMatchObject([
    {
      kind: "company",
      name: "Deniz Otel A.Ş.",
      discountSteps: [3000, 500],
      contacts: [
        { name: "Müdür", phone: "0252 000 00 00", email: "info@example.com" },
        { name: "Müdür", phone: "05320000001" },
        { name: "Muhasebeci", phone: "0532 000 00 02" },
        { name: "Muhasebeci", phone: "0532 000 00 03" },
      ],
    },
    {
      kind: "person",
      name: "Kafe Sahibi",
      notes: "Telefon: 0532 000 00 05, yok",
      contacts: [{ phone: "0532 000 00 05" }],
    },
    { name: "Yalnız Ad", contacts: [] },
  ]);
  expect(await take(LIST)).toMatchObject({
    unchanged: 3,
    lists: { created: { total: 0 }, updated: { total: 0 } },
  });
});

test("an export goes back unchanged, and into another site whole, without overwriting its customers", async () => {
  const { app, take, exported } = await openSite();
  await take(LIST);
  const awkward = {
    ...draftOf({ name: "=1+1", phone: "+49 30 901820", email: "", taxNumber: "0012345678" }),
    notes: '-\n@not; "iki"',
  };
  for (const draft of [awkward, awkward]) await createCustomer(app, actor, draft);
  const workbook = await exported();
  expect(await take(workbook)).toMatchObject({
    unchanged: 5,
    lists: { created: { total: 0 }, updated: { total: 0 } },
  });

  const other = await openSite();
  await createCustomer(
    other.app,
    actor,
    draftOf({ name: "Zeytin Kafe", phone: "0532 999 99 99", email: "" }),
  );
  await other.take(workbook);
  expect(await customersOf(other.app)).toEqual([
    ...(await customersOf(app)),
    expect.objectContaining({ name: "Zeytin Kafe" }),
  ]);
});

test("a row with its customer's number corrects it, and a spreadsheet's numbers get their zeros back", async () => {
  const { app, take } = await openSite();
  await take("Müşteri;Yetkili;Telefon;Notlar\nDeniz Otl;Müdür;0532 000 00 01;Eski");
  const rows = [
    ["Müşteri No", "Müşteri", "Yetkili", "Telefon", "Vergi No", "Notlar", "Şehir"],
    [1, "Deniz Otel", "Genel Müdür", 5320000001, 123456789, "Yeni", null],
  ];
  const { lists } = await take(await writeXlsx(rows).toBuffer());
  expect(lists.updated.lines[0]).toContain("Müşteri: Deniz Otl → Deniz Otel");
  expect(await customersOf(app)).toMatchObject([
    {
      name: "Deniz Otel",
      taxNumber: "0123456789",
      notes: "Yeni",
      contacts: [{ name: "Genel Müdür", phone: "05320000001" }],
    },
  ]);
});

test("nothing is written for a preview that has gone stale, a repeated confirmation or a wrong file", async () => {
  const { app, upload, confirm, take } = await openSite();
  await take("Müşteri;Şehir\nDeniz Otel;Muğla");
  const { preview } = await upload("Müşteri;Adres\nDeniz Otel;Sahil Yolu");
  const [stored] = await readCustomers(app.db.read, [1]);
  await updateCustomer(app, actor, 1, 1, { ...stored!, address: "Elle yazıldı" });
  const stale = await confirm(preview);
  expect(stale.status).toBe(409);
  expect(await customersOf(app)).toMatchObject([{ address: "Elle yazıldı" }]);

  const fresh = (stale.data as { preview: Preview }).preview;
  expect((await confirm(fresh)).status).toBe(303);
  expect((await confirm(fresh)).data).toEqual({ problem: expect.stringContaining("zaten aktarılmış") });
  expect((await upload("Ürün Kodu;Fiyat\nA;1")).problem).toContain("Müşteri, Firma ya da Ad Soyad");
  expect((await upload("%PDF-1.7")).problem).toContain("PDF");
});

test("a foreign tax number is read, and a placeholder does not replace a real one", async () => {
  const { app, take } = await openSite();
  await take("Müşteri;Vergi No;Telefon\nHotel GmbH;DE123456789;\nDeniz Otel;1234567890;0252 000 00 00");
  await take("Müşteri;Vergi No;Telefon\nDeniz Otel;11111111111;0252 000 00 00");
  expect(await customersOf(app)).toMatchObject([
    { taxNumber: "1234567890" },
    { kind: "company", taxNumber: "DE123456789", notes: "" },
  ]);
});

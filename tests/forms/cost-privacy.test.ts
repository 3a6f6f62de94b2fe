import { writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { sendDueMail } from "~/features/mail/sender.server";
import { noteAnswer } from "~/features/sales/quote-admin/sending.server";
import { englishSetting } from "~/features/settings/settings.server";
import { startSession } from "~/features/users/sessions.server";
import { actor, addAccount, editProduct, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { startServer, vitrin } from "../support/command-line";
import { FormClient } from "../support/form-client";
import { moveTo } from "../support/orders";
import { openEditor, pdfText, quoteOf, sendLatest, signedInAdmin } from "../support/quote-editor";
import { CUSTOMER } from "../support/quote-history";
import { routeIds } from "../support/route-table";
import { startSmtp } from "../support/smtp";
import { editVariant } from "../support/variants";

const sheet = (
  chairCost: string,
  tableCost: string,
) => `Kod;Ana Ürün Kodu;Ad;Kategori;Varyant;Fiyat;Maliyet;Adet İndirimi
SN-1;;Sandalye;Salon;;90.000;${chairCost};20: %5
MS-1;;Masa;Salon;;;;20: %5
MS-1-A;MS-1;;;Tabla: Mermer;80.000;${tableCost};
MS-1-B;MS-1;;;Tabla: Meşe;85.000;${tableCost};
`;
/** Today's costs and earlier ones, as kuruş and as lira in either notation, and the label of a line's margin. */
const COST =
  /(?<![\w.])(73\.?141[.,]?59|62\.?718[.,]?28|51\.?414[.,]?21|41\.?732[.,]?05)(?!\w)|Birim maliyet/;

/** With a workbook unpacked, and a PDF as its text. */
async function readable(bytes: Buffer) {
  const start = bytes.toString("latin1", 0, 4);
  if (start === "%PDF") return pdfText(bytes);
  if (!start.startsWith("PK")) return bytes.toString();
  return Object.values(unzipSync(bytes))
    .map((part) => strFromU8(part))
    .join("\n");
}

async function textAt(client: FormClient, address: string, init?: RequestInit & { body: URLSearchParams }) {
  const response = await client.fetch(address, init);
  expect(response.status, address).toBeLessThan(500);
  return readable(Buffer.from(await response.arrayBuffer()));
}

async function holdingCost(client: FormClient, addresses: string[]) {
  const holding: string[] = [];
  for (const address of addresses) if (COST.test(await textAt(client, address))) holding.push(address);
  return holding;
}

const withData = (address: string) => [
  address,
  address === "/" ? "/_root.data" : address.replace(/\?|$/, ".data$&"),
];

/** Two imports, a campaign, a quote that is sent and has a draft, and one that is accepted. */
async function openSite() {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const env = { ...smtp.env, PUBLIC_URL: "https://example.com" };
  const { app, clock, dataDir } = openTestApp(undefined, env);
  clock.now = Date.now();
  const file = path.join(dataDir, "sheet.csv");
  for (const text of [sheet("51.414,21", "41.732,05"), sheet("73.141,59", "62.718,28")]) {
    writeFileSync(file, text);
    expect(await vitrin(dataDir, ["import", file])).toMatchObject({ status: 0 });
  }
  await addCampaign(app, { percent: 5, startsAt: 0, endsAt: clock.now * 2 });

  await englishSetting.update(app, actor, 0, { isOn: true });
  const seller = await signedInAdmin(app, dataDir);
  const tokens: string[] = [];
  for (const id of [1, 2]) {
    const editor = await openEditor(seller);
    for (const code of ["SN-1", "MS-1-A"]) await editor.add(code);
    await editor.save({ email: CUSTOMER.email });
    tokens.push((await sendLatest(app, id, CUSTOMER.email)).token);
    await sendDueMail(app);
  }
  await (await openEditor(seller, 1)).save();
  await noteAnswer(app, actor, 2, { version: (await quoteOf(app, 2)).version, answer: "accepted", note: "" });
  await moveTo(app, 2, "delivered");
  await addAccount(dataDir, "editor@example.com", "editor");
  await addAccount(dataDir, "satis@example.com", "sales");

  const server = await startServer(dataDir, [], { ...env, PUBLIC_URL: "" });
  onTestFinished(async () => {
    await server.stop();
  });
  const clientOf = async (userId?: number) => {
    const client = new FormClient(server.url, {});
    const cookie = userId ? `vitrin_session=${await startSession(app, userId)}` : "vitrin_favorites=1.2";
    client.cookies.setCookieSync(`${cookie}; Path=/`, server.url);
    return client;
  };
  return {
    app,
    smtp,
    tokens,
    visitor: await clientOf(),
    admin: await clientOf(1),
    editor: await clientOf(2),
    sales: await clientOf(3),
  };
}

/** Every route, with each record that can lead to a cost. The event streams never end, and carry only a number. */
function everyAddress(tokens: string[], shared: string) {
  const fillings: [RegExp, string, string[]][] = [
    [/^\/product\//, ":slug", ["sandalye", "masa"]],
    [/^\/category\//, ":slug", ["salon"]],
    [/^\/campaign/, ":slug", ["kis-indirimi"]],
    [/^\/quote\/shared/, ":token", [shared]],
    [/^\/quotes\//, ":token", tokens],
    [/^\/admin\/(products|quotes|batches)\//, ":id", ["1", "2"]],
  ];
  return [...routeIds.keys()]
    .filter((route) => !route.endsWith("/events"))
    .flatMap((route) => {
      const [, name = "", values = [""]] = fillings.find(([pattern]) => pattern.test(route)) ?? [];
      return values.map((value) => route.replace(name, value));
    })
    .map((address) => address.replace(":step", "accept").replace(/:\w+|\*/g, "1"));
}

/** Where a Yönetici works with costs. */
const THEIR_PLACES = [
  ...[
    "/admin/products/1/edit",
    "/admin/products/2",
    "/admin/products/2/variants",
    "/admin/quotes/1/edit",
  ].flatMap(withData),
  "/admin/products/export?format=csv",
  "/admin/products/export?format=xlsx",
  "/admin/quotes/products?search=sandalye",
  "/admin/quotes/products?search=mermer",
];

test("no page, data response, export, PDF or mail holds a cost, but a Yönetici's own", async () => {
  const { app, smtp, tokens, visitor, editor, sales, admin } = await openSite();
  expect(await holdingCost(admin, THEIR_PLACES)).toEqual(THEIR_PLACES);

  for (const address of ["/product/sandalye", "/product/masa?variant=MS-1-A"]) {
    await visitor.goto(address);
    await visitor.click("Sepete Ekle");
  }
  await visitor.goto("/quote");
  await visitor.click("Bağlantıyla Paylaş");
  const shared = visitor.field("Listenin bağlantısı").value.split("/").at(-1)!;
  await admin.goto("/admin/import");
  const upload = (text: string) => ({ name: "liste.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  admin.attach("Excel veya CSV dosyası", upload(sheet("51.414,21", "41.732,05")));
  await admin.click("Yükle ve Önizle");
  expect(admin.source).toMatch(COST);

  await editor.goto("/admin/prices?scope=all&direction=raise&unit=percent&value=10&rounding=10&preview=1");
  expect(editor.text()).toContain("₺99.000");

  const queries = [
    admin.url,
    editor.url,
    "/products?search=mermer",
    "/search-suggestions?search=mermer",
    "/product/masa?variant=MS-1-B",
    "/admin/products?search=mermer",
    "/admin/campaigns/products?search=masa",
    "/admin/quotes/1/pdf?revision=2",
  ];
  const addresses = [
    ...new Set([...[...everyAddress(tokens, shared), ...queries].flatMap(withData), ...THEIR_PLACES]),
  ];
  const english = ["/en/product/masa", `/en/quotes/${tokens[0]}`, `/en/quotes/${tokens[0]}/pdf`, "/en/quote"];
  expect(await holdingCost(visitor, [...addresses, ...english])).toEqual([]);
  expect(await holdingCost(editor, addresses)).toEqual([]);
  expect(await holdingCost(sales, THEIR_PLACES)).toEqual([]);
  // The walk has reached the records, and not their "not found" pages.
  for (const address of [
    ...THEIR_PLACES,
    "/admin/batches/2",
    `/quotes/${tokens[1]}/reviews`,
    `/quote/shared/${shared}`,
  ])
    expect(await textAt(editor, address), address).toMatch(/Sandalye|Masa\b/);

  // What a Yönetici hands to a buyer.
  const papers = [`/quotes/${tokens[0]}`, `/quotes/${tokens[0]}/pdf`, "/admin/quotes/1/pdf?revision=2"];
  const person = { method: "POST", body: new URLSearchParams({ search: CUSTOMER.email }) };
  const handed = [await textAt(admin, "/admin/personal-data/export", person)];
  for (const address of papers) handed.push(await textAt(admin, address));
  for (const text of handed) {
    expect(text).toContain("Tabla: Mermer");
    expect(text).not.toMatch(COST);
  }

  // What an Editör's forms answer: a search, a conflict over a cost, and an import's preview.
  await editor.goto("/admin/quotes/1/edit");
  editor.fill("Ürün ekle", "mermer");
  await editor.pressEnter("Ürün ekle");
  expect(editor.has("Ekle: Masa, Mermer")).toBe(true);
  expect(editor.source).not.toMatch(COST);
  for (const [address, change] of [
    ["/admin/products/1/edit", () => editProduct(app, 1, { costKurus: 51_414_21 })],
    ["/admin/products/2/variants", () => editVariant(app, 2, "MS-1-A", { costKurus: 41_732_05 })],
  ] as const) {
    await editor.goto(address);
    await change();
    await editor.click("Kaydet");
    expect(editor.status, address).toBe(409);
    expect(editor.source).not.toMatch(COST);
  }
  await editor.goto("/admin/import");
  editor.attach("Excel veya CSV dosyası", upload(sheet("1", "2").replaceAll("0.000", "1.000")));
  await editor.click("Yükle ve Önizle");
  expect(editor.text()).toContain("91.000");
  expect(editor.source).not.toMatch(COST);

  await visitor.goto("/quote/request");
  visitor.fill("Ad Soyad", CUSTOMER.name);
  visitor.fill("Telefon", CUSTOMER.phone);
  visitor.fill(/^E-posta/, "alici@example.com");
  await visitor.click("Talebi Gönder");
  expect(visitor.source).not.toMatch(COST);
  // Two offers with their PDFs, the buyer's receipt, and the owner's alert.
  await expect.poll(() => smtp.received.length, { timeout: 20_000 }).toBeGreaterThanOrEqual(4);
  const mails = await Promise.all(
    smtp.received.flatMap(({ subject, text, html, attachments }) => [
      Promise.resolve([subject, text, html].join("\n")),
      ...attachments.map(({ content }) => readable(content)),
    ]),
  );
  expect(mails.filter((text) => text.includes("Tabla: Mermer"))).toHaveLength(3);
  expect(mails.filter((text) => COST.test(text))).toEqual([]);
});

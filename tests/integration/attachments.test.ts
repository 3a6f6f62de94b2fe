import { createWriteStream, promises, rmSync, writeFileSync, type StatsFs } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { beforeEach, expect, test, vi } from "vitest";
import { restoreBackup } from "~/features/panel/backup/restore.server";
import {
  NETWORK_MEGABYTES_A_DAY,
  storeWithinCaps,
  UNANSWERED_BYTES,
} from "~/features/sales/attachments/allowance.server";
import { attachmentName, MAX_BYTES } from "~/features/sales/attachments/attachment";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import { removeLooseFiles } from "~/features/sales/attachments/store.server";
import { erasePersonalData, exportPersonalData } from "~/features/sales/personal-data/commands.server";
import { deleteQuote, saveDraft } from "~/features/sales/quote-admin/commands.server";
import { offerToEdit } from "~/features/sales/quote-admin/offers.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { HOUR } from "~/lib/dates";
import { HONEYPOT_FIELD } from "~/lib/forms";
import { closeApp, type App } from "~/platform/app.server";
import { attachmentPath, listAttachmentFiles } from "~/platform/backup/attachments.server";
import { checkSite } from "~/platform/backup/check.server";
import { packBackup } from "~/platform/backup/pack.server";
import { draftPath, listSnapshots, takeDailySnapshot } from "~/platform/backup/snapshots.server";
import { actor, addAccount, addProduct, openTestApp } from "../support/app";
import { ADMIN } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { routeClient } from "../support/routes";

// Not `vi.mock`, which misses a module that an earlier file of this worker has loaded.
let freeBytes: number;
beforeEach(() => {
  freeBytes = 2 ** 40;
  const spy = vi
    .spyOn(promises, "statfs")
    .mockImplementation(async () => ({ bavail: freeBytes, bsize: 1 }) as StatsFs);
  syncBuiltinESMExports();
  return () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
});

const BUYER = { name: "Deniz Kaya", phone: "0532 111 22 33", email: "deniz@example.com" };
const PERSON = { by: "email", key: BUYER.email } as const;
const file = (name: string, content: BlobPart = `bytes of ${name}`) => new File([content], name);

function form(fields: Record<string, string>, files: File[], kept: string[] = []) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  for (const each of files) body.append("files", each);
  for (const name of kept) body.append("kept_file", name);
  return body;
}

async function openShop() {
  const site = openTestApp(undefined, {
    SMTP_URL: "smtp://127.0.0.1:2525",
    MAIL_FROM: "site@example.com",
    PUBLIC_URL: "https://example.com",
  });
  const product = String(await addProduct(site.app, "Sandalye", { priceKurus: 100_00 }));
  const buyer = routeClient(site.app);
  const request = async (files: File[], fields: Record<string, string> = {}) => {
    site.clock.now += 5000;
    await buyer.post("/quote/add", { product });
    return buyer.post("/quote/request", form({ ...BUYER, ...fields }, files));
  };
  return { ...site, buyer, request, onDisk: () => listAttachmentFiles(site.dataDir) };
}

const namesOf = async (app: App, id = 1) =>
  (await listAttachments(app.db.read, { id })).map(({ name, isLeftOut }) => (isLeftOut ? `(${name})` : name));

test("a request's files are downloads of its own link alone, and the owner's mail names them", async () => {
  const { app, buyer, request, dataDir } = await openShop();
  await addAccount(dataDir);
  const link = (
    await request([file("Kat planı.PDF"), file("image.jpg", "a"), file("image.jpg", "b")])
  ).headers.get("Location");
  expect(await namesOf(app)).toEqual(["Kat planı.PDF", "image.jpg", "image (2).jpg"]);

  const download = await buyer.get(`${link}/files/1`);
  expect(download.data).toBe("bytes of Kat planı.PDF");
  expect(Object.fromEntries(download.headers)).toMatchObject({
    "cache-control": "no-store",
    "content-type": "application/octet-stream",
    "content-security-policy": "default-src 'none'; sandbox",
    "content-disposition": `attachment; filename="Kat plani.PDF"; filename*=UTF-8''Kat%20plan%C4%B1.PDF`,
  });
  const other = (await request([], { name: "Ece Demir" })).headers.get("Location");
  expect((await buyer.get(`${other}/files/1`)).status).toBe(404);
  expect(JSON.stringify(await app.db.read.selectFrom("outbox").selectAll().execute())).toContain(
    "Kat planı.PDF, image.jpg",
  );
});

test("a refused form names the bad files, and keeps its text and the good ones", async () => {
  const { app, buyer, request, onDisk, clock } = await openShop();
  const files = [
    file("a.pdf"),
    file("b.exe"),
    file("c.zip", new Uint8Array(MAX_BYTES + 1)),
    file("d.dwg", ""),
    file("e.heic"),
    file("f.csv"),
  ];
  const { status, data } = await request(files, { phone: "12" });
  expect(status).toBe(400);
  expect(data).toMatchObject({
    values: { name: BUYER.name },
    errors: {
      files: expect.stringMatching(/b\.exe.*türü.*\n.*c\.zip.*20 MB.*\n.*d\.dwg.*boş.*\n.*f\.csv.*5 dosya/),
    },
  });
  expect((await buyer.get("/quote/request")).data).toMatchObject({
    held: { files: [{ name: "a.pdf" }, { name: "e.heic" }] },
  });

  expect((await buyer.post("/quote/request", form(BUYER, [file("b.exe")], ["a.pdf", "e.heic"]))).status).toBe(
    400,
  );
  await buyer.post("/quote/request", form(BUYER, [file("a.pdf"), file("f.csv")], ["a.pdf"]));
  expect(await namesOf(app)).toEqual(["a.pdf", "f.csv"]);
  expect(onDisk()).toHaveLength(2);

  await request([file("late.pdf")], { phone: "" });
  clock.now += HOUR;
  await removeLooseFiles(app);
  expect(onDisk()).toHaveLength(2);
  expect((await buyer.post("/quote/request", form(BUYER, [], ["late.pdf"]))).data).toMatchObject({
    errors: { files: expect.stringContaining("“late.pdf” artık bizde değil") },
  });
});

test.for(["network", "all", "disk", "spam"])("a request is stored without its files: %s", async (cause) => {
  const { app, request, onDisk } = await openShop();
  if (cause === "disk") freeBytes = 1000;
  if (cause === "all") {
    const row = { fileKey: "0", bytes: UNANSWERED_BYTES, keepUntil: app.now() + HOUR };
    await app.db.write((tx) => tx.insertInto("looseAttachments").values(row).execute());
  }
  if (cause === "network") {
    const staged = path.join(app.uploadsDir, ".earlier");
    writeFileSync(staged, "x");
    await storeWithinCaps(app, "127.0.0.1", staged, NETWORK_MEGABYTES_A_DAY * 1024 * 1024);
  }
  const before = onDisk();
  const { status, headers } = await request(
    [file("plan.pdf")],
    cause === "spam" ? { [HONEYPOT_FIELD]: "x" } : {},
  );
  expect(status).toBe(303);
  expect(decodeURIComponent(headers.getSetCookie().join())).toContain("Dosyalar Eksik");
  expect(await namesOf(app)).toEqual(["(plan.pdf)"]);
  expect(onDisk()).toEqual(before);
});

test("the buyer gets a seller's file only once an offer is sent, and while it is shown", async () => {
  const { app, buyer, request, dataDir, onDisk } = await openShop();
  const link = (await request([])).headers.get("Location");
  await addAccount(dataDir);
  const seller = routeClient(app);
  await seller.post("/admin/login", ADMIN);
  await seller.post("/admin/quotes/1/files", form({ shown: "on" }, [file("çizim.dwg")]));
  await seller.post("/admin/quotes/1/files", form({}, [file("maliyet.xlsx")]));
  const statuses = async () => [
    (await buyer.get(`${link}/files/1`)).status,
    (await buyer.get(`${link}/files/2`)).status,
  ];
  expect(await statuses()).toEqual([404, 404]);
  const quote = (await findQuote(app.db.read, { id: 1 }, app.now()))!;
  const offer = await offerToEdit(app.db.read, quote, app.now());
  await saveDraft(app, actor, 1, quote.version, { customer: quote.customer, offer });
  expect(JSON.stringify((await seller.get("/admin/quotes/1/send")).data)).toContain(
    '"fileNames":["çizim.dwg"]',
  );
  await app.db.write((tx) => tx.updateTable("quotes").set({ number: "2027-0001" }).execute());
  expect(await statuses()).toEqual([200, 404]);
  expect(JSON.stringify((await buyer.get(link!)).data)).not.toContain("maliyet");
  await seller.post("/admin/quotes/1/files/1/reach", { hide: "" });
  expect(await statuses()).toEqual([404, 404]);
  expect((await seller.get("/admin/quotes/1/files/2")).data).toBe("bytes of maliyet.xlsx");

  await seller.post("/admin/quotes/1/files/2/delete");
  expect(onDisk()).toHaveLength(1);
  await deleteQuote(app, actor, 1);
  expect(onDisk()).toEqual([]);
});

test("an erasure takes the buyer's files off an accepted quote, which stays with the seller's", async () => {
  const { app, request, onDisk } = await openShop();
  await request([file("plan.pdf"), file("sözleşme.pdf")]);
  await app.db.write(async (tx) => {
    await tx.updateTable("attachments").set({ sender: "seller" }).where("id", "=", 2).execute();
    await tx.updateTable("quotes").set({ status: "accepted" }).execute();
  });
  await erasePersonalData(app, actor, PERSON);
  expect([await namesOf(app), onDisk().length]).toEqual([["sözleşme.pdf"], 1]);
});

test("files are in the export, a backup and the check, and an erasure outlasts a restore", async () => {
  const { app, request, dataDir, onDisk } = await openShop();
  await request([file("plan.pdf")]);
  await request([file("oda.jpg")], { name: "Ece Demir", email: "ece@example.com", phone: "0533 444 55 66" });
  expect(await exportPersonalData(app, actor, PERSON)).toContain("plan.pdf (1 KB)");
  const archive = path.join(tempFolder(), "site.tar.gz");
  await pipeline((await packBackup(app, draftPath(dataDir))).archive, createWriteStream(archive));
  await takeDailySnapshot(app);
  await erasePersonalData(app, actor, PERSON);
  const remaining = onDisk();
  expect(remaining).toHaveLength(1);
  await request([file("sonra.pdf")], { name: "Can Er", email: "", phone: "0534 777 88 99" });
  const findings = () => checkSite(app.config).filter(({ area }) => area === "files");
  await closeApp(app);

  const options = { force: true, now: app.now() };
  const { keptIn } = await restoreBackup(
    dataDir,
    path.join(dataDir, "snapshots", listSnapshots(dataDir)[0]!.name),
    options,
  );
  expect([onDisk(), findings()]).toEqual([remaining, []]);
  expect(listAttachmentFiles(keptIn!)).toHaveLength(1);
  await restoreBackup(dataDir, archive, options);
  expect([onDisk(), findings()]).toEqual([remaining, []]);

  rmSync(attachmentPath(dataDir, remaining[0]!));
  writeFileSync(attachmentPath(dataDir, "stray"), "x");
  expect(findings().map(({ level }) => level)).toEqual(["problem", "warning"]);
});

test("a long name that is numbered stays the same when a refused form brings it back", () => {
  const first = attachmentName(`${"x".repeat(300)}.pdf`);
  const second = attachmentName(`${"x".repeat(300)}.pdf`, [first]);
  expect(second).toMatch(/x \(2\)\.pdf$/);
  expect(attachmentName(second)).toBe(second);
});

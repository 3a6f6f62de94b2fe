import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { sql } from "kysely";
import { inspectDatabase } from "@database/inspect";
import { loadSample } from "~/features/panel/sample/commands.server";
import { createUser } from "~/features/users/commands.server";
import { startSession } from "~/features/users/sessions.server";
import { closeApp, openApp, type App } from "~/platform/app.server";
import { attachmentPath } from "~/platform/backup/attachments.server";
import { DATABASE_FILE, SECRET_FILE } from "~/platform/backup/layout.server";
import { readConfig } from "~/platform/config.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { ADMIN } from "./command-line";
import { FORMATS, tablesOf } from "./format-fixture";
import { tinySample } from "./sample";

/** For the tables that the sample content and the commands below leave empty. */
const EXTRA_ROWS = [
  "users (email, name, role, passwordHash, createdAt) values ('satis@example.com', 'Satış', 'sales', '', 0)",
  "secondSteps (userId, secret, lastPeriod, recoveryHashes) select max(id), '', 0, '[]' from users",
  "redirects (key, address, target) values ('/hakkimizda', '/hakkimizda/', '/about')",
  "missingAddresses (key, address, isListed, hits, lastAt) values ('/eski', '/eski/', 1, 0, 0)",
  "ownPages (title, slug, place, published, sortOrder, updatedAt, content) values ('Örnek', 'ornek', 'footer', 1, 1, 0, 'Örnek')",
  "visitCounts (kind, day, key, total) values ('views', '2027-01-01', '', 1)",
  "staleTranslations (productId, field, source) values (1, 'nameEn', 'Eski Ad')",
  "searchSynonyms (phrase, typed, meaning) values ('kursu', 'kürsü', 'tabure')",
  "slugRedirects (kind, slug, targetId) values ('product', 'eski-ad', 1)",
  "settingFiles (name, fileId) select min(name), (select min(id) from files) from settings",
  "trayPhotos (fileId, name, sortKey, reason, products) select min(id), 'IMG_1.jpg', '', 'unknown', '' from files where videoFormat is null",
  "trayDocuments (nameKey, fileId, fileName, title, note) select 'plan.dxf', min(id), 'Plan.dxf', '', '' from files where documentFormat is not null",
  "photoNames (productId, fileId, name, number, attachedAt) select productId, fileId, 'SND-101.jpg', 0, 0 from productPhotos limit 1",
  "attachments (quoteId, fileKey, name, bytes, sender, isShown, createdAt) select min(id), 'plan', 'Plan.txt', 4, 'buyer', 1, 0 from quotes",
  "looseAttachments (fileKey, bytes, keepUntil) values ('gone', 4, 0)",
  "baskets (tokenHash, kind, touchedAt) values ('idle', 'own', 0)",
  "basketLines (basketId, productId, name, finish, quantity, note) values (1, 1, 'Örnek', '', 4, '')",
  "batches (kind, label, at, created, updated) values ('prices', 'Örnek', 0, 0, 1)",
  "batchItems (batchId, subject, subjectId, name, fingerprint) values (1, 'products', 1, 'Örnek', '')",
  "batchFiles (batchId, fileId) select 1, min(id) from files",
  "campaignCategories (campaignId, categoryId) values (1, 1)",
  "campaignProducts (campaignId, productId) values (1, 1)",
  "categoryPlaces (categoryId, productId, position) values (1, 1, 0)",
  "pushDevices (userId, endpoint, p256dh, auth, origin, name, sentThrough, createdAt) select min(id), 'https://push.example/1', '', '', '', '', 0, 0 from users",
  "erasures (fingerprint, at) values ('örnek', 0)",
  "formerCategories (categoryId, name) values (1, 'Eski Ad')",
  "formerCollections (collectionId, name) values (1, 'Eski Ad')",
  "formerValues (productId, fields) values (1, '{\"stock\":[4]}')",
  "grossPrices (productId, netKurus, vatPercent, grossKurus) values (1, 454455, 10, 499900)",
  "importLayouts (headerKey, roles, chosenAt) values ('örnek', '[\"name\",null]', 0)",
  "instagramPosts (imageId, url, caption, sortOrder, isSample) select min(id), '', 'Örnek', 99, 1 from files where videoFormat is null",
  "confirmationMails (withdrawalId, at) select max(id), max(at) from consents",
  "passwordResets (tokenHash, userId, expiresAt) values ('expired', 1, 0)",
  "quoteMails (outboxId, revisionId, queuedAt, deliveredAt) select 0, min(id), 0, 0 from quoteRevisions where sentAt is not null",
  "quoteNumbers (series, last) values ('2026', 41)",
  "rates (currency, value, stepKurus, at) values ('GBP', 601234, 1, 0)",
  "translations (key, source, text, isSample) values ('name:Örnek', 'Örnek', 'Sample', 1)",
  "seenNotifications (userId, activityId, andEarlier) values (1, 1, 1)",
];

// On import, because the runner closes after that, and libvips is loaded late.
console.log(`Wrote ${await writeFormatFixture(process.argv[2] ?? FORMATS)}`);

async function writeFormatFixture(folder: string) {
  const target = path.join(folder, JSON.parse(readFileSync("package.json", "utf8")).version);
  const work = mkdtempSync(path.join(tmpdir(), "vitrin-"));
  try {
    const env = { DATA_DIR: work, SMTP_URL: "smtp://mail.invalid", MAIL_FROM: "site@example.com" };
    const app = openApp(readConfig(env), () => Date.UTC(2027, 0, 5, 9));
    await populate(app, await tinySample(path.join(work, "sample")));
    await closeApp(app);
    const empty = Object.entries(tablesOf(work)).filter(([, rows]) => rows.length === 0);
    if (empty.length > 0) throw new Error(`Add rows for: ${empty.map(([name]) => name).join(", ")}`);

    rmSync(target, { recursive: true, force: true });
    mkdirSync(path.join(target, "database"), { recursive: true });
    inspectDatabase(path.join(work, DATABASE_FILE), (sqlite) =>
      sqlite.prepare("vacuum into ?").run(path.join(target, DATABASE_FILE)),
    );
    writeFileSync(path.join(target, SECRET_FILE), "0".repeat(64));
    cpSync(path.join(work, "uploads"), path.join(target, "uploads"), {
      recursive: true,
      filter: (name) => !name.endsWith(".staging"),
    });
    return target;
  } finally {
    rmSync(work, { recursive: true });
  }
}

async function populate(app: App, sample: string) {
  const actor = { source: "command" } as const;
  await loadSample(app, sample);
  const { subjectId } = await createUser(app, actor, { ...ADMIN, name: "Örnek Yönetici" }, "admin");
  await startSession(app, subjectId);
  const plan = attachmentPath(app.config.dataDir, "plan");
  mkdirSync(path.dirname(plan));
  writeFileSync(plan, "Plan");
  await app.changes.commit(actor, async (change) => {
    await queueMail(app, change, { to: ADMIN.email, subject: "Örnek", paragraphs: [] });
    for (const rows of EXTRA_ROWS) await sql.raw(`insert or ignore into ${rows}`).execute(change.tx);
    return null;
  });
}

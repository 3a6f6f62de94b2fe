import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { Header, type HeaderData } from "tar";
import { describe, expect, test, vi } from "vitest";
import { inspectDatabase } from "@database/inspect";
import { migrate, SCHEMA_VERSION } from "@database/migrate";
import { downloadBackup } from "~/features/panel/backup/commands.server";
import { findFullBackupStatus } from "~/features/panel/backup/queries.server";
import { restoreBackup } from "~/features/panel/backup/restore.server";
import { listAttentionItems } from "~/features/panel/dashboard/attention.server";
import { receiveMessage } from "~/features/sales/inbox/commands.server";
import { subscribe, unsubscribe } from "~/features/sales/newsletter/commands.server";
import { findUnsubscribeAddress, unsubscribePath } from "~/features/sales/newsletter/links.server";
import { erasePersonalData } from "~/features/sales/personal-data/commands.server";
import { parsePerson } from "~/features/sales/personal-data/person.server";
import { retentionSetting } from "~/features/sales/personal-data/retention.server";
import type { User } from "~/features/users/user";
import { DAY } from "~/lib/dates";
import { closeApp, openApp, type App } from "~/platform/app.server";
import { checkSite } from "~/platform/backup/check.server";
import { DATABASE_FILE, listUploads, SECRET_FILE } from "~/platform/backup/layout.server";
import { packBackup } from "~/platform/backup/pack.server";
import { restoreSite } from "~/platform/backup/restore.server";
import {
  draftPath,
  listSnapshots,
  pruneSnapshots,
  takeDailySnapshot,
} from "~/platform/backup/snapshots.server";
import { readConfig } from "~/platform/config.server";
import { storeImage } from "~/platform/files/images.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { mailOrigin, rememberOrigin } from "~/platform/mail/origin.server";
import { purgeByAge } from "~/server/purges";
import { actor, addCategory, addProduct, listedNames, openTestApp } from "../support/app";
import { signIn, startServer, vitrin } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { asMigrated, FORMATS, tablesOf } from "../support/format-fixture";
import { plainPng } from "../support/images";

const VERSIONS = fs.readdirSync(FORMATS);

const check = (dataDir: string) => checkSite(readConfig({ DATA_DIR: dataDir }));
const restore = (dataDir: string, file: string, force = false) =>
  restoreSite(dataDir, file, { force, now: 0, amend: () => Promise.resolve() });

function fixtureSite(version = VERSIONS.at(-1)!) {
  const dataDir = tempFolder();
  fs.cpSync(path.join(FORMATS, version), dataDir, { recursive: true });
  return dataDir;
}

async function using<Result>(dataDir: string, work: (app: App) => Promise<Result>) {
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  return work(app).finally(() => closeApp(app));
}

async function backUp(app: App, meanwhile?: () => Promise<unknown>) {
  const file = path.join(tempFolder(), "backup.tar.gz");
  const { archive } = await packBackup(app, draftPath(app.config.dataDir));
  await meanwhile?.();
  await pipeline(archive, fs.createWriteStream(file));
  return file;
}

async function upload(app: App, shade: number) {
  const file = path.join(tempFolder(), "photo.png");
  fs.writeFileSync(file, await plainPng(shade));
  return (await storeImage(app, file, "image")).id;
}

function filesOf(folder: string) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return names
    .filter((name) => fs.statSync(path.join(folder, name)).isFile() && !/(\.lock|-shm)$/.test(name))
    .map(
      (name) =>
        `${name} ${createHash("sha256")
          .update(fs.readFileSync(path.join(folder, name)))
          .digest("hex")}`,
    );
}

/** All that a restore must bring back unchanged. */
function contentOf(dataDir: string) {
  const tables = {
    ...tablesOf(dataDir),
    sessions: [],
    passwordResets: [],
    looseAttachments: [],
    activity: [],
    sqlite_sequence: [],
  };
  return {
    tables,
    uploads: filesOf(path.join(dataDir, "uploads")),
    secret: fs.readFileSync(path.join(dataDir, SECRET_FILE), "utf8"),
  };
}

function edit(file: string, statements: string) {
  new Sqlite(file).exec(statements).close();
}

const SENDER = { ipAddress: null, userAgent: null, isSuspect: false, shown: null };

function write(app: App, email: string, phone = "") {
  const enquiry = { name: "Kafe Sahibi", email, phone, subject: "", message: email + phone, consentText: "" };
  return receiveMessage(app, { kind: "contact", ...enquiry }, SENDER);
}

async function senders({ db }: App) {
  return (await db.read.selectFrom("messages").select("message").execute()).map(({ message }) => message);
}

describe("restore", () => {
  const options = { force: true, now: 0 };
  const subscribers = ({ db }: App) =>
    db.read.selectFrom("subscribers").select(["email", "active"]).orderBy("id").execute();

  test("keeps the erasures and withdrawals since the backup, but not against someone who came back", async () => {
    const { app, clock, dataDir } = openTestApp();
    const erase = (text: string) => erasePersonalData(app, actor, parsePerson(text)!);
    for (const name of ["silinen", "giden", "kalan"])
      await subscribe(app, { email: `${name}@example.com`, name: "" }, SENDER);
    await write(app, "donen@example.com");
    await erase("donen@example.com");
    await write(app, "donen@example.com");
    await write(app, "", "0532 000 00 00");
    await write(app, "", "0533 111 11 11");
    const file = await backUp(app);
    clock.now += DAY;
    await write(app, "silinen@example.com", "0532 000 00 00");
    await erase("silinen@example.com");
    await erase("0533 111 11 11");
    await unsubscribe(app, "giden@example.com", null);
    await closeApp(app);

    for (const round of ["first", "second"]) {
      expect((await restoreBackup(dataDir, file, options)).carried, round).toEqual({
        unsubscribed: 2,
        erased: 3,
      });
      expect(await using(dataDir, senders)).toEqual(["donen@example.com"]);
      expect(await using(dataDir, subscribers)).toEqual([
        { email: "giden@example.com", active: 0 },
        { email: "kalan@example.com", active: 1 },
      ]);
    }
    expect(fs.readFileSync(path.join(dataDir, DATABASE_FILE), "utf8")).not.toMatch(/53[23] ?(000|111)/);
  });

  test("knows its own date, never links to the backup's address, and replaces any database", async () => {
    const moveTo = (origin: string) => (app: App) =>
      app.changes.commit(actor, (change) => rememberOrigin(change, origin).then(() => null));
    const { app, clock } = openTestApp();
    await moveTo("https://eski.example.com")(app);
    const file = await backUp(app);
    const target = tempFolder();
    await restoreBackup(target, file, options);
    expect(await using(target, mailOrigin)).toBeNull();
    expect(await using(target, findFullBackupStatus)).toMatchObject({ lastAt: clock.now });
    await using(target, moveTo("https://yeni.example.com"));
    await restoreBackup(target, file, options);
    expect(await using(target, mailOrigin)).toBe("https://yeni.example.com");

    expect((await restoreBackup(fixtureSite("0.1.0"), file, options)).carried).not.toBeNull();
    fs.writeFileSync(path.join(target, DATABASE_FILE), "ruined ".repeat(1000));
    expect((await restoreBackup(target, file, options)).carried).toBeNull();
  });

  test("brings back every row and file, ends sessions, keeps links and keeps what it replaced", async () => {
    const source = fixtureSite();
    const { email } = JSON.parse(tablesOf(source).consents!.find((row) => row.startsWith('{"id":1,'))!);
    const [file, link] = await using(
      source,
      async (app) => [await backUp(app), unsubscribePath(app, 1, email)] as const,
    );
    const target = tempFolder();
    await using(target, async (app) => addCategory(app, "Eski", { imageId: await upload(app, 1) }));
    fs.writeFileSync(path.join(target, "database/migrate.ts"), "source");
    const old = contentOf(target);

    await expect(restore(target, file)).rejects.toThrow(/--force/);
    const { keptIn } = await restore(target, file, true);
    expect(contentOf(target)).toEqual(contentOf(source));
    expect(tablesOf(target)).toMatchObject({
      sessions: [],
      passwordResets: [],
      activity: expect.arrayContaining(tablesOf(source).activity!),
    });
    expect(contentOf(keptIn!)).toEqual(old);
    expect(fs.readFileSync(path.join(target, "database/migrate.ts"), "utf8")).toBe("source");
    expect(await using(target, (app) => findUnsubscribeAddress(app, path.basename(link)))).toBe(email);
  });

  test("a backup is one moment, whatever is written, uploaded and swept meanwhile", async () => {
    const { app, clock } = openTestApp();
    const used = await upload(app, 1);
    await addCategory(app, "Önce", { imageId: used });
    const unused = await upload(app, 2);
    await addProduct(app, "Masa");
    // Large enough that the packer is still on the database when the sweeper comes.
    edit(
      path.join(app.config.dataDir, DATABASE_FILE),
      "create table filler as select randomblob(2000000) as bytes",
    );
    await sweepFiles(app);
    const file = await backUp(app, async () => {
      await addCategory(app, "Sonra", { imageId: await upload(app, 3) });
      clock.now += 31 * DAY;
      await sweepFiles(app);
      expect(listUploads(app.config.dataDir)).not.toContain(unused);
    });
    const target = tempFolder();
    await restore(target, file);
    expect(check(target)).toEqual([]);
    expect(listUploads(target)).toEqual([used]);
    expect(
      await using(target, ({ db }) => db.read.selectFrom("categories").select("name").execute()),
    ).toEqual([{ name: "Önce" }]);
  });

  test("a bad archive is refused, with its cause, and nothing is touched or created", async () => {
    const site = fixtureSite();
    const good = fs.readFileSync(await using(site, backUp));
    const tar = gunzipSync(good);
    const replaced = (from: string, to: string) =>
      gzipSync(Buffer.from(tar.toString("latin1").replace(from, to), "latin1"));
    const withEntry = (entry: HeaderData, at = 1024) => {
      const header = Buffer.alloc(512);
      new Header({ type: "File", size: 0, mode: 0o600, mtime: new Date(0), ...entry }).encode(header);
      return gzipSync(Buffer.concat([tar.subarray(0, at), header, tar.subarray(at)]));
    };
    const cases: [Buffer, RegExp][] = [
      [good.subarray(0, -4), /truncated/],
      [Buffer.from(good).fill(0, good.length - 8, good.length - 4), /damaged/],
      [gzipSync(tar.subarray(0, 20_000)), /incomplete/],
      [replaced("ftyp", "ftyq"), /does not match its checksum/],
      [replaced('"format": 1', '"format": 9'), /newer version/],
      [Buffer.from("Ürün Kodu;Ürün Adı"), /not a Vitrin backup/],
      [gzipSync("text ".repeat(500)), /not a Vitrin backup/],
      [withEntry({ path: "wp-config.php" }, 0), /not a Vitrin backup/],
      [withEntry({ path: "uploads/../../outside" }), /no backup does/],
      [withEntry({ path: "database/migrate.ts" }), /no backup does/],
      [
        withEntry({ path: "uploads/a/b", type: "SymbolicLink", linkpath: "../../database" }),
        /no backup does/,
      ],
      [withEntry({ path: "uploads/a/b", type: "Link", linkpath: "manifest.json" }), /no backup does/],
    ];
    const before = filesOf(site);
    const folder = tempFolder();
    const file = path.join(folder, "bad");
    for (const [bytes, cause] of cases) {
      fs.writeFileSync(file, bytes);
      await expect(restore(site, file, true)).rejects.toThrow(cause);
      await expect(restore(path.join(folder, "mis/typed"), file)).rejects.toThrow(cause);
      expect(filesOf(site)).toEqual(before);
      expect(fs.readdirSync(folder)).toEqual(["bad"]);
    }
  });

  test("cut off at any rename, it leaves the old site or is finished by the next start", async () => {
    const [source, old] = [tempFolder(), tempFolder()];
    await using(old, async (app) => addCategory(app, "Eski", { imageId: await upload(app, 1) }));
    const file = await using(source, async (app) => {
      await addCategory(app, "Yeni", { imageId: await upload(app, 2) });
      return backUp(app);
    });
    const { renameSync } = fs;
    let allowed = 0;
    for (let isDone = false; !isDone; allowed++) {
      const target = tempFolder();
      fs.cpSync(old, target, { recursive: true });
      let left = allowed;
      const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
        if (left-- === 0) throw new Error("cut off");
        renameSync(from, to);
      });
      syncBuiltinESMExports();
      isDone = await restore(target, file, true).then(
        () => true,
        () => false,
      );
      spy.mockRestore();
      syncBuiltinESMExports();
      await using(target, () => Promise.resolve());
      expect(contentOf(target)).toEqual(contentOf(allowed === 0 ? old : source));
      if (allowed > 0)
        expect(contentOf(path.join(target, "replaced/1970-01-01-030000"))).toEqual(contentOf(old));
    }
    expect(allowed).toBe(13);
  });
});

describe("snapshots", () => {
  test("one a day and the newest 14, whatever the clock does", async () => {
    const { app, clock, dataDir } = openTestApp();
    await takeDailySnapshot(app);
    await takeDailySnapshot(app);
    expect(fs.readdirSync(path.join(dataDir, "snapshots"))).toEqual(["2027-01-05.sqlite"]);
    for (let day = 11; day <= 30; day++)
      fs.writeFileSync(path.join(dataDir, `snapshots/2026-12-${day}.sqlite`), "");
    await takeDailySnapshot(app);
    expect(
      listSnapshots(dataDir)
        .map(({ name }) => name)
        .slice(12),
    ).toEqual(["2026-12-19.sqlite", "2026-12-18.sqlite"]);
    clock.now += 29 * DAY;
    await takeDailySnapshot(app);
    await pruneSnapshots(app);
    expect(listSnapshots(dataDir)).toHaveLength(14);

    for (let day = 11; day <= 24; day++)
      fs.writeFileSync(path.join(dataDir, `snapshots/2031-01-${day}.sqlite`), "");
    fs.writeFileSync(path.join(dataDir, "snapshots/2026-12-01-before-upgrade-18.sqlite"), "");
    const names = listSnapshots(dataDir).map(({ name }) => name);
    for (const now of [clock.now, 0]) {
      clock.now = now;
      await takeDailySnapshot(app);
    }
    await pruneSnapshots(app);
    expect(listSnapshots(dataDir).map(({ name }) => name)).toEqual([...names, "1970-01-01.sqlite"]);
    clock.now = Date.UTC(2027, 1, 3, 9);
    await pruneSnapshots(app);
    expect(listSnapshots(dataDir).map(({ name }) => name)).toEqual([
      ...names.slice(14, 28),
      "1970-01-01.sqlite",
    ]);
  });

  test("nothing is purged for a week after the clock jumps, and a picture outlives its last snapshot", async () => {
    const { app, clock, dataDir } = openTestApp();
    await retentionSetting.update(app, actor, 0, { messageDays: 180 });
    await write(app, "a@example.com");
    const picture = await upload(app, 1);
    const passDays = async (days: number) => {
      for (let day = 0; day < days; day++, clock.now += DAY) {
        await purgeByAge(app);
        await takeDailySnapshot(app);
      }
      return [(await senders(app)).length, listUploads(dataDir)];
    };
    await passDays(1);
    clock.now += 400 * DAY;
    expect(await passDays(7)).toEqual([1, [picture]]);
    expect(await passDays(1)).toEqual([0, [picture]]);
    expect(await passDays(7)).toEqual([0, []]);
  });

  test("a snapshot takes its pictures back from where an earlier restore moved them", async () => {
    const site = fixtureSite();
    const archive = await using(site, backUp);
    await using(site, async (app) => {
      await addProduct(app, "Yeni", { photos: [{ fileId: await upload(app, 7), finishId: null }] });
      await takeDailySnapshot(app);
    });
    await restore(site, archive, true);
    await restore(site, path.join(site, "snapshots", listSnapshots(site)[0]!.name), true);
    expect(check(site)).toEqual([]);
  });

  test("a snapshot replaces a ruined database, and leaves the uploads and the secret", async () => {
    const site = fixtureSite();
    await using(site, takeDailySnapshot);
    const before = contentOf(site);
    fs.writeFileSync(path.join(site, DATABASE_FILE), "ruined ".repeat(1000));
    expect(check(site)).toMatchObject([{ level: "problem", area: "database" }]);
    await restore(site, path.join(site, "snapshots", listSnapshots(site)[0]!.name), true);
    expect(contentOf(site)).toEqual(before);
  });
});

describe("versions", () => {
  test.each(VERSIONS)("a data folder from %s opens whole", async (version) => {
    const site = fixtureSite(version);
    const before = tablesOf(site);
    expect((await using(site, listedNames)).length).toBeGreaterThan(0);
    const after = tablesOf(site);
    for (const [table, stored] of Object.entries(before)) {
      if (table === "sqlite_sequence") continue;
      const rows = stored.map(asMigrated);
      expect(rows.length, table).toBeGreaterThan(0);
      const columns = Object.keys(JSON.parse(rows[0]!));
      const kept = new Set(after[table]!.map((row) => JSON.stringify(JSON.parse(row), columns)));
      expect(
        rows.filter((row) => !kept.has(row)),
        table,
      ).toEqual([]);
    }
    expect(check(site)).toEqual([]);
  });

  test("this version's fixture has the schema that its script writes today", async () => {
    const folder = tempFolder();
    await promisify(execFile)(process.execPath, ["scripts/format-fixture.js", folder]);
    const [version] = fs.readdirSync(folder);
    const schemaOf = (dataDir: string) =>
      inspectDatabase(path.join(dataDir, DATABASE_FILE), (sqlite) =>
        sqlite.prepare("select sql from sqlite_schema order by name").pluck().all(),
      );
    expect(schemaOf(fixtureSite(version))).toEqual(schemaOf(path.join(folder, version!)));
  });

  test("an older database is copied before it is migrated", () => {
    const dataDir = tempFolder();
    fs.mkdirSync(path.join(dataDir, "database"));
    const sqlite = new Sqlite(path.join(dataDir, DATABASE_FILE));
    migrate(sqlite, [fs.readFileSync("database/migrations/0001-catalogue.sql", "utf8")]);
    sqlite.close();
    const before = tablesOf(dataDir);
    openTestApp(dataDir);
    expect(tablesOf(dataDir, "snapshots/2027-01-05-before-upgrade-1.sqlite")).toEqual(before);
    expect(check(dataDir)).toEqual([]);
  });

  test("a newer database is refused with its bytes untouched, even with a WAL that a crash left", async () => {
    const [live, crashed] = [fixtureSite(), tempFolder()];
    const sqlite = new Sqlite(path.join(live, DATABASE_FILE));
    sqlite.exec(`pragma journal_mode = wal; pragma user_version = ${SCHEMA_VERSION + 1}`);
    fs.cpSync(live, crashed, { recursive: true });
    sqlite.close();
    for (const site of [live, crashed]) {
      const before = filesOf(site);
      expect(() => openTestApp(site)).toThrow(/newer version/);
      expect(check(site)).toMatchObject([{ level: "problem", text: expect.stringMatching(/newer version/) }]);
      await expect(restore(tempFolder(), path.join(site, DATABASE_FILE))).rejects.toThrow(/newer version/);
      expect(filesOf(site)).toEqual(before);
    }
  });
});

test("check names broken references, missing files and orphans", async () => {
  const site = fixtureSite();
  const [lost] = listUploads(site);
  fs.rmSync(path.join(site, "uploads", lost!), { recursive: true });
  fs.mkdirSync(path.join(site, "uploads/stray"));
  fs.rmSync(path.join(site, SECRET_FILE));
  edit(path.join(site, DATABASE_FILE), "pragma foreign_keys = off; delete from users where id = 1");
  const { status, stderr } = await vitrin(site, ["check"]);
  expect(status).toBe(1);
  for (const text of [
    "secret.key is missing",
    "Rows of sessions",
    `Problem (files): uploads/${lost}/`,
    "Warning (files): uploads/stray",
  ]) {
    expect(stderr).toContain(text);
  }
});

test("a real site is told when a full backup is due, and only a whole download counts", async () => {
  const { app, clock } = openTestApp();
  const concerns = async (role: User["role"] = "admin") =>
    (await listAttentionItems(app, { role } as User))
      .filter(({ kind }) => kind === "backupDue")
      .map(({ text }) => text);
  await addProduct(app, "Masa");
  expect(await concerns()).toEqual([]);
  clock.now += 7 * DAY;
  await (await downloadBackup(app, actor)).cancel();
  expect(await concerns()).toEqual(["Sitenizin tam yedeği henüz alınmadı"]);
  expect(await concerns("editor")).toEqual([]);
  await new Response(await downloadBackup(app, actor)).arrayBuffer();
  expect(await findFullBackupStatus(app)).toEqual({ lastAt: clock.now, isOverdue: false });
  clock.now += 30 * DAY;
  expect(await concerns()).toEqual(["Son tam yedek 30 gün önce alındı"]);
});

test("the commands and the panel's download, beside a running server", async () => {
  const [site, folder] = [fixtureSite(), tempFolder()];
  const [file, downloaded, typo] = [
    path.join(folder, "a.tar.gz"),
    path.join(folder, "b.tar.gz"),
    path.join(folder, "typo"),
  ];
  const server = await startServer(site);
  try {
    const outcomes = await Promise.all([
      vitrin(site, ["backup", file]),
      vitrin(site, ["backup", path.join(site, "uploads/public.tar.gz")]),
      vitrin(typo, ["backup", downloaded]),
      vitrin(typo, ["check"]),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual([0, 1, 1, 1]);
    expect(fs.readdirSync(folder)).toEqual(["a.tar.gz"]);
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    await expect(restore(site, file, true)).rejects.toThrow(/Vitrin is running/);

    const headers = { Cookie: `vitrin_session=${await signIn(server.url)}` };
    const abandoned = await fetch(`${server.url}/admin/backups/download`, { method: "POST", headers });
    await abandoned.body!.cancel();
    const response = await fetch(`${server.url}/admin/backups/download`, { method: "POST", headers });
    fs.writeFileSync(downloaded, Buffer.from(await response.arrayBuffer()));
    expect(tablesOf(site).activity!.join()).toMatch(/"userId":1,"action":"backups.completed"/);
  } finally {
    await server.stop();
  }
  expect(await vitrin(site, ["restore", downloaded, "--force"])).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining(path.join(site, "replaced")),
  });
  expect(check(site)).toEqual([]);
});

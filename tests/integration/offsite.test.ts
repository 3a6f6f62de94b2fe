import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { keepOffsiteCopies } from "~/features/panel/backup/offsite/runs.server";
import { offsiteSetting } from "~/features/panel/backup/offsite/setting.server";
import type { Dashboard } from "~/features/panel/dashboard/queries.server";
import { DAY, HOUR } from "~/lib/dates";
import { restic } from "~/platform/backup/restic.server";
import { storeImage } from "~/platform/files/images.server";
import { missingForOffsiteTests } from "../../scripts/programs.js";
import { addAccount, addProduct, listedNames, openTestApp } from "../support/app";
import { ADMIN, BIN, vitrin } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { cheapenKey } from "../support/restic-key";
import { routeClient } from "../support/routes";
import { startS3 } from "../support/s3";

const MAIL = { SMTP_URL: "smtp://127.0.0.1:1", MAIL_FROM: "site@example.com" };

async function openSite(folder?: string) {
  const site = openTestApp(folder, MAIL);
  if (!folder) await addAccount(site.dataDir);
  const signedIn = async () => {
    const admin = routeClient(site.app);
    await admin.post("/admin/login", ADMIN);
    return admin;
  };
  return {
    ...site,
    signedIn,
    state: async () => (await offsiteSetting.read(site.app.db.read)).value,
    dashboard: async () => (await (await signedIn()).get("/admin/dashboard")).data as Dashboard,
    mails: async () =>
      (await site.app.db.read.selectFrom("outbox").select("subject").execute()).map(({ subject }) => subject),
  };
}

async function connected() {
  const [s3, site] = await Promise.all([startS3(), openSite()]);
  const file = path.join(tempFolder(), "a.png");
  writeFileSync(file, await plainPng(10));
  const { id } = await storeImage(site.app, file, "photo");
  await addProduct(site.app, "Gizli Masa", { photos: [{ fileId: id, finishId: null }] });
  const admin = await site.signedIn();
  expect((await admin.post("/admin/backups/offsite", s3.fields)).status).toBe(303);
  const { variables } = (await admin.get("/admin/backups/recovery-sheet")).data as { variables: string };
  await admin.post("/admin/backups/recovery-sheet");
  const sheet = Object.fromEntries(variables.split("\n").map((line) => line.split("="))) as Record<
    string,
    string
  >;
  const store = path.join(s3.folder, path.basename(sheet.RESTIC_REPOSITORY!));
  // The S3 server remembers its folders' files.
  await s3.stop();
  cheapenKey(store, sheet.RESTIC_PASSWORD!);
  await s3.restart();
  const list = (name: string) =>
    existsSync(path.join(store, name))
      ? readdirSync(path.join(store, name), { recursive: true, encoding: "utf8" }).sort()
      : [];
  return { ...site, s3, admin, sheet, store, list, photoId: id };
}

describe.skipIf(missingForOffsiteTests().length > 0)("off-site backups", { timeout: 120_000 }, () => {
  test("wrong keys, a wrong address and a missing restic are explained, and nothing is saved", async () => {
    const [s3, site] = await Promise.all([startS3(), openSite()]);
    const admin = await site.signedIn();
    const answer = async (fields: Record<string, string>) =>
      JSON.stringify((await admin.post("/admin/backups/offsite", { ...s3.fields, ...fields })).data);
    const wrongKey = await answer({ secret_key: "yanlisanahtar" });
    expect(wrongKey).toContain("anahtarları kabul etmedi");
    expect(wrongKey).not.toContain("yanlisanahtar");
    expect(await answer({ endpoint: `${s3.fields.endpoint}/yedek` })).toContain(
      "Yalnızca sunucunun adresini",
    );
    vi.stubEnv("PATH", "");
    expect(await answer({}).finally(() => vi.unstubAllEnvs())).toContain("apt install restic");
    await s3.stop();
    expect(await answer({})).toContain("Depoya ulaşılamıyor");
    expect((await site.state()).store).toBeNull();
  });

  test("the sheet brings the whole site back, and neither that copy nor any other writes to the store", async () => {
    const { app, clock, dataDir, s3, admin, sheet, store, list, photoId, dashboard } = await connected();
    expect((await admin.get("/admin/backups/recovery-sheet")).status).toBe(302);
    const stored = JSON.stringify(await app.db.read.selectFrom("settings").selectAll().execute());
    for (const secret of [sheet.RESTIC_PASSWORD, s3.fields.secret_key]) expect(stored).not.toContain(secret);

    await keepOffsiteCopies(app);
    expect(await dashboard()).toMatchObject({ provenAt: clock.now });
    for (const name of list("data").filter((each) => each.includes("/")))
      expect(readFileSync(path.join(store, "data", name)).includes("Gizli Masa")).toBe(false);

    // Once an hour, and only after a change.
    await addProduct(app, "Yeni Sandalye");
    await keepOffsiteCopies(app);
    expect(list("snapshots")).toHaveLength(1);
    for (let hours = 0; hours < 3; hours++) {
      clock.now += HOUR;
      await keepOffsiteCopies(app);
    }
    expect(list("snapshots")).toHaveLength(2);

    const [restored, copied] = [tempFolder(), tempFolder()];
    const restore = (args: string[], env = sheet) =>
      vitrin(restored, ["restore", "--offsite", ...args], { env });
    expect(await restore(["--at", "2001-01-01"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("There are copies from"),
    });
    expect(await restore(["--at", "dün"])).toMatchObject({ status: 2 });
    expect(await restore([], {})).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("recovery sheet"),
    });
    expect(await restore([])).toMatchObject({ status: 0, stderr: "" });
    for (const name of ["database/secret.key", "database/credentials.key", `uploads/${photoId}/master.webp`])
      expect(readFileSync(path.join(restored, name))).toEqual(readFileSync(path.join(dataDir, name)));

    cpSync(dataDir, copied, { recursive: true });
    const before = list(".");
    for (const folder of [copied, restored]) {
      const trial = await openSite(folder);
      expect((await listedNames(trial.app)).sort()).toEqual(["Gizli Masa", "Yeni Sandalye"]);
      trial.clock.now += 30 * DAY;
      await keepOffsiteCopies(trial.app);
      expect((await trial.state()).sendFailure?.cause).toBe("moved");
      if (folder === copied) continue;
      await (await trial.signedIn()).post("/admin/backups/offsite", s3.fields);
      expect(readdirSync(s3.folder)).toHaveLength(2);
    }
    expect(list(".")).toEqual(before);
  });

  test("a store that goes away midway is mailed and shown until it is back, and a kill loses nothing", async () => {
    const { app, clock, dataDir, s3, list, state, dashboard, mails } = await connected();
    const addBulk = () => {
      mkdirSync(path.join(dataDir, "uploads/bulk"), { recursive: true });
      writeFileSync(path.join(dataDir, "uploads/bulk/file"), randomBytes(40_000_000));
    };
    const untilSending = async (before = list("data").length) => {
      await vi.waitUntil(() => list("data").length > before, { timeout: 30_000, interval: 5 });
    };
    addBulk();
    await Promise.all([keepOffsiteCopies(app), untilSending().then(s3.stop)]);
    expect((await state()).sendFailure?.cause).toBe("unreachable");
    expect(await mails()).toEqual(["Uzak yedekleme çalışmıyor"]);
    expect((await dashboard()).attention.map(({ kind }) => kind)).toContain("offsiteFailed");

    await s3.restart();
    addBulk();
    const command = spawn(process.execPath, [BIN, "backup", "--offsite"], {
      env: { PATH: process.env.PATH, DATA_DIR: dataDir },
      detached: true,
    });
    await untilSending();
    process.kill(-command.pid!, "SIGKILL");
    await once(command, "exit");
    expect(list("snapshots")).toEqual([]);

    rmSync(path.join(dataDir, "uploads/bulk"), { recursive: true });
    clock.now += HOUR;
    await keepOffsiteCopies(app);
    expect(await state()).toMatchObject({ sendFailure: null, checkFailure: null, provenAt: clock.now });
    expect((await dashboard()).attention.map(({ kind }) => kind)).not.toContain("offsiteFailed");
  });

  test("copies are thinned out, but not while the newest fails its check", async () => {
    const { app, clock, dataDir, s3, admin, sheet, store, list, photoId, state, mails } = await connected();
    await admin.post("/admin/backups/offsite", s3.fields);
    expect((await state()).store?.folder).toBe(path.basename(store));
    // Under the first sheet's password, which still works.
    for (const minute of [10, 20, 30])
      await restic(sheet, [
        "backup",
        "--no-cache",
        "--host=vitrin",
        `--time=2020-01-01 10:${minute}:00`,
        BIN,
      ]);

    const photo = path.join(dataDir, "uploads", photoId, "master.webp");
    const bytes = readFileSync(photo);
    rmSync(photo);
    await keepOffsiteCopies(app);
    expect(await state()).toMatchObject({
      provenAt: null,
      checkFailure: { cause: "damaged", detail: expect.stringContaining(photoId) },
    });
    expect(await mails()).toHaveLength(1);
    const before = list("snapshots");
    expect(before).toHaveLength(4);

    writeFileSync(photo, bytes);
    clock.now += DAY;
    await keepOffsiteCopies(app);
    expect(await state()).toMatchObject({ provenAt: clock.now, checkFailure: null });
    expect(list("snapshots")).not.toEqual(expect.arrayContaining(before));
  });
});

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { admin } from "~/locales/tr/admin";
import { site } from "~/locales/tr/site";
import { closeApp, openApp } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { attempt, success } from "~/platform/replies.server";
import { addAccount, addCategory, openTestApp } from "../support/app";
import { signIn, startServer } from "../support/command-line";
import { tempFolder } from "../support/folders";
import {
  beginPost,
  beginUpload,
  databaseFile,
  enquiry,
  openStream,
  readPages,
  saveCategory,
  sendEnquiry,
  stored,
  visit,
  writeEachKind,
} from "../support/traffic";

const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;
const PATIENTLY = { timeout: 20_000 };

async function runningSite() {
  const dataDir = tempFolder();
  await addAccount(dataDir);
  const server = await startServer(dataDir, [], { TRUST_PROXY: "1" });
  onTestFinished(async () => {
    await server.stop("SIGKILL");
  });
  return { ...server, session: await signIn(server.url) };
}

test.runIf(hasPrlimit)(
  "while the disk refuses writes, forms say so and keep their text, and pages are served",
  async () => {
    const { url, session, pid, dataDir, stop } = await runningSite();
    // The kernel then fails every write to a file, and lowering a soft limit needs no privilege.
    const limitFileSize = (bytes: string) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);

    limitFileSize("0");
    for (const { audience, kept, text } of await writeEachKind(url, session)) {
      expect(text).toContain({ admin, site }[audience].disk.unwritable);
      expect(text).toContain(kept);
    }
    const person = new URLSearchParams({ search: "kafe@example.com" });
    const exported = await visit(`${url}/admin/personal-data/export`, session, person);
    expect(exported).toMatchObject({ status: 507, text: expect.stringContaining("kayıt yapamıyor") });
    for (const { status } of await readPages(url, session)) expect(status).toBe(200);
    expect((await visit(`${url}/admin/logout`, session, new URLSearchParams())).status).toBe(303);
    expect(readdirSync(path.join(dataDir, "uploads/.staging"))).toEqual([]);

    limitFileSize("unlimited");
    const statuses = (await writeEachKind(url, session)).map(({ status }) => status);
    expect(statuses).toEqual([303, 303, 303, 303, 200, 303]);
    expect(stored(dataDir, "select message from messages")).toHaveLength(1);

    limitFileSize("0");
    expect(await stop()).toBe(0);
    expect(stored(dataDir, "select name from categories")).toHaveLength(2);
  },
);

test("a database that has no room is named as the cause, and takes writes again when it has", async () => {
  const { app } = openTestApp();
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => log.mockRestore());
  const allowPages = (count: number) =>
    app.db.write((tx) => sql.raw(`pragma max_page_count = ${count}`).execute(tx));
  const save = () =>
    attempt("Olmadı", async () => {
      await addCategory(app, "Masalar", { description: "uzun ".repeat(100_000) });
      return success("Oldu");
    });

  await allowPages(1);
  expect((await save()).text).toBe(admin.disk.full);
  await allowPages(100_000);
  expect((await save()).text).toBe("Oldu");
});

test("a closed database is whole in its main file, and keeps what a start on a full disk could not create", async () => {
  const dataDir = tempFolder();
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  await addCategory(app, "Masalar");
  await closeApp(app);
  expect(statSync(`${databaseFile(dataDir)}-wal`).size).toBe(0);
  expect(existsSync(`${databaseFile(dataDir)}-shm`)).toBe(true);
});

test("an aborted upload leaves nothing, a write waits for another process, and SIGTERM finishes requests", async () => {
  const { url, session, dataDir, stop } = await runningSite();
  const staged = () => readdirSync(path.join(dataDir, "uploads/.staging"));
  const upload = await beginUpload(url, session);
  await vi.waitFor(() => expect(staged()).toHaveLength(1), PATIENTLY);
  upload.abort();
  await vi.waitFor(() => expect(staged()).toEqual([]), PATIENTLY);

  const otherProcess = new Sqlite(databaseFile(dataDir)).exec("begin immediate");
  const waiting = Promise.all([sendEnquiry(url, "Bekleyen"), saveCategory(url, session, "Masalar")]);
  for (const { status } of await readPages(url, session)) expect(status).toBe(200);
  otherProcess.exec("commit").close();
  expect(await waiting).toMatchObject([{ status: 303 }, { status: 303 }]);

  const streams = [await openStream(`${url}/events`), await openStream(`${url}/admin/events`, session)];
  const form = await beginPost(`${url}/contact`, null, enquiry("Yarıda"));
  const exit = stop();
  expect(await Promise.all(streams.map(({ ended }) => ended))).toEqual([true, true]);
  expect(await form.finish()).toBe(303);
  expect(await exit).toBe(0);
  expect(stored(dataDir, "select message from messages order by id")).toEqual(["Bekleyen", "Yarıda"]);
});

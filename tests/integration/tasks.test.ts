import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { runUpdateCategory } from "~/features/catalogue/categories/tasks.server";
import { FEW_PRODUCTS } from "~/features/catalogue/products/bulk-command.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { importProducts } from "~/features/import/spreadsheet/import.server";
import { findBatch } from "~/features/import/undo/queries.server";
import { undoTask } from "~/features/import/undo/tasks.server";
import { startSession } from "~/features/users/sessions.server";
import type { App } from "~/platform/app.server";
import { EditConflict, Refusal } from "~/platform/refusal";
import { GIVE_UP_MS, interruptWritingTask, isolateTasks, runTask } from "~/platform/tasks/run.server";
import { defineTask } from "~/platform/tasks/task.server";
import { actor, openTestApp } from "../support/app";
import { BIN, startServer } from "../support/command-line";
import { databaseFile, sendEnquiry, stored, visit } from "../support/traffic";

/** Gives the batch's id. */
async function importTables(app: App, total: number) {
  const rows = Array.from({ length: total }, (_, nth) => `M-${nth};Masa ${nth};Masalar;100`);
  const sheet = Buffer.from(["Ürün Kodu;Ürün Adı;Kategori;Fiyat", ...rows].join("\n"));
  return (await importProducts(app, actor, "liste.csv", sheet, {})).batchId!;
}

function stalling(event: string) {
  return `
    create view endless as with recursive numbers(n) as (select 1 union all select n from numbers) select n from numbers;
    create trigger stall ${event} begin select count(*) from endless; end`;
}

function inOwnProcesses(app: App) {
  const tasks = isolateTasks(app, BIN);
  onTestFinished(() => tasks.stop());
  return tasks;
}

test("a task that runs inline reports progress, and sees only what survives JSON", async () => {
  const { app } = openTestApp();
  const task = defineTask("echo", (_app, input: unknown, report: (done: number) => void) => {
    report(1);
    return Promise.resolve(typeof input);
  });
  const reports: number[] = [];
  expect(await runTask(app, task, new Date(), (done) => reports.push(done))).toBe("string");
  expect(reports).toEqual([1]);
});

test("a task in its own process gives its result, its refusal, its conflict or its fault", async () => {
  const { app } = openTestApp();
  const id = await importTables(app, FEW_PRODUCTS + 1);
  inOwnProcesses(app);

  const renamed = { ...(await findAdminCategory(app.db.read, 1))!, name: "Sehpalar" };
  const unlisted = defineTask("unlisted", () => Promise.resolve());
  const [conflict, refused] = await Promise.allSettled([
    runUpdateCategory(app, actor, 1, 99, renamed),
    runTask(app, undoTask, { actor, id: 99 }),
  ]);
  const [done, failed] = await Promise.allSettled([
    runTask(app, undoTask, { actor, id }),
    runTask(app, unlisted, undefined),
  ]);
  expect(done).toMatchObject({ value: { action: "products.importUndone", subjectId: id } });
  expect(refused).toMatchObject({ reason: expect.any(Refusal) });
  expect(conflict).toMatchObject({ reason: expect.any(EditConflict) });
  expect(failed).toMatchObject({ reason: { message: expect.stringContaining('the task "unlisted"') } });
  expect(await readStoredProducts(app.db.read)).toEqual([]);
});

test("a task commits nothing once its server has stopped or is gone", async () => {
  const { app } = openTestApp();
  const id = await importTables(app, 1);

  const tasks = inOwnProcesses(app);
  const stopped = runTask(app, undoTask, { actor, id });
  setImmediate(() => tasks.stop());
  await expect(stopped).rejects.toThrow();

  const orphan = fork(BIN, ["task"], { execArgv: [] });
  orphan.send({ name: undoTask.name, input: { actor, id }, config: app.config, language: "tr" });
  await once(orphan, "message");
  orphan.disconnect();
  expect(await once(orphan, "exit")).toEqual([null, "SIGKILL"]);
  expect(await findBatch(app.db.read, id)).toMatchObject({ undoneAt: null });
  expect(await readStoredProducts(app.db.read)).toHaveLength(1);
});

test("a visitor's form goes before a price rise, which is then applied once", async () => {
  const { app } = openTestApp();
  const { dataDir } = app.config;
  await importTables(app, FEW_PRODUCTS + 1);
  const editor = { role: "editor", name: "Editör", email: "e", passwordHash: "", createdAt: 0 } as const;
  await app.db.write((tx) => tx.insertInto("users").values(editor).execute());
  const session = await startSession({ ...app, now: Date.now }, 1);
  const database = new Sqlite(databaseFile(dataDir), { timeout: 0 });
  // The rise never ends by itself until there is a message.
  database.exec(stalling("after update on products when not exists (select 1 from messages)"));
  const server = await startServer(dataDir);
  onTestFinished(async () => {
    database.close();
    await server.stop();
  });

  const preview = await fetch(
    `${server.url}/admin/prices?scope=all&direction=raise&unit=percent&value=10&preview=1`,
    {
      headers: { Cookie: `vitrin_session=${session}` },
    },
  );
  const rise = visit(preview.url, session, new URLSearchParams({ form_key: "rise" }));
  await vi.waitFor(() => expect(() => database.exec("begin immediate; rollback")).toThrow("locked"), 20_000);

  expect((await sendEnquiry(server.url, "Fiyat alabilir miyim?")).status).toBe(303);
  expect((await rise).status).toBe(303);
  expect(stored(dataDir, "select distinct priceKurus from products")).toEqual([110_00]);
  expect(stored(dataDir, "select action from activity order by id desc limit 2")).toEqual([
    "products.repriced",
    "messages.received",
  ]);
});

test("a task that one network interrupts at every turn still ends, and commits once", async () => {
  const { app } = openTestApp();
  const id = await importTables(app, FEW_PRODUCTS);
  inOwnProcesses(app);
  const interruptions = setInterval(() => interruptWritingTask(app, "198.51.100.1"), 1);
  onTestFinished(() => clearInterval(interruptions));

  await runTask(app, undoTask, { actor, id });
  expect(stored(app.config.dataDir, "select action from activity order by id")).toEqual([
    "products.imported",
    "products.importUndone",
  ]);
});

test("a task that a crowd interrupts at every turn gives up, having changed nothing", async () => {
  const { app, clock } = openTestApp();
  const id = await importTables(app, FEW_PRODUCTS);
  new Sqlite(databaseFile(app.config.dataDir)).exec(stalling("after delete on products")).close();
  inOwnProcesses(app);
  const interruptions = setInterval(() => {
    interruptWritingTask(app, String(clock.now));
    clock.now += GIVE_UP_MS / 10;
  }, 1);
  onTestFinished(() => clearInterval(interruptions));

  await expect(runTask(app, undoTask, { actor, id })).rejects.toThrow("hiçbir şey değişmedi");
  expect(await readStoredProducts(app.db.read)).toHaveLength(FEW_PRODUCTS);
});

test("every task's name leads its process to the file that defines it", () => {
  const files = readdirSync("app/features", { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  const defined = files.flatMap((file) =>
    [
      ...readFileSync(`app/features/${file}`, "utf8").matchAll(
        /(?:defineTask|bulkCommand|heavyCommand)\(\s*"([^".]*)/g,
      ),
    ].map(([, folder]) => ({ file, isFound: `/${file}`.endsWith(`/${folder}/tasks.server.ts`) })),
  );
  expect(defined.length).toBeGreaterThan(20);
  expect(defined.filter(({ isFound }) => !isFound)).toEqual([]);
});

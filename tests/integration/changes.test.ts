import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { migrate } from "@database/migrate";
import { addCategory as writeNewCategory } from "~/features/catalogue/categories/writes.server";
import { listPublicCategories } from "~/features/catalogue/listing/categories.server";
import type { App } from "~/platform/app.server";
import type { LiveEvent } from "~/platform/changes.server";
import { actor, addCategory, listedNames, addProduct, openTestApp } from "../support/app";

async function listen(app: App) {
  const events: LiveEvent[] = [];
  await app.changes.revision();
  app.changes.subscribe({ onEvent: (event) => events.push(event), onEnd: () => undefined });
  return events;
}

test("a command records its activity and announces itself once", async () => {
  const { app, clock } = openTestApp();
  const events = await listen(app);
  const id = await addCategory(app, "Masalar");
  expect(await app.db.read.selectFrom("activity").selectAll().execute()).toEqual([
    {
      id: 1,
      at: clock.now,
      source: "command",
      userId: null,
      formerUserName: null,
      action: "categories.created",
      subjectId: id,
      label: "Masalar",
    },
  ]);
  expect(events).toEqual([{ revision: 1, topics: ["categories"] }]);
});

test("a command that fails leaves no row, no activity and no event", async () => {
  const { app } = openTestApp();
  const events = await listen(app);
  const failing = app.changes.commit(actor, async (change) => {
    await writeNewCategory(change, { name: "Masalar" });
    throw new Error("halfway");
  });
  await expect(failing).rejects.toThrow("halfway");
  expect([await listPublicCategories(app), await app.changes.revision(), events]).toEqual([[], 0, []]);
});

test("a write through another connection empties caches and is announced", async () => {
  const { app, dataDir } = openTestApp();
  const other = openTestApp(dataDir).app;
  const events = await listen(app);
  expect(await listPublicCategories(app)).toEqual([]);

  await addCategory(other, "Masalar");
  await vi.waitFor(() => expect(events).toEqual([{ revision: 1, topics: ["categories"] }]), {
    timeout: 10_000,
  });
  await addCategory(other, "Sandalyeler");
  expect(await listPublicCategories(app)).toHaveLength(2);
});

test("while another writer holds the lock, reads go on and writes wait their turn", async () => {
  const { app, dataDir } = openTestApp();
  await addProduct(app, "Masa");
  const holder = new Sqlite(path.join(dataDir, "database/vitrin.sqlite"));
  holder.exec("begin immediate");

  const waiting = addProduct(app, "Sehpa");
  await sleep(50);
  expect(await listedNames(app)).toEqual(["Masa"]);
  holder.exec("commit").close();
  await waiting;
  expect(await listedNames(app)).toEqual(["Masa", "Sehpa"]);
});

test("a read during a transaction does not wait for it, and sees only what is committed", async () => {
  const { app } = openTestApp();
  const names = () => app.db.read.selectFrom("categories").select("name").execute();
  await app.changes.commit(actor, async (change) => {
    await writeNewCategory(change, { name: "Masalar" });
    expect(await names()).toEqual([]);
    return { action: "categories.created", label: "Masalar" };
  });
  expect(await names()).toEqual([{ name: "Masalar" }]);
});

test("every commit is synced in full, in a new database and in one that is opened again", async () => {
  const { app, dataDir } = openTestApp();
  for (const { db } of [app, openTestApp(dataDir).app]) {
    const { rows } = await db.write((tx) =>
      sql`select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`.execute(tx),
    );
    expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2, foreign_keys: 1 }]);
  }
});

test("a migration that fails leaves the database as it was", () => {
  const sqlite = new Sqlite(":memory:");
  migrate(sqlite, ["create table a (x)"]);
  const upgrade = ["create table a (x)", "create table b (x)", "create table c (x); not sql"];
  expect(() => migrate(sqlite, upgrade)).toThrow(/syntax/);
  expect(sqlite.prepare("select name from sqlite_schema").pluck().all()).toEqual(["a"]);
  expect(sqlite.pragma("user_version", { simple: true })).toBe(1);
});

test("a migration that rebuilds a table keeps its children", () => {
  const sqlite = new Sqlite(":memory:");
  const first =
    "create table a (id integer primary key); create table b (a references a on delete cascade); insert into a values (1); insert into b values (1)";
  const rebuild =
    "create table a2 (id integer primary key, x); insert into a2 (id) select id from a; drop table a; alter table a2 rename to a";
  migrate(sqlite, [first]);
  migrate(sqlite, [first, rebuild]);
  expect(sqlite.prepare("select a from b").pluck().all()).toEqual([1]);
});

test("a database from a newer version is refused", () => {
  const sqlite = new Sqlite(":memory:");
  sqlite.pragma("user_version = 999");
  expect(() => migrate(sqlite)).toThrow(/newer version/);
});

test("a write inside a transaction fails at once, and undoes the outer one", async () => {
  const { app } = openTestApp();
  const nested = app.db.write(async (tx) => {
    await tx
      .insertInto("settings")
      .values({ name: "outer", value: "{}", isSample: 0, sampleFields: "[]" })
      .execute();
    await addCategory(app, "Masalar");
  });
  await expect(nested).rejects.toThrow("inside a transaction");
  expect(await app.db.read.selectFrom("settings").select("name").execute()).toEqual([]);
  await Promise.all([addCategory(app, "Masalar"), addCategory(app, "Sehpalar")]);
});

test("a subscriber may write, even when a transaction is the first to notice the change", async () => {
  const { app } = openTestApp();
  await app.changes.revision();
  let written: Promise<string> | undefined;
  app.changes.subscribe({ onEvent: () => void (written = app.db.write(async () => "written")), onEnd() {} });
  await app.db.write((tx) =>
    tx
      .insertInto("activity")
      .values({ at: 0, source: "command", action: "products.updated", label: "" })
      .execute(),
  );
  await app.db.write(() => app.changes.revision());
  expect(await written).toBe("written");
});

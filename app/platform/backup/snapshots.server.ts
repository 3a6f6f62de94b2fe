import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { inspectDatabase } from "@database/inspect";
import { refuseNewer, SCHEMA_VERSION, versionOf } from "@database/migrate";
import { DAY, dayOf, startOf } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { copyDatabase } from "./copy-database.server";
import { publish } from "./disk.server";
import { DATABASE_FILE } from "./layout.server";

export interface Snapshot {
  name: string;
  kind: "daily" | "upgrade";
  at: number;
  bytes: number;
}

export const DAILY_SNAPSHOTS = 14;
const KEEP_UPGRADE_MS = 28 * DAY;

const FOLDER = "snapshots";
const NAME = /^\d{4}-\d\d-\d\d(-before-upgrade-\d+)?\.sqlite$/;
const DRAFT = ".draft-";

/** The newest first. */
export function listSnapshots(dataDir: string): Snapshot[] {
  return namesIn(dataDir)
    .filter((name) => NAME.test(name))
    .flatMap((name): Snapshot[] => {
      const details = statSync(path.join(dataDir, FOLDER, name), { throwIfNoEntry: false });
      const kind = name.includes("upgrade") ? "upgrade" : "daily";
      return details ? [{ name, kind, at: details.mtimeMs, bytes: details.size }] : [];
    })
    .sort((a, b) => b.name.localeCompare(a.name));
}

/** Does nothing if today has one. */
export async function takeDailySnapshot(app: App): Promise<void> {
  const { dataDir } = app.config;
  const file = path.join(dataDir, FOLDER, `${dayOf(app.now())}.sqlite`);
  await removeOldDrafts(dataDir, app.now());
  if (!existsSync(file)) {
    const draft = draftPath(dataDir);
    try {
      await copyDatabase(path.join(dataDir, DATABASE_FILE), draft);
      publish(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
  }
  // Only after a success: a database that can no longer be copied needs its old snapshots.
  await remove(dataDir, dailyUpTo(dataDir, app.now()).slice(DAILY_SNAPSHOTS));
}

/** Deletes old pre-upgrade snapshots and future-dated ones, but only while a full set of daily snapshots exists. */
export async function pruneSnapshots(app: App): Promise<void> {
  const { dataDir } = app.config;
  const now = app.now();
  if (dailyUpTo(dataDir, now).length < DAILY_SNAPSHOTS) return;
  const isSpare = (snapshot: Snapshot): boolean =>
    dayStartOf(snapshot) > now ||
    (snapshot.kind === "upgrade" && dayStartOf(snapshot) < now - KEEP_UPGRADE_MS);
  await remove(dataDir, listSnapshots(dataDir).filter(isSpare));
}

export function oldestSnapshotAt(dataDir: string): number {
  return Math.min(...listSnapshots(dataDir).map(dayStartOf));
}

/** Refuses a newer database, and keeps a copy of an older one, before anything opens it for writing. */
export function snapshotBeforeMigration(dataDir: string, now: number): void {
  const file = path.join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) return;
  inspectDatabase(file, (sqlite) => {
    refuseNewer(sqlite);
    const version = versionOf(sqlite);
    if (version === 0 || version === SCHEMA_VERSION) return;
    const draft = draftPath(dataDir);
    try {
      writeFileSync(draft, "", { mode: 0o600 });
      sqlite.pragma("synchronous = FULL");
      sqlite.prepare("vacuum into ?").run(draft);
      // Otherwise another process has migrated meanwhile, and has taken this snapshot itself.
      if (versionOf(sqlite) !== version) return;
      publish(draft, path.join(dataDir, FOLDER, `${dayOf(now)}-before-upgrade-${version}.sqlite`));
    } catch (error) {
      throw new Refusal(
        `The database was not migrated, because it could not be copied first. ${String(error)}`,
      );
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** A temporary path for a copy of the database. It is cleaned up later if the process is killed. */
export function draftPath(dataDir: string): string {
  mkdirSync(path.join(dataDir, FOLDER), { recursive: true, mode: 0o700 });
  return path.join(dataDir, FOLDER, DRAFT + randomUUID());
}

/** Ignores future-dated snapshots, which would otherwise push out today's. */
function dailyUpTo(dataDir: string, now: number): Snapshot[] {
  return listSnapshots(dataDir).filter(
    (snapshot) => snapshot.kind === "daily" && dayStartOf(snapshot) <= now,
  );
}

function dayStartOf({ name }: Snapshot): number {
  return startOf(name.slice(0, 10));
}

async function remove(dataDir: string, snapshots: Snapshot[]): Promise<void> {
  for (const { name } of snapshots) await rm(path.join(dataDir, FOLDER, name), { force: true });
}

async function removeOldDrafts(dataDir: string, now: number): Promise<void> {
  for (const name of namesIn(dataDir).filter((entry) => entry.startsWith(DRAFT))) {
    const draft = path.join(dataDir, FOLDER, name);
    const details = statSync(draft, { throwIfNoEntry: false });
    if (details && details.mtimeMs < now - DAY) await rm(draft, { force: true });
  }
}

function namesIn(dataDir: string): string[] {
  const folder = path.join(dataDir, FOLDER);
  return existsSync(folder) ? readdirSync(folder) : [];
}

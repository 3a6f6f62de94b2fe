import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { publish, syncFolder } from "./disk.server";
import {
  DATABASE_FILE,
  listUploads,
  RESTORE_FOLDER,
  RESTORE_JOURNAL,
  SECRET_FILE,
  UPLOADS_FOLDER,
} from "./layout.server";

export interface Journal {
  step: "moveOut" | "moveIn";
  /** False for a snapshot, which brings only the database. */
  isFull: boolean;
  /** Where the replaced files go, relative to the data folder. */
  keptIn: string;
}

const DATABASE_PARTS = ["", "-wal", "-shm", "-journal"].map((ending) => DATABASE_FILE + ending);

export function isSwapUnfinished(dataDir: string): boolean {
  return existsSync(path.join(dataDir, RESTORE_JOURNAL));
}

/** Writing the journal commits the restore: before it the site is untouched, and after it any start finishes the job. */
export function writeJournal(dataDir: string, journal: Journal): void {
  const file = path.join(dataDir, RESTORE_JOURNAL);
  writeFileSync(`${file}.draft`, JSON.stringify(journal), { flush: true });
  publish(`${file}.draft`, file);
}

/**
 * Idempotent. Moves the folders' contents, not the folders, which may be mount points or hold other files. The caller
 * must hold the exclusive lock on the data folder.
 */
export function finishSwap(dataDir: string): void {
  if (!isSwapUnfinished(dataDir)) return;
  const journal = JSON.parse(readFileSync(path.join(dataDir, RESTORE_JOURNAL), "utf8")) as Journal;
  const staging = path.join(dataDir, RESTORE_FOLDER);
  if (journal.step === "moveOut") {
    moveSite(dataDir, path.join(dataDir, journal.keptIn), journal.isFull);
    writeJournal(dataDir, { ...journal, step: "moveIn" });
  }
  moveSite(staging, dataDir, journal.isFull);
  mkdirSync(path.join(dataDir, UPLOADS_FOLDER), { recursive: true });
  rmSync(staging, { recursive: true });
}

export function sitePaths(dataDir: string, isFull: boolean): string[] {
  const rest = isFull
    ? [SECRET_FILE, ...listUploads(dataDir).map((name) => `${UPLOADS_FOLDER}/${name}`)]
    : [];
  return [...DATABASE_PARTS, ...rest].filter((name) => existsSync(path.join(dataDir, name)));
}

function moveSite(from: string, to: string, isFull: boolean): void {
  const names = sitePaths(from, isFull);
  const folders = new Set(names.map((name) => path.dirname(name)));
  for (const folder of folders) mkdirSync(path.join(to, folder), { recursive: true });
  for (const name of names) move(path.join(from, name), path.join(to, name));
  for (const folder of folders) for (const root of [to, from]) syncFolder(path.join(root, folder));
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "EXDEV")) throw error;
    cpSync(from, to, { recursive: true });
    rmSync(from, { recursive: true });
  }
}

import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Insertable } from "kysely";
import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import type { Tables } from "@database/tables";
import type { App } from "~/platform/app.server";
import { logError } from "~/platform/log.server";

type FileRow = Omit<Insertable<Tables["files"]>, "createdAt">;

/**
 * Stores a file as a row and a folder. `fill` writes and fsyncs the folder, unless it already exists. The sweeper
 * deletes the file if no record ever refers to it.
 */
export async function storeFile(
  app: App,
  row: FileRow,
  fill: (folder: string) => Promise<void>,
): Promise<void> {
  const folder = path.join(app.uploadsDir, row.id);
  const known = await app.db.write((tx) =>
    tx
      .updateTable("files")
      .set({ unusedSince: null })
      .where("id", "=", row.id)
      .returning("id")
      .executeTakeFirst(),
  );
  if (known && existsSync(folder)) return;

  await withStagingPath(app, async (draft) => {
    await mkdir(draft);
    await fill(draft);
    await syncToDisk(draft);
    // Under the write lock, so that the sweeper cannot remove the folder between the rename and the row.
    await app.db.write(async (tx) => {
      // A folder without a row may be one that a killed sweeper had half removed.
      if (!(await hasFileRow(tx, row.id))) await rm(folder, { recursive: true, force: true });
      if (!existsSync(folder)) await rename(draft, folder);
      await syncToDisk(app.uploadsDir);
      await tx
        .insertInto("files")
        .values({ ...row, createdAt: app.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  });
}

export function copyFlushed(from: string, to: string): Promise<void> {
  return pipeline(createReadStream(from), createWriteStream(to, { flush: true }));
}

export function hasFileRow(db: Reader, id: string): Promise<boolean> {
  return hasRows(db.selectFrom("files").where("id", "=", id));
}

/** A file or a folder. A new name survives a power cut only once its folder is synced, which Windows cannot do. */
export async function syncToDisk(entry: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(entry);
  await handle.sync().finally(() => handle.close());
}

/** The id is a hash of the content, so identical uploads are stored once. */
export async function fileIdOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex").slice(0, 24);
}

/** The first bytes as Latin-1 text, for telling a file's type. */
export async function readHead(file: string, length = 64): Promise<string> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, 0);
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** Inside the uploads folder, so that a file can be renamed into place. Dot folders are never served. */
export function stagingFolder(app: App): string {
  return path.join(app.uploadsDir, ".staging");
}

export async function makeStagingFolder(app: App): Promise<void> {
  // Not recursive: that reports a read-only disk as a missing folder.
  await mkdir(stagingFolder(app)).catch((error: unknown) => {
    if (!existsSync(stagingFolder(app))) throw error;
  });
}

export function stagingPath(app: App): string {
  return path.join(stagingFolder(app), randomUUID());
}

/** Calls `work` with a temporary path, and deletes whatever it leaves there. */
export async function withStagingPath<Result>(
  app: App,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  await makeStagingFolder(app);
  const draft = stagingPath(app);
  return work(draft).finally(() => discardStaged(draft));
}

/** Never throws. If the disk is read-only, the sweeper deletes the entry later. */
export async function discardStaged(entry: string): Promise<void> {
  await rm(entry, { recursive: true, force: true }).catch(logError);
}

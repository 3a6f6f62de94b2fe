import { createHash, randomUUID } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Insertable } from "kysely";
import type { Tables } from "@database/tables";
import type { App } from "~/platform/app.server";

type FileRow = Omit<Insertable<Tables["files"]>, "createdAt">;

/**
 * Keeps a file as a row and a folder, which `fill` writes unless it is there already. It is unused until a command
 * refers to it, and the sweeper removes it if none ever does.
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

  const draft = await stagingPath(app);
  try {
    await mkdir(draft);
    await fill(draft);
    // Under the write lock, so that the sweeper cannot remove the folder between the rename and the row.
    await app.db.write(async (tx) => {
      if (!existsSync(folder)) await rename(draft, folder);
      await tx
        .insertInto("files")
        .values({ ...row, createdAt: app.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** An id comes from the bytes, so the same file is kept once. */
export async function fileIdOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex").slice(0, 24);
}

/** The first bytes as Latin-1 text, for telling a file's type. */
export async function readHead(file: string): Promise<string> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(64), 0, 64, 0);
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** Beside the stored files, so that a rename moves it; a dot folder is never served. */
export function stagingFolder(app: App): string {
  return path.join(app.uploadsDir, ".staging");
}

export async function stagingPath(app: App): Promise<string> {
  await mkdir(stagingFolder(app), { recursive: true });
  return path.join(stagingFolder(app), randomUUID());
}

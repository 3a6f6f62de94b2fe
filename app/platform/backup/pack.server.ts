import { createHash } from "node:crypto";
import { open, readdir, rm, type FileHandle } from "node:fs/promises";
import path from "node:path";
import { pipeline, Readable } from "node:stream";
import { constants, createGzip } from "node:zlib";
import { Header } from "tar";
import { inspectDatabase } from "@database/inspect";
import { versionOf } from "@database/migrate";
import type { App } from "~/platform/app.server";
import {
  ARCHIVE_FORMAT,
  checksumLine,
  CHECKSUMS_FILE,
  isUploadPath,
  MANIFEST_FILE,
  type Manifest,
} from "./archive-format.server";
import { ATTACHMENTS_FOLDER, listAttachmentRows } from "./attachments.server";
import { copyDatabase } from "./copy-database.server";
import { DATABASE_FILE, SECRET_FILE, UPLOADS_FOLDER } from "./layout.server";
import { listStoredFiles, type StoredFile } from "./stored-files.server";

export interface Backup {
  /** It must be read to its end or destroyed. */
  archive: Readable;
  files: StoredFile[];
}

interface Entry {
  name: string;
  size: number;
  chunks: AsyncIterable<Buffer> | Buffer[];
}

type Progress = (done: number, total: number) => void;

const BLOCK = 512;
const CHUNK = 64 * 1024;

/**
 * Archives a copy of the database, written temporarily to `draft`, and the files that the copy refers to. Writers
 * need not wait: stored files are immutable, exist before their row does, and are kept for 30 days after their last
 * use.
 */
export async function packBackup(app: App, draft: string, onProgress?: Progress): Promise<Backup> {
  const createdAt = new Date(app.now());
  try {
    await copyDatabase(path.join(app.config.dataDir, DATABASE_FILE), draft);
    const { files, attachments, schemaVersion } = inspectDatabase(draft, (sqlite) => ({
      files: listStoredFiles(sqlite),
      attachments: listAttachmentRows(sqlite, "attachments"),
      schemaVersion: versionOf(sqlite),
    }));
    const manifest: Manifest = {
      application: "vitrin",
      format: ARCHIVE_FORMAT,
      schemaVersion,
      createdAt: createdAt.toISOString(),
    };
    const database = await open(draft);

    async function* entries(): AsyncGenerator<Entry> {
      yield textEntry(MANIFEST_FILE, `${JSON.stringify(manifest, null, 2)}\n`);
      yield await fileEntry(DATABASE_FILE, database);
      yield textEntry(SECRET_FILE, app.secret.toString("hex"));
      for (const [index, { id }] of files.entries()) {
        yield* uploadEntries(app.config.dataDir, id);
        onProgress?.(index + 1, files.length);
      }
      yield* entriesOf(
        app.config.dataDir,
        attachments.map(({ fileKey }) => `${ATTACHMENTS_FOLDER}/${fileKey}`),
      );
    }

    // Pictures do not shrink, so the fastest level costs almost nothing in size.
    const archive = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK });
    const blocks = Readable.from(tarBlocks(entries(), createdAt), { objectMode: false });
    blocks.once("close", () => void database.close());
    // Errors surface on the `archive` stream.
    pipeline(blocks, archive, () => undefined);
    return { archive, files };
  } finally {
    // The open handle can still read the deleted file, and a killed process leaves nothing behind.
    await rm(draft, { force: true });
  }
}

async function* uploadEntries(dataDir: string, id: string): AsyncGenerator<Entry> {
  const names = await unlessGone(readdir(path.join(dataDir, UPLOADS_FOLDER, id)));
  yield* entriesOf(
    dataDir,
    (names ?? []).map((own) => `${UPLOADS_FOLDER}/${id}/${own}`),
  );
}

async function* entriesOf(dataDir: string, names: string[]): AsyncGenerator<Entry> {
  for (const name of names.filter(isUploadPath)) {
    const handle = await unlessGone(open(path.join(dataDir, name)));
    if (!handle) continue;
    try {
      yield await fileEntry(name, handle);
    } finally {
      await handle.close();
    }
  }
}

/** The sweeper may take an unused file at any moment, and an attachment may be deleted. A restore then drops its row. */
async function unlessGone<Result>(work: Promise<Result>): Promise<Result | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return null;
    throw error;
  }
}

function textEntry(name: string, text: string): Entry {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, chunks: [bytes] };
}

async function fileEntry(name: string, handle: FileHandle): Promise<Entry> {
  return { name, size: (await handle.stat()).size, chunks: chunksOf(handle) };
}

async function* chunksOf(handle: FileHandle): AsyncGenerator<Buffer> {
  for (;;) {
    const { buffer, bytesRead } = await handle.read({ buffer: Buffer.allocUnsafe(CHUNK) });
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
  }
}

/** node-tar's packer opens files by name, so we could not hash the exact bytes that it archives. */
async function* tarBlocks(entries: AsyncIterable<Entry>, mtime: Date): AsyncGenerator<Buffer> {
  let checksums = "";
  async function* blocksOf({ name, size, chunks }: Entry): AsyncGenerator<Buffer> {
    const header = Buffer.alloc(BLOCK);
    new Header({ path: name, type: "File", mode: 0o600, uid: 0, gid: 0, size, mtime }).encode(header);
    yield header;
    const hash = createHash("sha256");
    let packed = 0;
    for await (const chunk of chunks) {
      hash.update(chunk);
      packed += chunk.length;
      yield chunk;
    }
    if (packed !== size) throw new Error(`${name} changed while it was being read.`);
    if (size % BLOCK > 0) yield Buffer.alloc(BLOCK - (size % BLOCK));
    checksums += checksumLine(hash.digest("hex"), name);
  }

  for await (const entry of entries) yield* blocksOf(entry);
  yield* blocksOf(textEntry(CHECKSUMS_FILE, checksums));
  yield Buffer.alloc(2 * BLOCK);
}

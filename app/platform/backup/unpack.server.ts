import { createHash } from "node:crypto";
import {
  closeSync,
  createReadStream,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { Parser, type ReadEntry } from "tar";
import { SCHEMA_VERSION } from "@database/migrate";
import { Refusal } from "~/platform/refusal";
import {
  ARCHIVE_FORMAT,
  checksumLine,
  CHECKSUMS_FILE,
  isUploadPath,
  MANIFEST_FILE,
  manifestSchema,
  type Manifest,
} from "./archive-format.server";
import { syncFolder } from "./disk.server";
import { DATABASE_FILE, SECRET_FILE } from "./layout.server";

export const NOT_A_BACKUP = "It is not a Vitrin backup or snapshot.";
export const FROM_NEWER_VERSION = "It was made by a newer version of Vitrin. Upgrade Vitrin first.";

const REQUIRED = [MANIFEST_FILE, DATABASE_FILE, SECRET_FILE, CHECKSUMS_FILE];
const MEGABYTE = 1_000_000;

/** Unpacks into an empty folder, and refuses anything but a whole and unaltered archive of ours. */
export async function unpackBackup(
  file: string,
  folder: string,
  onProgress?: (doneMegabytes: number, total: number) => void,
): Promise<Manifest> {
  const hashes = new Map<string, string>();
  const folders = new Set<string>();
  let descriptor: number | undefined;

  // Every handler is synchronous, so what it throws comes out of `parser.write`.
  function save(entry: ReadEntry): void {
    const name = entry.path;
    if (hashes.size === 0 && name !== MANIFEST_FILE) throw new Refusal(NOT_A_BACKUP);
    const isExpected = (REQUIRED.includes(name) || isUploadPath(name)) && !hashes.has(name);
    if (entry.type !== "File" || !isExpected) {
      throw new Refusal(`It holds ${JSON.stringify(name)} (${entry.type}), which no backup does.`);
    }
    const target = path.join(folder, name);
    mkdirSync(path.dirname(target), { recursive: true });
    folders.add(path.dirname(target));
    const output = (descriptor = openSync(target, "wx", isUploadPath(name) ? 0o644 : 0o600));
    const hash = createHash("sha256");
    entry.on("end", () => {
      fsyncSync(output);
      descriptor = undefined;
      closeSync(output);
      hashes.set(name, hash.digest("hex"));
      if (name === MANIFEST_FILE) readManifest(target);
    });
    entry.on("data", (chunk: Buffer) => {
      hash.update(chunk);
      writeFileSync(output, chunk);
    });
  }

  const parser = new Parser({ onReadEntry: save });
  parser.on("ignoredEntry", save).on("warn", () => {
    throw new Refusal(hashes.size === 0 ? NOT_A_BACKUP : "It is damaged: an entry cannot be read.");
  });

  const total = Math.ceil(statSync(file).size / MEGABYTE);
  const input = createReadStream(file);
  let shown = 0;
  let failure: unknown;
  try {
    await pipeline(input, createGunzip({ chunkSize: 64 * 1024 }), async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) {
        try {
          parser.write(chunk);
        } catch (error) {
          // Keep the real error, because the pipeline would only report that it was aborted.
          throw (failure = error);
        }
        const done = Math.ceil(input.bytesRead / MEGABYTE);
        if (done > shown) onProgress?.((shown = done), total);
      }
    });
  } catch (error) {
    throw failure ?? explained(error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  verify(folder, hashes);
  for (const written of folders) syncFolder(written);
  return readManifest(path.join(folder, MANIFEST_FILE));
}

function explained(error: unknown): unknown {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  if (code === "Z_BUF_ERROR") return new Refusal("It is truncated: its end is missing.");
  return code.startsWith("Z_") ? new Refusal("It is damaged: its bytes have been altered.") : error;
}

function readManifest(file: string): Manifest {
  let manifest;
  try {
    manifest = manifestSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    throw new Refusal(NOT_A_BACKUP);
  }
  if (manifest.format > ARCHIVE_FORMAT || manifest.schemaVersion > SCHEMA_VERSION)
    throw new Refusal(FROM_NEWER_VERSION);
  return manifest;
}

function verify(folder: string, hashes: Map<string, string>): void {
  if (hashes.size === 0) throw new Refusal(NOT_A_BACKUP);
  const absent = REQUIRED.find((name) => !hashes.has(name));
  if (absent) throw new Refusal(`It is incomplete: ${absent} is missing.`);

  const listed = new Set(readFileSync(path.join(folder, CHECKSUMS_FILE), "utf8").split(/(?<=\n)/));
  for (const [name, hash] of hashes) {
    if (name !== CHECKSUMS_FILE && !listed.delete(checksumLine(hash, name))) {
      throw new Refusal(`It is damaged: ${name} does not match its checksum.`);
    }
  }
  if (listed.size > 0) throw new Refusal("It is incomplete: its checksums name files that it does not hold.");
}

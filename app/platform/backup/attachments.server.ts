import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import type { Database } from "better-sqlite3";
import type { Writer } from "@database/connection";
import { UPLOADS_FOLDER } from "./layout.server";

/** Among the uploads, so that whatever copies or mounts those has it. Its files have no extension, and are never served. */
export const ATTACHMENTS_FOLDER = `${UPLOADS_FOLDER}/attachments`;

interface StoredAttachment {
  fileKey: string;
  bytes: number;
}

export function attachmentPath(dataDir: string, fileKey: string): string {
  return path.join(dataDir, ATTACHMENTS_FOLDER, fileKey);
}

/** Reads a database of any version. */
export function listAttachmentRows(
  sqlite: Database,
  table: "attachments" | "looseAttachments",
): StoredAttachment[] {
  if (!sqlite.prepare("select 1 from sqlite_schema where name = ?").get(table)) return [];
  return sqlite
    .prepare<[], StoredAttachment>(`select fileKey, bytes from ${table} where fileKey is not null`)
    .all();
}

export function listAttachmentFiles(dataDir: string): string[] {
  const folder = path.join(dataDir, ATTACHMENTS_FOLDER);
  return existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith(".")) : [];
}

export function isAttachmentWhole(dataDir: string, { fileKey, bytes }: StoredAttachment): boolean {
  return statSync(attachmentPath(dataDir, fileKey), { throwIfNoEntry: false })?.size === bytes;
}

/**
 * Drops a restored database's attachments whose files are in none of `roots`, as those that were deleted after a
 * snapshot. Gives the keys of the rest.
 */
export async function settleAttachments(tx: Writer, roots: string[]): Promise<Set<string>> {
  const keys = new Set<string>();
  for (const { id, fileKey } of await tx.selectFrom("attachments").select(["id", "fileKey"]).execute()) {
    if (!fileKey) continue;
    if (roots.some((root) => existsSync(attachmentPath(root, fileKey)))) keys.add(fileKey);
    else await tx.deleteFrom("attachments").where("id", "=", id).execute();
  }
  await tx.deleteFrom("looseAttachments").execute();
  return keys;
}

export function copyAttachments(from: string, to: string, isWanted: (fileKey: string) => boolean): void {
  for (const fileKey of listAttachmentFiles(from).filter(isWanted))
    cpSync(attachmentPath(from, fileKey), attachmentPath(to, fileKey));
}

export function keepOnlyAttachments(dataDir: string, keys: Set<string>): void {
  for (const fileKey of listAttachmentFiles(dataDir))
    if (!keys.has(fileKey)) rmSync(attachmentPath(dataDir, fileKey));
}

import { statSync } from "node:fs";
import path from "node:path";
import type { Database } from "better-sqlite3";
import { DOCUMENT_FILE } from "~/platform/files/documents.server";
import { findMaster } from "~/platform/files/master.server";
import { UPLOADS_FOLDER } from "./layout.server";

export interface StoredFile {
  id: string;
  width: number;
  widths: string;
  videoFormat?: string | null;
  documentBytes?: number | null;
}

/** Reads a database of any version. */
export function listStoredFiles(sqlite: Database): StoredFile[] {
  return sqlite.prepare<[], StoredFile>("select * from files order by id").all();
}

/** The paths, relative to the data folder, of a stored file's missing or empty parts. A document that is cut short counts. */
export function missingParts(
  dataDir: string,
  { id, width, widths, videoFormat, documentBytes }: StoredFile,
): string[] {
  const folder = `${UPLOADS_FOLDER}/${id}/`;
  const bytesOf = (name: string): number | undefined =>
    statSync(path.join(dataDir, name), { throwIfNoEntry: false })?.size;
  if (documentBytes) return [folder + DOCUMENT_FILE].filter((name) => bytesOf(name) !== documentBytes);
  if (videoFormat) return [`${folder}video.${videoFormat}`].filter((name) => !bytesOf(name));
  if (!findMaster(path.join(dataDir, folder), width)) return [`${folder}master.*`];
  // A size that is absent is made when it is asked for, but an empty one would be served.
  return (JSON.parse(widths) as number[])
    .map((each) => `${folder}${each}.webp`)
    .filter((name) => bytesOf(name) === 0);
}

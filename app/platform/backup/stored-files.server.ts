import { statSync } from "node:fs";
import path from "node:path";
import type { Database } from "better-sqlite3";
import { UPLOADS_FOLDER } from "./layout.server";

export interface StoredFile {
  id: string;
  widths: string;
  videoFormat?: string | null;
}

/** Reads a database of any version. */
export function listStoredFiles(sqlite: Database): StoredFile[] {
  return sqlite.prepare<[], StoredFile>("select * from files order by id").all();
}

/** What pages would ask for and not get, as paths in the data folder. */
export function missingParts(dataDir: string, { id, widths, videoFormat }: StoredFile): string[] {
  const names = videoFormat
    ? [`video.${videoFormat}`]
    : (JSON.parse(widths) as number[]).map((width) => `${width}.webp`);
  return names
    .map((name) => `${UPLOADS_FOLDER}/${id}/${name}`)
    .filter((name) => !statSync(path.join(dataDir, name), { throwIfNoEntry: false })?.size);
}

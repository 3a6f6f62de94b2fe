import { closeSync, fsyncSync, openSync, renameSync } from "node:fs";
import path from "node:path";

/** Makes a folder's list of names survive a power cut. Windows has no such call. */
export function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives a finished draft its name. */
export function publish(draft: string, file: string): void {
  renameSync(draft, file);
  syncFolder(path.dirname(file));
}

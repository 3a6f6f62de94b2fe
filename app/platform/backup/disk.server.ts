import { closeSync, fsyncSync, openSync, readdirSync, renameSync } from "node:fs";
import path from "node:path";

/** Fsyncs a folder, so that its entries survive a power cut. Windows cannot do this. */
export function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** For what another program wrote. */
export function syncTree(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    syncFolder(path.join(folder, name));
}

/** Renames a finished temporary file into place. */
export function publish(draft: string, file: string): void {
  renameSync(draft, file);
  syncFolder(path.dirname(file));
}

import { readdir } from "node:fs/promises";
import path from "node:path";
import { foldCase } from "~/lib/turkish-text";

export interface Listing {
  exact: Map<string, string>;
  folded: Map<string, string[]>;
}

export async function listFiles(folder: string): Promise<Listing> {
  const listing: Listing = { exact: new Map(), folded: new Map() };
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isDirectory()) continue;
    const file = path.join(entry.parentPath, entry.name);
    // macOS file names are in Unicode NFD, and sheets use NFC.
    const name = path.relative(folder, file).replaceAll(path.sep, "/").normalize("NFC");
    listing.exact.set(name, file);
    listing.folded.set(foldCase(name), [...(listing.folded.get(foldCase(name)) ?? []), file]);
  }
  return listing;
}

export function isWebAddress(written: string): boolean {
  return /^(https?:)?\/\//i.test(written);
}

/** The file of exactly that name, or else those that differ from it in case alone. */
export function filesNamed(files: Listing, written: string): string[] {
  const name = written.replaceAll("\\", "/").replace(/^\.\//, "");
  const exact = files.exact.get(name);
  return exact ? [exact] : (files.folded.get(foldCase(name)) ?? []);
}

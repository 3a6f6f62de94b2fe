import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import type { App } from "~/platform/app.server";
import { cropImage } from "~/platform/files/crop.server";
import { findSheetImages, type SheetImages } from "./images.server";
import { RowNotes } from "./notes.server";
import type { SheetReading } from "./read.server";

export interface RowPictures {
  images: SheetImages;
  /** The names in `images`, from left to right. */
  byRow: Map<number, string[]>;
  notes: string[];
}

export const NO_PICTURES: RowPictures = { images: new Map(), byRow: new Map(), notes: [] };

/** Writes a workbook's pictures into `folder`, which must last until they are stored, and gives each to its row. */
export async function unpackPictures(app: App, sheet: SheetReading, folder: string): Promise<RowPictures> {
  const byRow = new Map<number, string[]>();
  await mkdir(folder);
  const notes = new RowNotes();
  const productRows = new Set(sheet.rows.map(({ row }) => row));
  const names = new Map<string, string>();

  for (const { part, rows, crop, degrees } of sheet.pictures.toSorted((a, b) => a.column - b.column)) {
    const row = rows.find((candidate) => productRows.has(candidate));
    if (row === undefined) {
      notes.add("strayPictures", rows[0] ?? 1);
      continue;
    }
    const key = JSON.stringify([part, crop, degrees]);
    const name = names.get(key) ?? `workbook-picture-${names.size + 1}`;
    if (!names.has(key)) {
      const file = path.join(folder, name);
      await writeFile(file, await sheet.readPicture(part));
      if (crop || degrees) await writeFile(file, await cropImage(file, crop, degrees));
      names.set(key, name);
    }
    byRow.set(row, [...new Set([...(byRow.get(row) ?? []), name])]);
  }

  const images = await findSheetImages(app, [...names.values()], folder);
  for (const [row, all] of [...byRow].sort(([a], [b]) => a - b)) {
    const usable = all.filter((name) => "id" in (images.get(name) ?? {}));
    if (usable.length < all.length) notes.add("unreadablePictures", row);
    if (usable.length > PRODUCT_PHOTOS.max) notes.add("extraPictures", row);
  }
  return { images, byRow, notes: notes.sentences() };
}

import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { forEachPhoto } from "~/platform/files/decoder.server";
import { findPictures, inspectImage, storeImage } from "~/platform/files/images.server";
import { Refusal } from "~/platform/refusal";
import type { SheetProduct } from "./columns";
import { filesNamed, isWebAddress, listFiles, type Listing } from "./folder.server";

/** What each name in the Görseller column stands for. `source` is set while a file is not stored yet. */
export type SheetImages = Map<string, { id: string; source?: string } | { problem: string }>;

export function exportedImageName(fileId: string): string {
  return `${fileId}.webp`;
}

export function imageIdOf(exportedName: string): string {
  return exportedName.replace(/\.webp$/, "");
}

/** Stores nothing. Names are looked up in the folder's listing, so none can lead outside it. */
export async function findSheetImages(
  app: App,
  names: string[],
  folder: string | undefined,
): Promise<SheetImages> {
  const stored = await findPictures(app.db.read, names.map(imageIdOf));
  const files = folder === undefined ? null : await listFiles(folder);

  const images: SheetImages = new Map();
  await forEachPhoto(new Set(names), (name) =>
    settle(images, name, async () => {
      if (stored.has(imageIdOf(name))) return { id: imageIdOf(name) };
      const source = locate(name, files);
      return { id: (await inspectImage(source, "photo")).id, source };
    }),
  );
  return images;
}

export function missingNames(images: SheetImages): Set<string> {
  return new Set([...images].filter(([, image]) => "problem" in image).map(([name]) => name));
}

/** A row that is left with no image keeps the product's stored ones. */
export function withoutImages(values: Partial<SheetProduct>, names: Set<string>): Partial<SheetProduct> {
  if (!values.images?.some(({ file }) => names.has(file))) return values;
  const { images, ...others } = values;
  const kept = images.filter(({ file }) => !names.has(file));
  return kept.length > 0 ? { ...others, images: kept } : others;
}

/** A file that turns out to be damaged only when it is decoded becomes a problem in `images`. */
export async function storeSheetImages(
  app: App,
  images: SheetImages,
  fileIds: Set<string>,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const waiting = [...images].flatMap(([name, image]) =>
    "id" in image && image.source && fileIds.has(image.id) ? [{ name, source: image.source }] : [],
  );
  let done = 0;
  await forEachPhoto(waiting, async ({ name, source }) => {
    await settle(images, name, async () => ({ id: (await storeImage(app, source, "photo")).id }));
    done++;
    onProgress?.(done, waiting.length);
  });
}

async function settle(
  images: SheetImages,
  name: string,
  find: () => Promise<{ id: string; source?: string }>,
): Promise<void> {
  try {
    images.set(name, await find());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    images.set(name, { problem: `${name}: ${error.message}` });
  }
}

function locate(written: string, files: Listing | null): string {
  if (isWebAddress(written)) throw new Refusal(t("sheet:images.webAddress"));
  if (!files) throw new Refusal(t("sheet:images.noFolder"));
  const [match, ...others] = filesNamed(files, written);
  if (!match) throw new Refusal(t("sheet:images.missing"));
  if (others.length > 0) throw new Refusal(t("sheet:images.several"));
  return match;
}

import { readFile, rename, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { IMAGE_MAX_BYTES, maxMegabytes, type ImageKind, type Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { logError } from "~/platform/log.server";
import { Refusal } from "~/platform/refusal";
import { assertSupportedImage } from "./image-type.server";
import { measureImage, renderDerived, writeRenditions, type DerivedName } from "./renditions.server";
import { fileIdOf, storeFile, withStagingPath } from "./store.server";

/** Checks a file and says what it would be stored as. */
export async function inspectImage(file: string, kind: ImageKind): Promise<Picture> {
  if ((await stat(file)).size > IMAGE_MAX_BYTES[kind]) {
    throw new Refusal(t("admin:images.tooLarge", { megabytes: maxMegabytes(kind) }));
  }
  await assertSupportedImage(file, kind);
  return { id: await fileIdOf(file), ...(await measureImage(file)) };
}

export async function storeImage(app: App, file: string, kind: ImageKind): Promise<Picture> {
  const picture = await inspectImage(file, kind);
  await storeFile(app, { ...picture, widths: JSON.stringify(picture.widths) }, (folder) =>
    writeRenditions(file, picture, folder),
  );
  return picture;
}

export async function findPictures(db: Reader, ids: (string | null)[]): Promise<Map<string | null, Picture>> {
  const rows = await db
    .selectFrom("files")
    .select(["id", "width", "height", "widths"])
    .where("id", "in", anyOf(ids.filter((id) => id !== null)))
    .where("videoFormat", "is", null)
    .execute();
  return new Map(picturesOf(rows).map((picture) => [picture.id, picture]));
}

/** Rows of `files` as pictures. Equal lists of widths are one array, which the router then sends once. */
export function picturesOf(rows: (Omit<Picture, "widths"> & { widths: string })[]): Picture[] {
  const parsed = new Map<string, number[]>();
  return rows.map(({ id, width, height, widths: stored }) => {
    const widths = parsed.get(stored) ?? (JSON.parse(stored) as number[]);
    parsed.set(stored, widths);
    return { id, width, height, widths };
  });
}

/** A picture in a form that few are ever needed in, so it is made on the first request and then kept. */
export async function derivedImage(app: App, { id, width }: Picture, name: DerivedName): Promise<Buffer> {
  const file = path.join(app.uploadsDir, id, name);
  const kept = await readFile(file).catch(() => null);
  if (kept) return kept;
  const bytes = await renderDerived(path.join(app.uploadsDir, id, `${width}.webp`), name);
  // Served even when the disk will not keep it.
  await withStagingPath(app, async (draft) => {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, file);
  }).catch(logError);
  return bytes;
}

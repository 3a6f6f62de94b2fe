import { stat } from "node:fs/promises";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { IMAGE_MAX_BYTES, maxMegabytes, type ImageKind, type Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { assertSupportedImage } from "./image-type.server";
import { measureImage, writeMaster, type Measured } from "./master.server";
import { fileIdOf, storeFile } from "./store.server";

/** Validates an image and returns its id and sizes, without storing it. */
export async function inspectImage(file: string, kind: ImageKind): Promise<Picture> {
  const { size } = await checkImage(file, kind);
  return { id: await fileIdOf(file), ...size };
}

/** Keeps the master only. `renditionOf` makes each size when it is first asked for. */
export async function storeImage(app: App, file: string, kind: ImageKind): Promise<Picture> {
  const measured = await checkImage(file, kind);
  const picture = { id: await fileIdOf(file), ...measured.size };
  await storeFile(app, { ...picture, widths: JSON.stringify(picture.widths) }, (folder) =>
    writeMaster(file, measured, folder),
  );
  return picture;
}

async function checkImage(file: string, kind: ImageKind): Promise<Measured> {
  if ((await stat(file)).size > IMAGE_MAX_BYTES[kind]) {
    throw new Refusal(t("admin:images.tooLarge", { megabytes: maxMegabytes(kind) }));
  }
  await assertSupportedImage(file, kind);
  return measureImage(file);
}

export async function findPictures(db: Reader, ids: (string | null)[]): Promise<Map<string | null, Picture>> {
  const rows = await db
    .selectFrom("files")
    .select(["id", "width", "height", "widths"])
    .where("id", "in", anyOf(ids.filter((id) => id !== null)))
    .where("videoFormat", "is", null)
    .where("documentFormat", "is", null)
    .execute();
  return new Map(picturesOf(rows).map((picture) => [picture.id, picture]));
}

/** Equal width lists share one array, so that the router serialises it only once in loader data. */
export function picturesOf(rows: (Omit<Picture, "widths"> & { widths: string })[]): Picture[] {
  const parsed = new Map<string, number[]>();
  return rows.map(({ id, width, height, widths: stored }) => {
    const widths = parsed.get(stored) ?? (JSON.parse(stored) as number[]);
    parsed.set(stored, widths);
    return { id, width, height, widths };
  });
}

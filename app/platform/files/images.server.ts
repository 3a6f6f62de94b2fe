import { createHash, randomUUID } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { IMAGE_MAX_BYTES, maxMegabytes, type ImageKind, type Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { assertSupportedImage } from "./image-type.server";
import { measureImage, writeRenditions } from "./renditions.server";

/** Checks a file and says what it would be stored as. The id comes from its bytes, so a picture is kept once. */
export async function inspectImage(file: string, kind: ImageKind): Promise<Picture> {
  if ((await stat(file)).size > IMAGE_MAX_BYTES[kind]) {
    throw new Refusal(t("admin:images.tooLarge", { megabytes: maxMegabytes(kind) }));
  }
  await assertSupportedImage(file);
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return { id: hash.digest("hex").slice(0, 24), ...(await measureImage(file)) };
}

/** The image is unused until a command refers to it, and the sweeper removes it if none ever does. */
export async function storeImage(app: App, file: string, kind: ImageKind): Promise<Picture> {
  const picture = await inspectImage(file, kind);
  const folder = path.join(app.uploadsDir, picture.id);
  const known = await app.db.write(async (tx) => {
    await tx.updateTable("files").set({ unusedSince: null }).where("id", "=", picture.id).execute();
    return (await findPictures(tx, [picture.id])).get(picture.id);
  });
  if (known && existsSync(folder)) return known;

  const draft = await stagingPath(app);
  try {
    await mkdir(draft);
    await writeRenditions(file, picture, draft);
    // Under the write lock, so that the sweeper cannot remove the folder between the rename and the row.
    await app.db.write(async (tx) => {
      if (!existsSync(folder)) await rename(draft, folder);
      await tx
        .insertInto("files")
        .values({ ...picture, widths: JSON.stringify(picture.widths), createdAt: app.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
    return picture;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export async function findPictures(db: Reader, ids: (string | null)[]): Promise<Map<string | null, Picture>> {
  const rows = await db
    .selectFrom("files")
    .select(["id", "width", "height", "widths"])
    .where("id", "in", anyOf(ids.filter((id) => id !== null)))
    .execute();
  return new Map(rows.map((row) => [row.id, { ...row, widths: JSON.parse(row.widths) as number[] }]));
}

/** Beside the stored files, so that a rename moves it; a dot folder is never served. */
export function stagingFolder(app: App): string {
  return path.join(app.uploadsDir, ".staging");
}

export async function stagingPath(app: App): Promise<string> {
  await mkdir(stagingFolder(app), { recursive: true });
  return path.join(stagingFolder(app), randomUUID());
}

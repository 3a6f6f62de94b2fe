import { insertRows } from "@database/bulk";
import type { Reader, Writer } from "@database/connection";
import { parseId } from "~/lib/ids";
import { joinImageValue, splitImageValue, type Picture } from "~/lib/picture";
import { findPictures } from "~/platform/files/images.server";
import type { Field } from "~/platform/forms/define-form.server";
import { repeated } from "~/platform/forms/fields.server";
import { TEXT_PHOTOS, type TextPhoto } from "./text-photo";

type Owner = "postId" | "pageId" | "projectId";

export type PlacedPicture = TextPhoto & { picture: Picture };

export function textPhotosField(): Field<TextPhoto[]> & { name: "photos" } {
  const read = repeated().transform((values) =>
    values.map(splitImageValue).map(({ id, choice }) => ({ fileId: id, afterParagraph: parseId(choice) })),
  );
  const show = (photos: TextPhoto[]): string[] =>
    photos.map(({ fileId, afterParagraph }) => joinImageValue(fileId, afterParagraph));
  return { name: TEXT_PHOTOS.name, read, show, file: TEXT_PHOTOS };
}

export function readTextPhotos(db: Reader, owner: Owner, id: number): Promise<TextPhoto[]> {
  return db
    .selectFrom("textPhotos")
    .select(["fileId", "afterParagraph"])
    .where(owner, "=", id)
    .orderBy("position")
    .execute();
}

export async function readPlacedPictures(db: Reader, owner: Owner, id: number): Promise<PlacedPicture[]> {
  const photos = await readTextPhotos(db, owner, id);
  const pictures = await findPictures(
    db,
    photos.map(({ fileId }) => fileId),
  );
  return photos.flatMap((photo) => {
    const picture = pictures.get(photo.fileId);
    return picture ? { ...photo, picture } : [];
  });
}

export async function writeTextPhotos(
  tx: Writer,
  owner: Owner,
  id: number,
  photos: TextPhoto[],
): Promise<void> {
  await tx.deleteFrom("textPhotos").where(owner, "=", id).execute();
  const owners = { postId: null, pageId: null, projectId: null, [owner]: id };
  insertRows(
    tx,
    "textPhotos",
    photos.map((photo, position) => ({ ...owners, ...photo, position })),
  );
}

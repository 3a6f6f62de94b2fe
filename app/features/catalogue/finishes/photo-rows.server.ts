import { z } from "zod";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import type { Body } from "~/platform/forms/body.server";
import { line } from "~/platform/forms/fields.server";
import { storeUploads, type ReceivedFiles } from "~/platform/forms/file-fields.server";
import { FINISH_PHOTOS, nameOfPhoto } from "./library";

/** As `receiveFiles`, but each file becomes a row that is named after it. */
export async function receivePhotoRows(
  app: App,
  body: Body,
  values: Record<string, unknown>,
): Promise<ReceivedFiles> {
  const { name: field, kind, max } = FINISH_PHOTOS;
  const rows = z
    .array(z.object({ id: line(), name: line() }))
    .catch([])
    .parse(values[field]);
  const errors = body.overfull.size > 0 ? [t("admin:images.tooMany", { max })] : [];
  for (const file of body.files) {
    const stored = await storeUploads(app, { ...body, files: [file] }, kind);
    errors.push(...stored.errors);
    rows.push(...stored.pictures.map(({ id }) => ({ id, name: nameOfPhoto(file.name) })));
  }
  const pictures = await findPictures(
    app.db.read,
    rows.map(({ id }) => id),
  );
  if (rows.some(({ id }) => !pictures.has(id))) errors.push(t("admin:images.gone"));
  values[field] = rows.filter(({ id }) => pictures.has(id));
  return { pictures: [...pictures.values()], errors: errors.length > 0 ? { [field]: errors } : {} };
}

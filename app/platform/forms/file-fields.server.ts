import { uploadName, valueList } from "~/lib/forms";
import {
  IMAGE_MAX_BYTES,
  splitImageValue,
  type ImageField,
  type ImageKind,
  type Picture,
} from "~/lib/picture";
import { VIDEO_MAX_BYTES } from "~/lib/video";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { explainFailure } from "~/platform/failures.server";
import { findPictures, storeImage } from "~/platform/files/images.server";
import { isStoredVideo, storeVideo } from "~/platform/files/videos.server";
import type { Body, UploadLimits } from "./body.server";

export type FileField = ImageField | { name: string; kind: "video"; max: 1 };

export interface ReceivedFiles {
  pictures: Picture[];
  /** By field name. */
  errors: Record<string, string[]>;
}

interface ReceivedField {
  value: string | string[];
  pictures?: Picture[];
  errors: string[];
}

export function uploadLimits(fields: FileField[]): UploadLimits {
  return {
    maxFiles: new Map(fields.map(({ name, max }) => [uploadName(name), max])),
    maxBytes: Math.max(
      ...fields.map(({ kind }) => (kind === "video" ? VIDEO_MAX_BYTES : IMAGE_MAX_BYTES[kind])),
    ),
  };
}

/** Stores the files that came with a form and writes their ids into `values`, so that a refused form keeps them. */
export async function receiveFiles(
  app: App,
  body: Body,
  fields: FileField[],
  values: Record<string, unknown>,
): Promise<ReceivedFiles> {
  const received: ReceivedFiles = { pictures: [], errors: {} };
  // Saving without a file that no field took would lose it in silence.
  const hasStray = [...body.overfull].some((input) => !fields.some(({ name }) => uploadName(name) === input));
  for (const field of fields) {
    const own = { ...body, files: body.files.filter(({ input }) => input === uploadName(field.name)) };
    const kept = valueList(values[field.name]);
    const {
      value,
      pictures = [],
      errors,
    } = field.kind === "video"
      ? await receiveVideo(app, own, kept)
      : await receiveImages(app, own, kept, field);
    if (hasStray) errors.push(t("errors.unreadable"));
    values[field.name] = value;
    received.pictures.push(...pictures);
    if (errors.length > 0) received.errors[field.name] = errors;
  }
  return received;
}

async function receiveImages(
  app: App,
  body: Body,
  kept: string[],
  { name, kind, max }: ImageField,
): Promise<ReceivedField> {
  const room = max === 1 ? 1 : Math.max(0, max - kept.length);
  const { pictures: added, errors } = await storeUploads(
    app,
    { ...body, files: body.files.slice(0, room) },
    kind,
  );
  if (body.overfull.has(uploadName(name)) || body.files.length > room)
    errors.push(`${t("admin:limitExceeded")}: ${t("admin:images.tooMany", { max })}`);

  const values = [...(max === 1 && added.length > 0 ? [] : kept), ...added.map(({ id }) => id)];
  const ids = values.map((value) => splitImageValue(value).id);
  const pictures = await findPictures(app.db.read, ids);
  if (ids.some((id) => !pictures.has(id))) errors.push(t("admin:images.gone"));
  const isUsable = ids.map((id, index) => pictures.has(id) && ids.indexOf(id) === index);
  return { value: values.filter((_, index) => isUsable[index]), pictures: [...pictures.values()], errors };
}

async function receiveVideo(
  app: App,
  { files: [file], writeError }: Body,
  [kept = ""]: string[],
): Promise<ReceivedField> {
  const value = (await isStoredVideo(app.db.read, kept)) ? kept : "";
  if (!file) return { value, errors: [] };
  try {
    if (writeError) throw writeError;
    return { value: await storeVideo(app, file.path), errors: [] };
  } catch (error) {
    return { value, errors: [explainFailure(error, t("admin:videos.uploadFailed")).message] };
  }
}

/** Each error starts with its file's name. */
export async function storeUploads(
  app: App,
  body: Body,
  kind: ImageKind,
): Promise<{ pictures: Picture[]; errors: string[] }> {
  const pictures: Picture[] = [];
  const errors: string[] = [];
  for (const file of body.files) {
    try {
      if (body.writeError) throw body.writeError;
      pictures.push(await storeImage(app, file.path, kind));
    } catch (error) {
      errors.push(`${file.name}: ${explainFailure(error, t(`admin:images.failed.${kind}`)).message}`);
    }
  }
  return { pictures, errors };
}

import { moveItem } from "~/lib/ordering";
import { splitImageValue, type ImageField, type ImageKind, type Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { explainFailure } from "~/platform/failures.server";
import { findPictures, storeImage } from "~/platform/files/images.server";
import { textField, textFields, type Body } from "./body.server";

export interface ReceivedImages {
  pictures: Picture[];
  errors: string[];
  /** The form was submitted only to move or remove an image. */
  onlyArranged: boolean;
}

/**
 * Does on the server what the image field does in a browser with JavaScript: stores the chosen files and
 * applies a pressed button. The field's values in `body.fields` are rewritten to the outcome.
 */
export async function receiveImages(app: App, body: Body, field: ImageField): Promise<ReceivedImages> {
  const arrangement = textField(body.fields, "arrange");
  let values = arrange(textFields(body.fields, field.name).filter(Boolean), arrangement);

  const room = field.max === 1 ? 1 : Math.max(0, field.max - values.length);
  const { pictures: added, errors } = await storeUploads(
    app,
    { ...body, files: body.files.slice(0, room) },
    field.kind,
  );
  if (body.hadMoreFiles || body.files.length > room) {
    errors.push(`${t("admin:limitExceeded")}: ${t("admin:images.tooMany", { max: field.max })}`);
  }
  if (field.max === 1 && added.length > 0) values = [];
  values.push(...added.map((picture) => picture.id));

  const ids = values.map((value) => splitImageValue(value).id);
  const pictures = await findPictures(app.db.read, ids);
  if (ids.some((id) => !pictures.has(id))) errors.push(t("admin:images.gone"));

  body.fields.delete(field.name);
  ids.forEach((id, index) => {
    if (pictures.has(id) && ids.indexOf(id) === index) body.fields.append(field.name, values[index] ?? id);
  });
  return { pictures: [...pictures.values()], errors, onlyArranged: arrangement !== "" };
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

function arrange(values: string[], arrangement: string): string[] {
  const [verb, id] = arrangement.split(":");
  const index = values.findIndex((value) => splitImageValue(value).id === id);
  if (verb === "remove") return values.filter((_, position) => position !== index);
  return moveItem(values, index, index + (verb === "up" ? -1 : 1));
}

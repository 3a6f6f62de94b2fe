import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { explainFailure } from "~/platform/failures.server";
import { isStoredVideo, storeVideo } from "~/platform/files/videos.server";
import { textField, type Body } from "./body.server";

/** Stores a chosen video and puts its name in the field, so that a form that comes back still has it. Gives the errors. */
export async function receiveVideo(
  app: App,
  { fields, files: [file], writeError }: Body,
  name: string,
): Promise<string[]> {
  if (!(await isStoredVideo(app.db.read, textField(fields, name)))) fields.delete(name);
  if (!file) return [];
  try {
    if (writeError) throw writeError;
    fields.set(name, await storeVideo(app, file.path));
    return [];
  } catch (error) {
    return [explainFailure(error, t("admin:videos.uploadFailed")).message];
  }
}

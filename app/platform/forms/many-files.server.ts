import { MAX_FILES_A_FORM, type FileResult, type PostedFiles } from "~/lib/file-result";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { withUploads, type Body } from "./body.server";

/** Answers `FileUploader`'s form, as it is posted without JavaScript. */
export function receiveManyFiles(
  app: App,
  request: Request,
  maxBytes: number,
  noFiles: string,
  receive: (body: Body) => Promise<FileResult[]>,
): Promise<PostedFiles> {
  const max = MAX_FILES_A_FORM;
  return withUploads(app, request, { maxFiles: max, maxBytes }, async (body) => {
    const last = body.files.at(-1);
    if (!last) return { results: [], notice: noFiles };
    return {
      results: await receive(body),
      notice: body.overfull.size > 0 ? t("admin:uploads.tooMany", { max, name: last.name }) : null,
    };
  });
}

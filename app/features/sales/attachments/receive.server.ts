import { stat } from "node:fs/promises";
import type { Body, UploadLimits } from "~/platform/forms/body.server";
import { attachmentName, MAX_BYTES, MAX_FILES, problemOf, problemText } from "./attachment";
import type { Upload } from "./store.server";

export const UPLOAD_LIMITS: UploadLimits = { maxFiles: MAX_FILES, maxBytes: MAX_BYTES };

export interface Received {
  uploads: Upload[];
  /** A sentence for each file that was refused. */
  problems: string[];
}

/**
 * Checks a form's files, and stores the good ones after the `earlier`. With no `store`, or where it gives no key, a
 * file is left out.
 */
export async function receiveUploads(
  { files, skipped }: Body,
  earlier: Upload[],
  store: ((staged: string, bytes: number) => Promise<string | null>) | null,
): Promise<Received> {
  let uploads = earlier;
  const problems: string[] = [];
  for (const file of [...files, ...skipped.map((name) => ({ name, path: null }))]) {
    const sentName = attachmentName(file.name);
    const size = store && file.path ? (await stat(file.path)).size : null;
    // Chosen once more, as after a refused form.
    const twin = earlier.find(
      ({ name, bytes, fileKey }) => name === sentName && (!fileKey || bytes === size),
    );
    if (twin?.fileKey) continue;
    uploads = uploads.filter((upload) => upload !== twin);

    const problem = store && !file.path ? "many" : problemOf(sentName, size ?? 1, uploads.length);
    if (problem) {
      problems.push(problemText(problem, sentName));
      continue;
    }
    const fileKey = store && file.path && size ? await store(file.path, size) : null;
    const name = attachmentName(
      sentName,
      uploads.map((upload) => upload.name),
    );
    uploads = [...uploads, { name, bytes: size ?? 0, fileKey }];
  }
  return { uploads, problems };
}

import { documentName } from "~/lib/document";
import type { FileResult } from "~/lib/file-result";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { explainFailure } from "~/platform/failures.server";
import { storeDocument } from "~/platform/files/documents.server";
import type { Body } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import type { Destination } from "./placing.server";
import { nameRefusal } from "./refusals";
import { runPlaceDocument } from "./tasks.server";

/** One transaction per file, so that a bad file does not fail the others. */
export async function receiveDocuments(
  app: App,
  actor: Actor,
  { files, writeError }: Pick<Body, "files" | "writeError">,
  destination: Destination = {},
): Promise<FileResult[]> {
  const results: FileResult[] = [];
  for (const [index, { name: sent, path }] of files.entries()) {
    const name = documentName(sent);
    try {
      if (writeError) throw writeError;
      const refusal = nameRefusal(name);
      if (refusal) throw new Refusal(refusal);
      const file = { fileId: await storeDocument(app, path, name), fileName: name };
      results[index] = { name, ...(await runPlaceDocument(app, actor, file, destination)) };
    } catch (error) {
      results[index] = {
        name,
        outcome: "failed",
        text: explainFailure(error, t("admin:documents.failed")).message,
      };
    }
  }
  return results;
}

import { runPlaceDocument } from "./tasks.server";
import { setImmediate } from "node:timers/promises";
import { documentName } from "~/lib/document";
import type { FileResult } from "~/lib/file-result";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { explainFailure } from "~/platform/failures.server";
import { storeDocument } from "~/platform/files/documents.server";
import type { Body } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import { matchDocumentName } from "./matching.server";
import type { Destination } from "./placing.server";
import { waitingDocuments } from "./queries.server";
import { nameRefusal } from "./refusals";
import { attachDocument } from "./writes.server";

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

/** Tries every waiting name against the catalogue as it is now. Gives how many documents found their product. */
export async function matchDocumentsAgain(app: App, actor: Actor): Promise<number> {
  const done = await app.changes.commit(actor, async (change) => {
    let total = 0;
    for (const document of await waitingDocuments(change.tx).selectAll().execute()) {
      const ids = await matchDocumentName(change.tx, document.fileName);
      if (ids.length === 1 && (await attachDocument(change, document, ids)).full.length === 0) total++;
      await setImmediate();
    }
    return total > 0 ? { action: "documents.matched" as const, label: String(total), total } : null;
  });
  return done?.total ?? 0;
}

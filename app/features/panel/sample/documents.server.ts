import { anyOf } from "@database/expressions";
import { sampleDocuments } from "@database/sample/documents";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import type { Change } from "~/platform/changes.server";
import type { SampleFiles } from "~/platform/sample-part.server";
import { sampleSetting } from "./settings.server";

/** Gives the sample products, once they are stored, their documents. */
export async function prepareDocuments(files: SampleFiles): Promise<(change: Change) => Promise<void>> {
  const stored = await Promise.all(
    sampleDocuments.map(async ({ file, fileName, title, codes }) => ({
      codes,
      document: { fileId: await files.document(file), fileName, title },
    })),
  );
  return async (change) => {
    const writes = (await readStoredProducts(change.tx)).flatMap((existing) => {
      const documents = stored
        .filter(({ codes }) => codes.includes(existing.draft.code))
        .map(({ document }) => document);
      return documents.length > 0
        ? [{ existing, draft: { ...existing.draft, documents }, source: "sheet" as const }]
        : [];
    });
    await writeProducts(change, writes);
  };
}

/** The others go with their products. */
export async function removeWaitingDocuments({ tx }: Change): Promise<void> {
  const { fileIds } = (await sampleSetting.read(tx)).value;
  await tx.deleteFrom("trayDocuments").where("fileId", "in", anyOf(fileIds)).execute();
}

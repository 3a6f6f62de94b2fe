import { readFile } from "node:fs/promises";
import path from "node:path";
import { sql } from "kysely";
import { prepareImport, type ImportOptions } from "~/features/import/spreadsheet/import.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { storeDocument } from "~/platform/files/documents.server";
import { storeImage } from "~/platform/files/images.server";
import { storeVideo } from "~/platform/files/videos.server";
import type { SampleFiles } from "~/platform/sample-part.server";
import { prepareCatalogue, removeCatalogue } from "./catalogue.server";
import { removeWaitingDocuments } from "./documents.server";
import { findLeftovers } from "./leftovers.server";
import { PARTS } from "./parts.server";
import { markedTables } from "./queries.server";
import { removeSampleFields, sampleSetting } from "./settings.server";
import { readSampleIds, removeStructure } from "./structure.server";

/** Records that the site began without the sample content, so that a later `--demo` leaves it alone. */
export async function startEmpty(app: App): Promise<void> {
  await app.changes.commit({ source: "command" }, () =>
    Promise.resolve({ action: "site.created", label: "" }),
  );
}

/** Stores the files first, and then writes all the rows in one transaction. */
export async function loadSample(
  app: App,
  folder: string,
  onImageProgress?: ImportOptions["onImageProgress"],
): Promise<void> {
  const imagesFolder = path.join(folder, "photos");
  const files: SampleFiles = {
    photo: async (name) => (await storeImage(app, path.join(imagesFolder, name), "image")).id,
    video: (name) => storeVideo(app, path.join(folder, "videos", name)),
    document: (name) => storeDocument(app, path.join(folder, "documents", name), name),
  };
  const products = await prepareImport(app, await readFile(path.join(folder, "products.csv")), {
    imagesFolder,
    onImageProgress,
  });
  const steps = await Promise.all([
    prepareCatalogue(files, products),
    ...PARTS.map((part) => part.prepare(files)),
  ]);

  await app.changes.commit({ source: "sample" }, async (change) => {
    for (const step of steps) await step(change);
    const stored = await change.tx.selectFrom("files").select("id").execute();
    await sampleSetting.write(
      { ...change, isSample: 0 },
      { isLoaded: true, hasStructure: true, fileIds: stored.map(({ id }) => id) },
    );
    return { action: "site.sampleLoaded", label: "" };
  });
}

/** Removes sample values field by field, and keeps whatever the owner wrote. */
export function removeSample(app: App, actor: Actor): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    // Runs first, so that a sample FAQ category is not kept for a question that is about to be deleted.
    for (const leftover of await findLeftovers(tx))
      if (leftover.outcome === "deleted") await leftover.apply(change);
    for (const part of PARTS) await part.remove(change);
    await removeCatalogue(change);
    await removeWaitingDocuments(change);
    const structure = await readSampleIds(tx);
    for (const table of await markedTables(tx))
      await sql`update ${sql.table(table)} set isSample = 0 where isSample = 1`.execute(tx);
    // This now includes the sample rows that were kept because the owner's data refers to them.
    for (const leftover of await findLeftovers(tx)) await leftover.apply(change);
    await removeStructure(change, structure);
    await recordCampaigns(change);
    await removeSampleFields(change);
    await sampleSetting.write(change, { isLoaded: false, hasStructure: false, fileIds: [] });
    return { action: "site.sampleRemoved", label: "" };
  });
}

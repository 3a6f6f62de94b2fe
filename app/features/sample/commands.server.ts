import { readFile } from "node:fs/promises";
import path from "node:path";
import { sql } from "kysely";
import { nextVersion } from "@database/expressions";
import { aboutSample } from "~/features/about/sample.server";
import { blogSample } from "~/features/blog/sample.server";
import { campaignsSample } from "~/features/campaigns/sample.server";
import { contactSample } from "~/features/contact/sample.server";
import { faqSample } from "~/features/faq/sample.server";
import { inboxSample } from "~/features/inbox/sample.server";
import { newsletterSample } from "~/features/newsletter/sample.server";
import { privacySample } from "~/features/privacy/sample.server";
import { prepareImport, type ImportOptions } from "~/features/product-sheet/import.server";
import { quotesSample } from "~/features/quotes/sample.server";
import { reviewsSample } from "~/features/reviews/sample.server";
import { slidesSample } from "~/features/slides/sample.server";
import { videoBannersSample } from "~/features/video-banners/sample.server";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { storeImage } from "~/platform/files/images.server";
import { storeVideo } from "~/platform/files/videos.server";
import type { SampleFiles } from "~/platform/sample-part.server";
import { prepareCatalogue, removeCatalogue } from "./catalogue.server";
import { markedTables } from "./queries.server";

const PARTS = [
  slidesSample,
  videoBannersSample,
  campaignsSample,
  blogSample,
  aboutSample,
  faqSample,
  privacySample,
  contactSample,
  inboxSample,
  newsletterSample,
  quotesSample,
  reviewsSample,
];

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
    return { action: "site.sampleLoaded", label: "" };
  });
}

/** Whatever the owner added or edited stays, and so does the sample content that it depends on. */
export function removeSample(app: App, actor: Actor): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    for (const part of PARTS) await part.remove(change);
    await removeCatalogue(change);
    // Emptied rather than deleted, so that their versions keep rising and an open editor meets a conflict.
    await tx
      .deleteFrom("settingFiles")
      .where("name", "in", tx.selectFrom("settings").select("name").where("isSample", "=", 1))
      .execute();
    await tx
      .updateTable("settings")
      .set({ value: "{}", version: nextVersion })
      .where("isSample", "=", 1)
      .execute();
    for (const table of await markedTables(tx))
      await sql`update ${sql.table(table)} set isSample = 0 where isSample = 1`.execute(tx);
    return { action: "site.sampleRemoved", label: "" };
  });
}

import { readFile } from "node:fs/promises";
import path from "node:path";
import { sampleContent } from "@database/sample/content";
import { addCategory } from "~/features/categories/writes.server";
import { writeFeatured } from "~/features/featured/commands.server";
import { addSlide } from "~/features/homepage/writes.server";
import { describeProblem } from "~/features/product-sheet/columns";
import { prepareImport, type ImportOptions } from "~/features/product-sheet/import.server";
import { campaignsSample } from "~/features/campaigns/sample.server";
import { blogSample } from "~/features/blog/sample.server";
import { pagesSample } from "~/features/pages/sample.server";
import { contactSample } from "~/features/contact/sample.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { storeImage } from "~/platform/files/images.server";

/** True until something has been written, so a start that was interrupted while loading tries again. */
export async function isNewSite(app: App): Promise<boolean> {
  return (await app.changes.revision()) === 0;
}

/** Records that the site began without the sample content, so that a later `--demo` leaves it alone. */
export async function startEmpty(app: App): Promise<void> {
  await app.changes.commit({ source: "command" }, () =>
    Promise.resolve({ action: "site.created", label: "" }),
  );
}

/** One transaction. The products go through the import that an owner uses. */
export async function loadSample(
  app: App,
  folder: string,
  onImageProgress?: ImportOptions["onImageProgress"],
): Promise<void> {
  const imagesFolder = path.join(folder, "photos");
  const products = await prepareImport(app, await readFile(path.join(folder, "products.csv")), {
    imagesFolder,
    onImageProgress,
  });

  const withImage = async <Item extends { photo: string }>({
    photo,
    ...item
  }: Item): Promise<Omit<Item, "photo"> & { imageId: string }> => ({
    ...item,
    imageId: (await storeImage(app, path.join(imagesFolder, photo), "image")).id,
  });
  const categories = await Promise.all(sampleContent.categories.map(withImage));
  const slide = await withImage(sampleContent.slide);

  const photo = async (name: string): Promise<string> => (await withImage({ photo: name })).imageId;
  const steps = await Promise.all(
    [campaignsSample, blogSample, pagesSample, contactSample].map((part) =>
      part.prepare({ photo, video: photo }),
    ),
  );

  await app.changes.commit({ source: "sample" }, async (change) => {
    await addSlide(change, { ...slide, sortOrder: 1 });
    for (const category of categories) await addCategory(change, category);

    const { problems } = await products.apply(change);
    if (problems.length > 0)
      throw new Error(`The sample products are invalid:\n${problems.map(describeProblem).join("\n")}`);
    await arrangeProducts(change);
    for (const step of steps) await step(change);
    return { action: "site.sampleLoaded", label: sampleContent.brand.name };
  });
}

async function arrangeProducts(change: Change): Promise<void> {
  const { tx, at } = change;
  const rows = await tx.selectFrom("products").select(["id", "code"]).execute();
  await writeFeatured(
    change,
    sampleContent.featuredCodes.flatMap((code) => rows.find((row) => row.code === code)?.id ?? []),
  );
  await tx
    .updateTable("products")
    .set({ createdAt: at - 90 * DAY })
    .where("isSample", "=", 1)
    .where("code", "not in", sampleContent.newCodes)
    .execute();
}

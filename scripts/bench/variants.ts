import { listIds, ownProducts } from "~/features/catalogue/products/queries.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { closeApp, openApp } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { variant } from "../../tests/support/variants";

const SIZES = ["60x60", "70x70", "80x80", "90x90", "80x120"];
const TOPS = ["Werzalit", "Mermer"];

/** Gives this many of the products ten variants each. */
export async function addVariants(dataDir: string, total: number): Promise<void> {
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  const combinations = SIZES.flatMap((size) => TOPS.map((top) => [size, top]));
  await app.changes.commit({ source: "command" }, async (change) => {
    const products = await readStoredProducts(change.tx, await listIds(ownProducts(change.tx).limit(total)));
    const writes = products.map((existing) => {
      const { priceKurus, stock } = existing.draft;
      const variants = combinations.map((options, nth) =>
        variant(options, priceKurus + nth * 250_00, { stock }),
      );
      return { existing, draft: { ...existing.draft, axes: ["Ölçü", "Tabla"], variants } };
    });
    await writeProducts(change, writes);
    return null;
  });
  await closeApp(app);
}

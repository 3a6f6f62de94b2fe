import { cpSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { sql } from "kysely";
import { periodOf } from "~/features/campaigns/period";
import { DAY, dayOf } from "~/lib/dates";
import "~/locales/texts.server";
import { closeApp, openApp } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { addCampaign } from "../../tests/support/campaigns";
import { createAccount, startServer, vitrin } from "../../tests/support/command-line";
import { priceList } from "./price-list";

/** The sample site with an admin, in `folder`. Its photos take a while, so it is made once and then copied. */
export async function sampleSite(folder: string, name: string): Promise<string> {
  const original = path.join(folder, "sample-original");
  if (!existsSync(original)) {
    await (await startServer(original, ["--demo"])).stop();
    await createAccount(original);
  }
  const dataDir = path.join(folder, name);
  cpSync(original, dataDir, { recursive: true });
  return dataDir;
}

/** The sample site and this many more products, each with photos, under a campaign that covers them all. */
export async function catalogueSite(folder: string, products: number): Promise<string> {
  const dataDir = await sampleSite(folder, `catalogue-${products}`);
  const sheet = path.join(dataDir, "liste.csv");
  writeFileSync(sheet, priceList(products));
  const { status, stderr } = await vitrin(dataDir, ["import", sheet]);
  if (status !== 0) throw new Error(stderr);

  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  await app.db.write((tx) =>
    sql`insert into productPhotos (productId, position, fileId)
      select products.id, position, fileId from products
      join productPhotos on productId = products.id % 20 + 1 where products.isSample = 0`.execute(tx),
  );
  await addCampaign(app, { percent: 15, ...periodOf(dayOf(app.now()), dayOf(app.now() + 30 * DAY)) });
  await closeApp(app);
  return dataDir;
}

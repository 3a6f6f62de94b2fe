import { cpSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { periodOf } from "~/features/pricing/campaigns/period";
import { DAY, dayOf } from "~/lib/dates";
import "~/locales/texts.server";
import { closeApp, openApp, type App } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { addCampaign } from "../../tests/support/campaigns";
import { createAccount, startServer, vitrin } from "../../tests/support/command-line";
import { databaseFile } from "../../tests/support/traffic";
import { copyQuotes, rowCopier } from "./copies";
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
  await addPhotosAndCampaign(app);
  await closeApp(app);
  return dataDir;
}

export async function addPhotosAndCampaign(app: App): Promise<void> {
  await app.db.write((tx) =>
    sql`insert into productPhotos (productId, position, fileId)
      select products.id, position, fileId from products
      join productPhotos on productId = products.id % 20 + 1 where products.isSample = 0`.execute(tx),
  );
  await addCampaign(app, { percent: 15, ...periodOf(dayOf(app.now()), dayOf(app.now() + 30 * DAY)) });
}

/** Each added row can be found by a number of its own. All are of one length, so that none is part of another. */
export const ROW_NUMBERS_FROM = 700_000;

/** Copies the sample's messages, subscribers and quotes until there are this many more of each. */
export function addCorrespondence(dataDir: string, rows: number): void {
  const db = new Sqlite(databaseFile(dataDir));
  const copy = rowCopier(db, rows);
  const own = {
    id: "nth",
    isSample: "0",
    createdAt: "source.createdAt - nth * 3600000",
    searchKey: `source.searchKey || ' ' || (${ROW_NUMBERS_FROM} + nth)`,
  };
  copy("messages", "messages as source on source.id = nth % 5 + 1", own);
  copy("subscribers", "subscribers as source on source.id = nth % 4 + 1", {
    ...own,
    email: "nth || source.email",
  });
  copyQuotes(copy, own);
  db.close();
}

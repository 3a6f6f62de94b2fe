import { setTimeout as sleep } from "node:timers/promises";
import { listIds, ownProducts } from "~/features/catalogue/products/queries.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { setRate } from "~/features/pricing/rates/commands.server";
import { closeApp, openApp } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { signIn } from "../../../tests/support/command-line";
import { catalogueSite } from "../catalogue";
import { readingDuring, timed, warmUp } from "../reader";
import { all, within, type Bench, type Figure } from "../scenario";

const PRODUCTS = 20_000;

/** A new list rate, when every product is listed in euros. */
export default async function rates(bench: Bench): Promise<Figure[]> {
  const dataDir = await catalogueSite(bench.folder, PRODUCTS);
  await listInEuros(dataDir);
  const { url } = await bench.serve(dataDir);
  const Cookie = `vitrin_session=${await signIn(url)}`;
  await warmUp(url);
  const dearest = async (): Promise<string | undefined> =>
    /₺[\d.,]+/.exec(await (await fetch(`${url}/products?sort=price-high`)).text())?.[0];
  const before = await dearest();

  const address = `${url}/admin/rates/EUR?value=55&rounding=0`;
  const outcomes: boolean[] = [];
  const steps: Record<string, () => Promise<unknown>> = {
    "The preview of a rate": async () => outcomes.push((await fetch(address, { headers: { Cookie } })).ok),
    "A rate applied, until a list sorted by price shows it": async () => {
      await fetch(address, {
        method: "POST",
        headers: { Cookie },
        body: new URLSearchParams({ seen: "1" }),
        redirect: "manual",
      });
      outcomes.push((await dearest()) !== before);
    },
  };
  const figures: Figure[] = [];
  for (const [what, step] of Object.entries(steps)) {
    const work = timed(step);
    const pages = await readingDuring(
      url,
      work.then(() => sleep(1000)),
    );
    figures.push(within(what, 3000, await work), ...pages);
  }
  return [...figures, all("Both succeed", outcomes)];
}

async function listInEuros(dataDir: string): Promise<void> {
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  await setRate(app, { source: "command" }, "EUR", { value: 52_4000 });
  await app.changes.commit({ source: "command" }, async (change) => {
    const products = await readStoredProducts(change.tx, await listIds(ownProducts(change.tx)));
    await writeProducts(
      change,
      products.map((existing) => ({ existing, draft: { ...existing.draft, currency: "EUR" } })),
    );
    return null;
  });
  await closeApp(app);
}

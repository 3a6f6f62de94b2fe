import type { App } from "~/platform/app.server";
import { getMeasureIndex } from "./measure-index.server";
import { getPriceOrders } from "./price-orders.server";
import { getProductIndex } from "./product-index.server";
import { getFilterSpecifications } from "./specification-index.server";

/** Builds what every list reads, unless it is up to date. */
export async function prepareLists(app: App): Promise<void> {
  const index = await getProductIndex(app);
  await getMeasureIndex(app);
  await getFilterSpecifications(app);
  await getPriceOrders(app, index);
}

import { setImmediate as nextTurn } from "node:timers/promises";

const PRICES_A_STEP = 250;

/** The products in steps of about equal work, whatever their variants. Other requests are served in between. */
export async function* inSteps<Product extends { variantCount: number }>(
  products: Product[],
): AsyncGenerator<Product[]> {
  let step: Product[] = [];
  let prices = 0;
  for (const product of products) {
    step.push(product);
    prices += product.variantCount || 1;
    if (prices < PRICES_A_STEP) continue;
    yield step;
    await nextTurn();
    step = [];
    prices = 0;
  }
  if (step.length > 0) yield step;
}

import type { Reader } from "@database/connection";
import { finishesLabel, type Finish } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { dimensionsText } from "~/features/catalogue/products/dimensions";
import type { StoredProduct } from "~/features/catalogue/products/product";
import { readRates } from "~/features/catalogue/products/rates.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { asVariant, variantLabel } from "~/features/catalogue/products/variant";
import { readMarket } from "~/features/pricing/prices/market.server";
import { publicPrice, type Market } from "~/features/pricing/prices/price";
import { catalogueSetting } from "~/features/settings/settings.server";
import { hasRate, type Rates } from "~/lib/exchange";
import type { Basis } from "./export-terms";
import { linePhotoId } from "./line-photo";
import { BLANK_LINE, type QuoteLine } from "./quote";

interface ProductPick {
  productId: number;
  variantId: number | null;
  /** At most one from each group. */
  finishIds: number[];
  quantity: number;
  note: string;
}

/** All that today's lines for some products are made from. It holds hidden prices and costs. */
export interface Catalogue {
  products: Map<number, StoredProduct>;
  library: Finish[];
  market: Market;
  vatPercent: number;
}

type LineMaker = (pick: ProductPick, productQuantity: number) => QuoteLine | null;

/** With a quote's `basis` its prices are that quote's, and otherwise the site's in the request's language. */
export async function readCatalogue(db: Reader, productIds: number[], basis?: Basis): Promise<Catalogue> {
  const catalogue = {
    products: new Map((await readStoredProducts(db, productIds)).map((product) => [product.id, product])),
    library: await listFinishes(db),
    market: await readMarket(db),
    vatPercent: (await catalogueSetting.read(db)).value.vatPercent,
  };
  return basis ? inBasis(catalogue, basis) : catalogue;
}

/** A catalogue that was read without a basis, at a quote's prices. */
export function inBasis(catalogue: Catalogue, basis: Basis): Catalogue {
  const { discounts, rates } = catalogue.market;
  const market = { discounts, currency: basis.currency, rates: keepingOwnRate(rates, basis) };
  if (!basis.exportTerms) return { ...catalogue, market };
  const untaxed = [...catalogue.products.values()].map((each) => ({
    ...each,
    draft: { ...each.draft, vatPercent: 0 },
  }));
  return { ...catalogue, market, vatPercent: 0, products: new Map(untaxed.map((each) => [each.id, each])) };
}

/** Today's list rates. A quote keeps its own currency's if that has been removed since. */
export async function ratesFor(db: Reader, basis: Pick<Basis, "currency" | "rates">): Promise<Rates> {
  return keepingOwnRate(await readRates(db), basis);
}

function keepingOwnRate(today: Rates, { currency, rates }: Pick<Basis, "currency" | "rates">): Rates {
  return currency === "TRY" || hasRate(today, currency) ? today : { ...today, [currency]: rates[currency] };
}

/**
 * Turns picks into lines at today's prices, with the photo of what was chosen. The function that it returns gives null
 * for a deleted product, and no price where the variant is missing or withdrawn. Its `productQuantity`, from
 * `quantitiesOf`, decides the quantity break. Only the seller gets a hidden price or an inactive variant.
 */
export function linesFrom(
  { products, library, market, vatPercent }: Catalogue,
  audience: "buyer" | "seller",
  now: number,
): LineMaker {
  return ({ productId, variantId, finishIds, quantity, note }, productQuantity) => {
    const product = products.get(productId)?.draft;
    if (!product) return null;
    const variant = product.variants.find(
      ({ id, active }) => id === variantId && (active || audience === "seller"),
    );
    const finishes = library.filter(({ id }) => finishIds.includes(id) && product.finishIds.includes(id));
    const isShown = audience === "seller" && (variant ?? product).priceKurus > 0;
    const priced = { ...product, id: productId, priceHidden: product.priceHidden && !isShown };
    const isChosen = variant !== undefined || (product.variants.length === 0 && variantId === null);
    const price = isChosen ? publicPrice(priced, market, now, { variant, quantity: productQuantity }) : null;
    return {
      ...BLANK_LINE,
      productId,
      variantId: variant?.id ?? null,
      code: (variant ?? product).code,
      name: product.name,
      variant: variant ? variantLabel(product.axes, variant.options) : "",
      finish: finishesLabel(finishes),
      photoId: linePhotoId(product.photos, variant, finishes),
      note,
      quantity,
      unitKurus: price?.netKurus ?? null,
      dimensions: dimensionsText(asVariant(product, variant)),
      vatPercent: product.vatPercent ?? vatPercent,
    };
  };
}

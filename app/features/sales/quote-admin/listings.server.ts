import type { Reader } from "@database/connection";
import type { StoredProduct } from "~/features/catalogue/products/product";
import { BLANK_VARIANT } from "~/features/catalogue/products/variant";
import { linesFrom, readCatalogue, type Catalogue } from "~/features/sales/quotes/catalogue-lines.server";
import type { Basis } from "~/features/sales/quotes/export-terms";
import { convert } from "~/lib/exchange";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import type { ListedVariant, Listings } from "./listing";

export async function readListings(
  app: App,
  productIds: (number | null)[],
  withCosts: boolean,
  basis: Basis,
): Promise<Listings> {
  const ids = [...new Set(productIds)].filter((id) => id !== null);
  return listingsFrom(app.db.read, await readCatalogue(app.db.read, ids, basis), app.now(), withCosts);
}

export async function listingsFrom(
  db: Reader,
  catalogue: Catalogue,
  now: number,
  withCosts: boolean,
): Promise<Listings> {
  const products = [...catalogue.products.values()];
  const photoIdsOf = ({ draft }: StoredProduct): (string | null)[] => [
    ...new Set([
      ...draft.photos.map(({ fileId }) => fileId),
      ...draft.variants.map(({ photoId }) => photoId),
    ]),
  ];
  const pictures = await findPictures(db, products.flatMap(photoIdsOf));
  const listings: Listings = {};
  for (const product of products) {
    const { axes, finishIds, photos, minQuantity } = product.draft;
    listings[product.id] = {
      id: product.id,
      minQuantity,
      axes,
      variants: listedVariants(catalogue, product, now, withCosts),
      finishes: catalogue.library.flatMap(({ id, group, name }) =>
        finishIds.includes(id) ? { id, group, name } : [],
      ),
      photos,
      pictures: photoIdsOf(product).flatMap((id) => pictures.get(id) ?? []),
    };
  }
  return listings;
}

function listedVariants(
  catalogue: Catalogue,
  { id: productId, draft }: StoredProduct,
  now: number,
  withCosts: boolean,
): ListedVariant[] {
  const lineOf = linesFrom(catalogue, "seller", now);
  const { currency, rates } = catalogue.market;
  const variants =
    draft.variants.length > 0
      ? draft.variants
      : [{ ...BLANK_VARIANT, code: draft.code, costKurus: draft.costKurus }];
  return variants.map(({ id, code, options, active, photoId, finishIds, quantityBreaks, costKurus }) => {
    const quantities = [1, ...[...draft.quantityBreaks, ...quantityBreaks].map(({ from }) => from)];
    const steps: ListedVariant["steps"] = [];
    let dimensions = "";
    for (const quantity of quantities.sort((a, b) => a - b)) {
      const pick = { productId, variantId: id, finishIds: [], quantity, note: "" };
      const line = lineOf(pick, quantity);
      const kurus = line?.unitKurus ?? null;
      dimensions = line?.dimensions ?? "";
      if (kurus !== null && kurus !== steps.at(-1)?.[1]) steps.push([quantity, kurus]);
    }
    const cost =
      withCosts && costKurus !== null
        ? { costKurus: convert(costKurus, draft.currency, currency, rates) }
        : {};
    return { id, code, options, active, photoId, dimensions, finishIds, steps, ...cost };
  });
}

import { finishesOfProducts } from "~/features/catalogue/finishes/queries.server";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { catalogueLines } from "~/features/sales/quotes/catalogue-lines.server";
import { MAX_QUANTITY } from "~/features/sales/quotes/quote";
import { inOrderOf } from "~/lib/ordering";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import type { Found } from "~/ui/panel/use-product-search";
import { lineForm } from "./editor-schema.server";
import { typedLineOf, type TypedLine } from "./typed-lines";

const SHOWN_PRODUCTS = 6;

export interface Choice {
  finish: string;
  swatch: string | null;
  line: TypedLine;
  picture: Picture | null;
}

export interface PickerProduct {
  id: number;
  active: boolean;
  /** One for each finish, or one alone. */
  choices: Choice[];
}

/** By product id. */
export type FinishChoices = Record<number, Choice[]>;

export async function readFinishChoices(
  app: App,
  lines: { productId: number | null }[],
): Promise<FinishChoices> {
  const ids = new Set(lines.flatMap(({ productId }) => productId ?? []));
  const products = await readPickerProducts(app, [...ids]);
  return Object.fromEntries(products.map(({ id, choices }) => [id, choices]));
}

/** Inactive products too: the seller may offer what the site does not show. */
export async function searchPickerProducts(app: App, search: string): Promise<Found<PickerProduct>> {
  const filter = parseAdminProductFilter(new URLSearchParams({ search }));
  const { products, paging } = await listAdminProducts(app, filter);
  const ids = products.slice(0, SHOWN_PRODUCTS).map(({ id }) => id);
  return { products: await readPickerProducts(app, ids), total: paging.total };
}

export async function readPickerProducts(app: App, ids: number[]): Promise<PickerProduct[]> {
  const db = app.db.read;
  const rows = await allProducts(db, ids).select(["id", "active", "minQuantity"]).execute();
  const finishesOf = await finishesOfProducts(db, ids);
  const lineOf = await catalogueLines(db, ids, "seller", app.now());
  const products = inOrderOf(ids, rows).map(({ id, active, minQuantity }) => {
    const quantity = Math.min(minQuantity, MAX_QUANTITY);
    const finishes = finishesOf(id).length > 0 ? finishesOf(id) : [null];
    const choices = finishes.flatMap((finish) => {
      const line = lineOf(
        { productId: id, variantId: null, finishIds: finish ? [finish.id] : [], quantity, note: "" },
        quantity,
      );
      if (!line) return [];
      return { finish: line.finish, swatch: finish?.swatch ?? null, line };
    });
    return { id, active: active === 1, choices };
  });
  const pictures = await findPictures(
    db,
    products.flatMap(({ choices }) => choices.map(({ line }) => line.photoId)),
  );
  const { valuesOf } = lineForm();
  return products.map((product) => ({
    ...product,
    choices: product.choices.map((choice) => ({
      ...choice,
      line: typedLineOf(valuesOf(choice.line)),
      picture: pictures.get(choice.line.photoId) ?? null,
    })),
  }));
}

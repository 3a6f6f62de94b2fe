import type { Reader } from "@database/connection";
import { listCategoryOptions } from "~/features/categories/queries.server";
import type { Finish } from "~/features/finishes/finish";
import { listFinishes } from "~/features/finishes/queries.server";
import type { StoredProduct } from "~/features/products/product";
import { readStoredProducts } from "~/features/products/stored.server";
import { filled } from "~/lib/records";
import { foldText } from "~/lib/turkish-text";
import { BLANK_PRODUCT, type SheetProduct } from "./columns";
import { exportedImageName } from "./images.server";

export class CatalogueEntry {
  constructor(
    readonly stored: StoredProduct,
    private readonly toSheet: (stored: StoredProduct) => SheetProduct,
  ) {}

  /** Made when asked for, so that a large catalogue is not held twice. */
  get sheet(): SheetProduct {
    return this.toSheet(this.stored);
  }
}

/** The whole catalogue in the sheet's terms. Categories and finishes are keyed by folded name. */
export interface Catalogue {
  products: CatalogueEntry[];
  categoryIds: Map<string, number>;
  finishes: Map<string, Finish>;
}

export async function readCatalogue(db: Reader, ids?: number[]): Promise<Catalogue> {
  const products = await readStoredProducts(db, ids);
  const categories = await listCategoryOptions(db);
  const finishes = await listFinishes(db);
  const categoryNames = new Map<number | null, string>(categories.map(({ id, name }) => [id, name]));
  const finishesById = new Map<number | null, Finish>(finishes.map((finish) => [finish.id, finish]));

  const toSheet = ({ draft }: StoredProduct): SheetProduct => {
    const { categoryId, finishIds, photos } = draft;
    return filled(BLANK_PRODUCT, draft, {
      category: categoryNames.get(categoryId) ?? null,
      finishes: finishIds
        .flatMap((id) => finishesById.get(id) ?? [])
        .map(({ name, swatch }) => ({ name, swatch })),
      images: photos.map(({ fileId, finishId }) => ({
        file: exportedImageName(fileId),
        finish: finishesById.get(finishId)?.name ?? null,
      })),
    });
  };
  return {
    products: products.map((stored) => new CatalogueEntry(stored, toSheet)),
    categoryIds: new Map(categories.map(({ id, name }) => [foldText(name), id])),
    finishes: new Map(finishes.map((finish) => [foldText(finish.name), finish])),
  };
}

/** Folded. */
export async function codesAndNames(db: Reader): Promise<Set<string>> {
  const rows = await db.selectFrom("products").select(["code", "name"]).execute();
  return new Set(rows.flatMap(({ code, name }) => [foldText(code), foldText(name)]));
}

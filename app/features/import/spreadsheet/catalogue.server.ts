import type { Reader } from "@database/connection";
import { listCategoryOptions } from "~/features/catalogue/categories/queries.server";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { readFormerValues, type FormerValues } from "~/features/catalogue/products/former-values.server";
import { readGrossPrices, type GrossPrice } from "~/features/catalogue/products/gross-prices.server";
import type { ProductDraft, StoredProduct } from "~/features/catalogue/products/product";
import { allProducts, listNames } from "~/features/catalogue/products/queries.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { groupBy } from "~/lib/collections";
import { filled } from "~/lib/records";
import { foldText } from "~/lib/turkish-text";
import { BLANK_PRODUCT, type Column, type SheetProduct } from "./columns";
import { exportedImageName } from "./images.server";
import type { Known } from "./lone-rows.server";

const FIELDS: Partial<Record<Column, keyof ProductDraft>> = {
  category: "categoryId",
  finishes: "finishIds",
  images: "photos",
};

interface Lookups {
  toSheet: (draft: ProductDraft) => SheetProduct;
  formerOf: (id: number) => FormerValues;
  grossOf: (id: number) => GrossPrice[];
}

/** Computes its values lazily, so that a large catalogue is not held in memory twice. */
export class CatalogueEntry {
  constructor(
    readonly stored: StoredProduct,
    private readonly lookups: Lookups,
  ) {}

  get sheet(): SheetProduct {
    return this.lookups.toSheet(this.stored.draft);
  }

  get grossPrices(): GrossPrice[] {
    return this.lookups.grossOf(this.stored.id);
  }

  /** One copy of the product for each value that this column had before an edit in the panel. */
  formerly(column: Column): SheetProduct[] {
    const { id, draft } = this.stored;
    const field = FIELDS[column] ?? (column as keyof ProductDraft);
    const values: unknown[] = this.lookups.formerOf(id)[field] ?? [];
    return values.map((value) => this.lookups.toSheet({ ...draft, [field]: value }));
  }

  hadPhoto(fileId: string): boolean {
    const lists = this.lookups.formerOf(this.stored.id).photos ?? [];
    return lists.some((photos) => photos.some((photo) => photo.fileId === fileId));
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

  const toSheet = (draft: ProductDraft): SheetProduct => {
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
  const lookups = {
    toSheet,
    formerOf: await readFormerValues(db, ids),
    grossOf: groupBy(await readGrossPrices(db), ({ productId }) => productId),
  };
  return {
    products: products.map((stored) => new CatalogueEntry(stored, lookups)),
    categoryIds: new Map(categories.map(({ id, name }) => [foldText(name), id])),
    finishes: new Map(finishes.map((finish) => [foldText(finish.name), finish])),
  };
}

export async function readKnown(db: Reader): Promise<Known> {
  const rows = await listNames(allProducts(db));
  const products = new Set(rows.flatMap(({ code, name }) => [foldText(code), foldText(name)]));
  const categories = new Set((await listCategoryOptions(db)).map(({ name }) => foldText(name)));
  return {
    isProduct: (text) => products.has(foldText(text)),
    isCategory: (text) => categories.has(foldText(text)),
  };
}

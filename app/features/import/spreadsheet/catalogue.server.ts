import type { Reader } from "@database/connection";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import type { Collection } from "~/features/catalogue/collections/collection";
import { listCollections } from "~/features/catalogue/collections/queries.server";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { readFormerValues, type FormerValues } from "~/features/catalogue/products/former-values.server";
import { readGrossPrices, type GrossPrice } from "~/features/catalogue/products/gross-prices.server";
import type { ProductDraft, StoredProduct, Variant } from "~/features/catalogue/products/product";
import { allProducts, listNames } from "~/features/catalogue/products/queries.server";
import { readRates } from "~/features/catalogue/products/rates.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { listAxesByHandle } from "~/features/catalogue/products/variants.server";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { groupBy } from "~/lib/collections";
import { hasRate, type Rates } from "~/lib/exchange";
import { filled } from "~/lib/records";
import { foldText, linesOf } from "~/lib/turkish-text";
import { readStoredTranslations, type StoredTranslation } from "~/platform/translations.server";
import { BLANK_PRODUCT, type Column, type SheetFinish, type SheetProduct } from "./columns";
import { libraryOf, type FinishLibrary } from "./finish-names";
import { exportedImageName } from "./images.server";
import type { Known } from "./lone-rows.server";
import { pathsOf, type CategoryPaths } from "./structure/category-paths";
import { collectionsByName, readPathFollower, type PathFollower } from "./structure/former-names.server";
import {
  readStoredSpecifications,
  specificationsToSheet,
  type StoredSpecification,
} from "./structure/specifications.server";

const FIELDS: Partial<Record<Column, keyof ProductDraft>> = {
  category: "categoryId",
  otherCategories: "otherCategoryIds",
  collection: "collectionId",
  finishes: "finishIds",
  images: "photos",
};
const VARIANT_FIELDS: Partial<Record<Column, keyof Variant>> = { finishes: "finishIds", images: "photoId" };

interface Lookups {
  toSheet: (draft: ProductDraft) => SheetProduct;
  variantToSheet: (variant: Variant, product: Pick<ProductDraft, "axes" | "currency">) => SheetProduct;
  formerOf: (id: number) => FormerValues;
  grossOf: (id: number) => GrossPrice[];
}

/** A stored product or variant, with what the panel's edits have replaced in it. */
export interface Held {
  /** One copy of it for each value that this column had before an edit in the panel. */
  formerly(column: Column): SheetProduct[];
  hadPhoto(fileId: string): boolean;
}

/** Computes its values lazily, so that a large catalogue is not held in memory twice. */
export class CatalogueEntry implements Held {
  readonly variants: VariantEntry[];

  constructor(
    readonly stored: StoredProduct,
    private readonly lookups: Lookups,
  ) {
    this.variants = stored.draft.variants.map((variant) => new VariantEntry(this, variant, lookups));
  }

  get sheet(): SheetProduct {
    return this.lookups.toSheet(this.stored.draft);
  }

  get grossPrices(): GrossPrice[] {
    return this.lookups.grossOf(this.stored.id);
  }

  formerly(column: Column): SheetProduct[] {
    const { id, draft } = this.stored;
    const field = FIELDS[column] ?? (column as keyof ProductDraft);
    const former = this.lookups.formerOf(id);
    const values: unknown[] =
      column === "specifications"
        ? Object.entries(former).flatMap(([key, each]): unknown[] =>
            key.startsWith("specification.") ? (each ?? []) : [],
          )
        : (former[field] ?? []);
    return values.map((value) => this.lookups.toSheet({ ...draft, [field]: value }));
  }

  hadPhoto(fileId: string): boolean {
    const lists = this.lookups.formerOf(this.stored.id).photos ?? [];
    return lists.some((photos) => photos.some((photo) => photo.fileId === fileId));
  }
}

export class VariantEntry implements Held {
  private asSheet: SheetProduct | undefined;

  constructor(
    readonly product: CatalogueEntry,
    private readonly variant: Variant,
    private readonly lookups: Lookups,
  ) {}

  get id(): number {
    return this.variant.id ?? 0;
  }

  get code(): string {
    return this.variant.code;
  }

  /** Its `parentCode` is blank, since a row does not change that. */
  get sheet(): SheetProduct {
    return (this.asSheet ??= this.lookups.variantToSheet(this.variant, this.product.stored.draft));
  }

  formerly(column: Column): SheetProduct[] {
    const { id, draft } = this.product.stored;
    const former = this.lookups.formerOf(id);
    const field = VARIANT_FIELDS[column] ?? (column as keyof Variant);
    const values: unknown[] = former[`${this.id}.${field}`] ?? [];
    const variants = values.map((value) => ({ ...this.variant, [field]: value }));
    if (column !== "options") return variants.map((variant) => this.lookups.variantToSheet(variant, draft));
    return [draft.axes, ...(former.axes ?? [])].flatMap((axes) =>
      [this.variant, ...variants].map((variant) => this.lookups.variantToSheet(variant, { ...draft, axes })),
    );
  }

  hadPhoto(fileId: string): boolean {
    return this.lookups.formerOf(this.product.stored.id)[`${this.id}.photoId`]?.includes(fileId) ?? false;
  }
}

/** The whole catalogue in the sheet's terms. Collections and finishes are keyed by folded name. */
export interface Catalogue {
  products: CatalogueEntry[];
  categories: CategoryPaths;
  followPath: PathFollower;
  collections: Map<string, Collection>;
  specifications: StoredSpecification[];
  finishes: FinishLibrary;
  rates: Rates;
  /** Of names. */
  translations: Map<string, StoredTranslation>;
}

export async function readCatalogue(db: Reader, ids?: number[]): Promise<Catalogue> {
  const products = await readStoredProducts(db, ids);
  const tree = await readCategoryTree(db);
  const categories = pathsOf(tree);
  const collections = await listCollections(db);
  const specifications = await readStoredSpecifications(db);
  const finishes = libraryOf(await listFinishes(db));
  const paths = new Map<number | null, string>([...categories.values()].map(({ id, path }) => [id, path]));
  const collectionNames = new Map<number | null, string>(collections.map(({ id, name }) => [id, name]));
  const finishesById = new Map<number | null, SheetFinish>(
    [...finishes.values()].map(({ id, label, swatch }) => [id, { name: label, swatch }]),
  );
  const finishesOf = (finishIds: number[]): SheetFinish[] =>
    finishIds.flatMap((id) => finishesById.get(id) ?? []);

  const toSheet = (draft: ProductDraft): SheetProduct => {
    const { categoryId, finishIds, photos } = draft;
    const facts: Omit<ProductDraft, "specifications"> = draft;
    return filled(BLANK_PRODUCT, facts, {
      category: paths.get(categoryId) ?? null,
      otherCategories: draft.otherCategoryIds.flatMap((id) => paths.get(id) ?? []).sort(),
      collection: collectionNames.get(draft.collectionId) ?? null,
      specifications: specificationsToSheet(specifications, draft.specifications),
      finishes: finishesOf(finishIds),
      images: photos.map(({ fileId, finishId }) => ({
        file: exportedImageName(fileId),
        finish: finishesById.get(finishId)?.name ?? null,
      })),
    });
  };
  const variantToSheet = (
    variant: Variant,
    { axes, currency }: Pick<ProductDraft, "axes" | "currency">,
  ): SheetProduct => {
    const facts: Omit<Variant, "options"> = variant;
    return Object.assign(filled(BLANK_PRODUCT, facts), {
      currency,
      options: axes.map((axis, index) => ({ axis, value: variant.options[index] ?? "" })),
      finishes: finishesOf(variant.finishIds),
      images: variant.photoId ? [{ file: exportedImageName(variant.photoId), finish: null }] : [],
    });
  };
  const readFormer = await readFormerValues(db, ids);
  // Each of a product's variants asks in turn.
  let last = { id: 0, former: {} };
  const lookups = {
    toSheet,
    variantToSheet,
    formerOf: (id: number) => (last.id === id ? last : (last = { id, former: readFormer(id) })).former,
    grossOf: groupBy(await readGrossPrices(db), ({ productId }) => productId),
  };
  return {
    products: products.map((stored) => new CatalogueEntry(stored, lookups)),
    categories,
    followPath: await readPathFollower(db, tree),
    collections: await collectionsByName(db, collections),
    specifications,
    finishes,
    rates: await readRates(db),
    translations: await readStoredTranslations(db, "names"),
  };
}

export async function readKnown(db: Reader): Promise<Known> {
  const rows = await listNames(allProducts(db));
  const products = new Set(rows.flatMap(({ code, name }) => [foldText(code), foldText(name)]));
  const categories = new Set((await readCategoryTree(db)).all.map(({ name }) => foldText(name)));
  const specifications = new Map((await listSpecifications(db)).map((each) => [foldText(each.name), each]));
  const rates = await readRates(db);
  const axes = new Map((await listAxesByHandle(db)).map(({ handle, axes }) => [foldText(handle), axes]));
  return {
    axesOf: (text) => linesOf(axes.get(foldText(text)) ?? ""),
    isProduct: (text) => products.has(foldText(text)),
    specification: (name) => specifications.get(foldText(name)),
    specificationTotal: specifications.size,
    hasRate: (currency) => currency !== "other" && hasRate(rates, currency),
    isCategory: (text) => categories.has(foldText(text)),
  };
}

import type { Generated } from "kysely";
import type { Flag } from "./flag";
import type { StoredCurrency } from "./rates";

/** The app's descriptors add a column for each product field, in `catalogue/products/row.server.ts`. */
export interface ProductsTable {
  id: Generated<number>;
  codeKey: string;
  sortKey: string;
  slug: string;
  isSample: Flag;
  version: Generated<number>;
  createdAt: number;
  updatedAt: number;
}

/** Likewise for each field that a variant has. */
export interface VariantsTable {
  id: Generated<number>;
  productId: number;
  position: number;
  codeKey: string;
  /** A line for each of the product's axes. */
  options: string;
  photoId: string | null;
}

export interface CatalogueTables {
  /** Triggers write these two. */
  formerCategories: { id: Generated<number>; categoryId: number; name: string; parentId: number | null };
  formerCollections: { id: Generated<number>; collectionId: number; name: string };
  categories: {
    id: Generated<number>;
    name: string;
    nameKey: string;
    sortKey: string;
    slug: string;
    description: string;
    descriptionKey: string;
    active: Flag;
    sortOrder: number;
    imageId: string | null;
    metaTitle: string;
    metaDescription: string;
    isSample: Flag;
    version: Generated<number>;
    updatedAt: number;
    parentId: number | null;
  };
  categoryPlaces: { categoryId: number; productId: number; position: number };
  collections: {
    id: Generated<number>;
    name: string;
    nameKey: string;
    sortKey: string;
    slug: string;
    description: string;
    imageId: string | null;
    isSample: Flag;
    version: Generated<number>;
    updatedAt: number;
  };
  specifications: {
    id: Generated<number>;
    name: string;
    nameKey: string;
    slug: string;
    kind: "text" | "number" | "yesNo" | "choice" | "choices";
    unit: string;
    isFilter: Flag;
    sortOrder: number;
    isSample: Flag;
    version: Generated<number>;
  };
  finishes: {
    id: Generated<number>;
    name: string;
    nameKey: string;
    slug: string;
    swatch: string;
    groupName: string;
    imageId: string | null;
    isSample: Flag;
    version: Generated<number>;
  };
  products: ProductsTable;
  variants: VariantsTable;
  variantFinishes: { variantId: number; finishId: number };
  productPhotos: { productId: number; position: number; fileId: string; finishId: number | null };
  productFinishes: { productId: number; finishId: number };
  productCategories: { productId: number; categoryId: number };
  productSpecifications: { productId: number; specificationId: number; value: string };
  productDocuments: {
    productId: number;
    position: number;
    fileId: string;
    fileName: string;
    nameKey: string;
    title: string;
  };
  trayDocuments: { nameKey: string; fileId: string; fileName: string; title: string; note: string };
  productTags: { productId: number; position: number; name: string; nameKey: string };
  priceHistory: {
    currency: StoredCurrency;
    id: Generated<number>;
    productId: number;
    variantId: number | null;
    at: number;
    priceKurus: number;
    discountPriceKurus: number | null;
    categoryId: number | null;
    /** Whether the product was active, with its price shown. */
    isPublic: Flag;
  };
  searchWords: { word: string; productId: number; weight: number };
  staleTranslations: { productId: number; field: string; source: string };
  searchStamp: { stamp: string; edits: string };
  featuredProducts: { productId: number; sortOrder: number };
}

import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface CatalogueTables {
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
  };
  finishes: {
    id: Generated<number>;
    name: string;
    nameKey: string;
    slug: string;
    swatch: string;
    isSample: Flag;
    version: Generated<number>;
  };
  products: {
    id: Generated<number>;
    code: string;
    codeKey: string;
    name: string;
    sortKey: string;
    slug: string;
    categoryId: number | null;
    priceKurus: number;
    discountPriceKurus: number | null;
    priceHidden: Flag;
    vatPercent: number | null;
    stock: number | null;
    minQuantity: number;
    leadTimeDays: number | null;
    active: Flag;
    description: string;
    material: string;
    /** One a line. */
    features: string;
    widthCm: number | null;
    depthCm: number | null;
    heightCm: number | null;
    seatHeightCm: number | null;
    weightKg: number | null;
    stackable: Flag;
    outdoor: Flag;
    metaTitle: string;
    metaDescription: string;
    isSample: Flag;
    version: Generated<number>;
    createdAt: number;
    updatedAt: number;
  };
  productPhotos: { productId: number; position: number; fileId: string; finishId: number | null };
  productFinishes: { productId: number; finishId: number };
  productTags: { productId: number; position: number; name: string; nameKey: string };
  priceHistory: {
    id: Generated<number>;
    productId: number;
    at: number;
    priceKurus: number;
    discountPriceKurus: number | null;
    categoryId: number | null;
    /** Whether the product was active, with its price shown. */
    isPublic: Flag;
  };
  searchWords: { word: string; productId: number; weight: number };
  searchStamp: { stamp: string };
  featuredProducts: { productId: number; sortOrder: number };
}

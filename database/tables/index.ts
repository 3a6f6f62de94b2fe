import type { Generated } from "kysely";
import type { BasketsTables } from "./baskets";
import type { BatchesTables } from "./batches";
import type { BlogTables } from "./blog";
import type { CampaignsTables } from "./campaigns";
import type { ContactTables } from "./contact";
import type { HomepageTables } from "./homepage";
import type { InboxTables } from "./inbox";
import type { MailTables } from "./mail";
import type { NewsletterTables } from "./newsletter";
import type { NotificationsTables } from "./notifications";
import type { PagesTables } from "./pages";
import type { PhotoTrayTables } from "./photo-tray";
import type { QuotesTables } from "./quotes";
import type { ReviewsTables } from "./reviews";
import type { UsersTables } from "./users";
import type { Flag } from "./flag";

export { flag, type Flag } from "./flag";

export interface Tables
  extends
    CampaignsTables,
    BasketsTables,
    BatchesTables,
    BlogTables,
    PagesTables,
    PhotoTrayTables,
    ContactTables,
    HomepageTables,
    InboxTables,
    NewsletterTables,
    NotificationsTables,
    MailTables,
    QuotesTables,
    ReviewsTables,
    UsersTables {
  activity: {
    id: Generated<number>;
    at: number;
    source: string;
    userId: number | null;
    /** Who did it, once that user is deleted. */
    formerUserName: string | null;
    action: string;
    subjectId: number | null;
    label: string;
  };
  settings: { name: string; value: string; isSample: Flag; version: Generated<number> };
  settingFiles: { name: string; fileId: string };
  files: {
    id: string;
    width: number;
    height: number;
    /** A JSON array. */
    widths: string;
    createdAt: number;
    unusedSince: number | null;
    /** Null for an image. */
    videoFormat: string | null;
  };
  slugRedirects: { kind: string; slug: string; targetId: number };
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

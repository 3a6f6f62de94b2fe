import type { Generated } from "kysely";

export interface PhotoTrayTables {
  trayPhotos: {
    id: Generated<number>;
    fileId: string;
    name: string;
    sortKey: string;
    reason: "unknown" | "ambiguous" | "full";
    products: string;
  };
  photoNames: {
    productId: number;
    fileId: string;
    name: string;
    /** Zero for a name without a number; null for a photo that was assigned by hand. */
    number: number | null;
    attachedAt: number;
  };
}

import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface ReviewsTables {
  reviews: {
    id: Generated<number>;
    quoteId: number;
    productId: number;
    stars: number;
    name: string;
    text: string;
    status: "pending" | "approved" | "rejected";
    /** The notice of publication that the customer was shown. */
    consentText: string;
    /** Follows its quote's, whoever wrote or approved it. */
    isSample: Flag;
    createdAt: number;
  };
}

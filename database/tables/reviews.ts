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
    /** The same as its quote's, whoever wrote or approved the review. */
    isSample: Flag;
    createdAt: number;
  };
}

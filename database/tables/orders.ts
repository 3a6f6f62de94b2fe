import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface OrdersTables {
  orders: {
    quoteId: number;
    revisionId: number;
    acceptedAt: number;
    stage: "deposit" | "production" | "shipping" | "delivered" | null;
    /** A day. */
    expectedOn: string | null;
    deliveredAt: number | null;
    cancelledAt: number | null;
    cancelReason: Generated<string>;
    amendment: "sent" | "change" | "withdrawn" | null;
    predatesStages: Generated<Flag>;
  };
  payments: {
    id: Generated<number>;
    quoteId: number;
    amountKurus: number;
    /** A day. */
    paidOn: string;
    note: string;
    version: Generated<number>;
    createdAt: number;
  };
}

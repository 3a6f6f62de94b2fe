import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface FollowUpTables {
  offerOpenings: {
    revisionId: number;
    firstAt: number | null;
    lastAt: number | null;
    predatesRecords: Generated<Flag>;
  };
  followUps: {
    id: Generated<number>;
    /** Exactly one of these two is set. */
    quoteId: number | null;
    messageId: number | null;
    topic: "message" | "request" | "change" | "expiring" | "deposit" | "late" | "reminder";
    result: "reached" | "noAnswer" | "wrote" | "rescheduled";
    /** The seller's own words, which may be personal data. */
    note: string;
    /** A day. Null for no further reminder. */
    nextOn: string | null;
    /** The subject's day before this entry, for an undo. */
    formerOn: string | null;
    userId: number | null;
    createdAt: number;
  };
}

import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface NewsletterTables {
  subscribers: {
    id: Generated<number>;
    email: string;
    name: string;
    searchKey: string;
    source: string;
    active: Flag;
    ipAddress: string | null;
    userAgent: string | null;
    isSample: Flag;
    createdAt: number;
    unsubscribedAt: number | null;
  };
  consents: {
    id: Generated<number>;
    email: string;
    /** 0 for a withdrawal. */
    given: Flag;
    source: string;
    wording: string;
    ipAddress: string | null;
    /** `downloaded` means that it was exported, but the upload to İYS has not been confirmed. */
    iys: Generated<"new" | "downloaded" | "reported">;
    isSample: Flag;
    at: number;
  };
  confirmationMails: {
    id: Generated<number>;
    withdrawalId: number;
    at: number;
  };
}

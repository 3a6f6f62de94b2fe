import type { Generated } from "kysely";
import type { Flag } from "./flag";

export interface InboxTables {
  messages: {
    id: Generated<number>;
    language: Generated<"tr" | "en">;
    kind: "contact" | "quick" | "callback";
    name: string;
    /** Normalised; blank when the form has none. */
    email: string;
    /** As typed. */
    phone: string;
    phoneKey: string;
    subject: string;
    message: string;
    /** The wording that the sender agreed to, or was shown. */
    consentText: string;
    searchKey: string;
    contentHash: string;
    status: "unread" | "read" | "spam";
    ipAddress: string | null;
    userAgent: string | null;
    customerId: number | null;
    /** The day of the next reminder. */
    followUpOn: string | null;
    isSample: Flag;
    createdAt: number;
  };
}

import type { Generated } from "kysely";
import type { Flag } from "./flag";
import type { StoredCurrency } from "./rates";

export interface QuotesTables {
  quotes: {
    id: Generated<number>;
    token: string;
    /** Given when the first revision is sent. */
    number: string | null;
    status: "new" | "preparing" | "sent" | "accepted" | "declined" | "closed" | "spam";
    name: string;
    /** As typed. */
    phone: string;
    phoneKey: string;
    /** Normalised, or blank. */
    email: string;
    company: string;
    city: string;
    address: string;
    taxOffice: string;
    taxNumber: string;
    /** A day, such as `2027-06-01`. */
    neededBy: string | null;
    note: string;
    messageId: number | null;
    customerId: number | null;
    assigneeId: number | null;
    privateNotes: Generated<string>;
    lostReason: "price" | "leadTime" | "competitor" | "project" | "noReply" | "other" | null;
    /** Set by a trigger. */
    contactChanged: Generated<Flag>;
    lostNote: Generated<string>;
    /** The wording that the buyer was shown; blank for a quote that the seller began. */
    consentText: string;
    contentHash: string | null;
    ipAddress: string | null;
    userAgent: string | null;
    searchKey: string;
    /** The day of the next reminder. An answer or a cancellation clears it, by a trigger. */
    followUpOn: string | null;
    /** The `latest` columns come from the quote's last row in `listedRevisions`, by triggers. This one is in lira. */
    latestKurus: Generated<number>;
    latestCurrency: Generated<StoredCurrency>;
    latestAmount: Generated<number>;
    latestExpiresAt: Generated<number | null>;
    isSample: Flag;
    version: Generated<number>;
    createdAt: number;
  };
  quoteRevisions: {
    id: Generated<number>;
    quoteId: number;
    revision: number;
    currency: Generated<StoredCurrency>;
    /** JSON. */
    rates: Generated<string>;
    language: Generated<"tr" | "en">;
    /** JSON. */
    exportTerms: string | null;
    /** JSON. */
    facts: Generated<string>;
    discountKind: "percent" | "amount";
    /** Kuruş, for an amount. */
    discountValue: number;
    /** JSON, for a percentage. */
    discountSteps: Generated<string>;
    /** JSON. */
    areas: Generated<string>;
    /** JSON: the positions of the lines that the buyer picked on accepting. */
    picks: Generated<string>;
    validDays: number;
    leadTime: string;
    paymentTerms: string;
    /** JSON. */
    paymentPlan: string | null;
    remarks: string;
    netKurus: number;
    totalKurus: number;
    sentAt: number | null;
    expiresAt: number | null;
    /** JSON. */
    parties: string | null;
    logoId: string | null;
    answer: "accepted" | "declined" | "change" | null;
    answerNote: Generated<string>;
    answeredAt: number | null;
    /** JSON. */
    earlierReplies: Generated<string>;
    /** JSON. */
    formerCustomer: string | null;
  };
  quoteLines: {
    revisionId: number;
    position: number;
    productId: number | null;
    variantId: number | null;
    code: string;
    name: string;
    variant: string;
    finish: string;
    photoId: string | null;
    note: string;
    quantity: number;
    unitKurus: number | null;
    /** JSON. */
    discountSteps: string;
    vatPercent: number;
    isPriceByHand: Flag;
    isVatByHand: Flag;
    area: string;
    unit: "piece" | "set" | "metre" | "squareMetre" | "runningMetre";
    role: "required" | "optional" | "alternative";
    dimensions: string;
    description: string;
  };
  quoteMails: { outboxId: number; revisionId: number; queuedAt: number; deliveredAt: number | null };
  quoteNumbers: { series: string; last: number };
}

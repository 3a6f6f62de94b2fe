import type { Generated } from "kysely";

export interface BatchesTables {
  batches: {
    id: Generated<number>;
    kind: "import" | "prices";
    label: string;
    at: number;
    /** How many products. */
    created: number;
    updated: number;
    undoneAt: number | null;
  };
  batchItems: {
    batchId: number;
    subject: "products" | "categories" | "finishes";
    subjectId: number;
    name: string;
    /** JSON of the values that the batch replaced; null when it created the record. */
    previous: string | null;
    fingerprint: string;
    leftBecause: "edited" | "deleted" | "inUse" | "categoryGone" | null;
  };
  batchFiles: { batchId: number; fileId: string };
}

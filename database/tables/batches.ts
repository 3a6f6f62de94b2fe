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
    /** The last undo, whole or partial. */
    undoneAt: number | null;
  };
  batchItems: {
    batchId: number;
    subject: "products" | "categories" | "finishes";
    subjectId: number;
    name: string;
    /** JSON of the values that the batch replaced; null when it created the record. */
    previous: string | null;
    /** JSON of the values that it wrote in their place. */
    written: string;
    fingerprint: string;
    /** JSON of what the last undo left, and why. An item that is wholly undone is deleted. */
    leftBecause: string | null;
  };
  batchFiles: { batchId: number; fileId: string };
}

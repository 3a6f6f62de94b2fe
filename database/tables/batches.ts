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
    /** JSON: the names that an import translated, for its undo. */
    translations: Generated<string>;
  };
  batchItems: {
    batchId: number;
    subject: "products" | "categories" | "finishes" | "collections" | "specifications";
    subjectId: number;
    name: string;
    /** JSON of the values that the batch replaced; null when it created the record. */
    previous: string | null;
    /** JSON of the values that it wrote in their place. */
    written: string;
    fingerprint: string;
    /** JSON of the fields that the last undo could not restore, with the reasons. A fully undone item is deleted. */
    leftBecause: string | null;
  };
  batchFiles: { batchId: number; fileId: string };
}

export const LONE_KINDS = ["heading", "product", "note"] as const;
export type LoneKind = (typeof LONE_KINDS)[number];

/** A row with a single cell, and what it was taken for. */
export interface LoneRow {
  row: number;
  text: string;
  kind: LoneKind;
}

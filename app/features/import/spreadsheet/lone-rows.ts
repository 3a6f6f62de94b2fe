export const LONE_KINDS = ["heading", "product", "note"] as const;
export type LoneKind = (typeof LONE_KINDS)[number];

export interface LoneRow {
  row: number;
  text: string;
  kind: LoneKind;
}

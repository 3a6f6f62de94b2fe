/** One stored record, as the owner reads it and as the person who asked receives it. */
export interface HeldRecord {
  id: number;
  fields: [label: string, value: string][];
  /** Addresses and numbers in it, under which the same person may have other records. */
  contacts?: string[];
}

export interface Holding {
  title: string;
  /** Why erasure leaves these; null when it does not. */
  keptBecause: string | null;
  records: HeldRecord[];
}

export function countRecords(holdings: Holding[], which: "erasable" | "kept"): number {
  return holdings
    .filter(({ keptBecause }) => (keptBecause === null) === (which === "erasable"))
    .reduce((total, { records }) => total + records.length, 0);
}

/** One stored record, as shown in the panel and in the export. */
export interface PersonalRecord {
  id: number;
  fields: [label: string, value: string][];
  /** E-mail addresses and phone numbers in the record, which may lead to other records of the person. */
  contacts?: string[];
}

export interface RecordGroup {
  title: string;
  /** Why these records cannot be erased, or null if they can. */
  keptBecause: string | null;
  records: PersonalRecord[];
}

export function countRecords(groups: RecordGroup[], which: "erasable" | "kept"): number {
  return groups
    .filter(({ keptBecause }) => (keptBecause === null) === (which === "erasable"))
    .reduce((total, { records }) => total + records.length, 0);
}

export const GROUPS = [
  "products",
  "categories",
  "options",
  "specifications",
  "home",
  "projects",
  "campaigns",
  "pages",
  "blog",
] as const;
export type Group = (typeof GROUPS)[number];

/** One Turkish text and its English. */
export interface Phrase {
  key: string;
  /** What it belongs to. Neighbours with the same one are shown together. */
  owner: string;
  label: string;
  source: string;
  text: string;
  /** The Turkish has been edited since it was translated. */
  isStale: boolean;
  isLong: boolean;
}

export interface Progress {
  group: Group;
  total: number;
  waiting: number;
}

export function isWaiting({ text, isStale }: Phrase): boolean {
  return text === "" || isStale;
}

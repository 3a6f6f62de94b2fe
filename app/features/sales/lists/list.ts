export const MAX_LISTS = 20;
export const MAX_LIST_NAME = 60;

/** One of a browser's baskets. With a name it is a list. */
export interface ListSummary {
  id: number;
  name: string | null;
  /** Of its private link. */
  linkToken: string | null;
  isActive: boolean;
  /** It was made in this browser, which therefore keeps it when the link is renewed. */
  isCreator: boolean;
  lineCount: number;
  areaCount: number;
  keptUntil: number;
}

/** What the basket's page knows of the lists. */
export interface ListsGlance {
  id: number | null;
  name: string | null;
  total: number;
  /** The buyer has more than a plain basket. */
  hasLists: boolean;
}

/** In the basket's form: the basket that the page shows. */
export const SHOWN_LIST_FIELD = "shown_list";

/** Action data for a name that was refused. `id` is null for a new list. */
export interface ListReply {
  id: number | null;
  /** As typed. */
  name: string;
  error: string;
}

/** Identifies a "select all pages" selection as of the time the list was rendered. */
export interface WholeList {
  total: number;
  /** The highest id in its table, which keeps rows that arrive later out of the selection. */
  lastId: number;
}

/** Used in place of a list of ids, in a form or a URL. The list's filters are in the query string. */
export function wholeListKey({ total, lastId }: WholeList): string {
  return `all-${total}-${lastId}`;
}

export function parseWholeList(key: string): WholeList | null {
  const match = /^all-(\d{1,15})-(\d{1,15})$/.exec(key);
  return match && { total: Number(match[1]), lastId: Number(match[2]) };
}

/** A list on all its pages, as it was shown. */
export interface WholeList {
  total: number;
  /** The highest id in its table, which keeps rows that arrive later out of the selection. */
  lastId: number;
}

/** Stands where ids would, in a form or an address. The list's filters travel in the query. */
export function wholeListKey({ total, lastId }: WholeList): string {
  return `all-${total}-${lastId}`;
}

export function parseWholeList(key: string): WholeList | null {
  const match = /^all-(\d{1,15})-(\d{1,15})$/.exec(key);
  return match && { total: Number(match[1]), lastId: Number(match[2]) };
}

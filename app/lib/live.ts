/** The server writes to a quiet stream this often, which keeps proxies from closing it. */
export const HEARTBEAT_MS = 25_000;

/** The least that a browser waits after being told that too many streams are open. */
export const BUSY_RETRY_MS = 30_000;

/** A value with the time it was read, so that the newer of the loader's and the stream's copy can be shown. */
export interface Stamped<Value> {
  at: number;
  value: Value;
}

/** Visitors' pages refetch at a random moment within this long after a change, so that they do not all ask at once. */
export const REFETCH_SPREAD_MS = 3000;

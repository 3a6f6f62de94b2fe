const TRACKING =
  /^(utm_\w+|[a-z]{1,3}clid|[gw]braid|gad_\w+|srsltid|igsh(id)?|mibextid|mc_[ce]id|_g[al])(=|$)/i;

/** A query's `name=value` pairs, less those that only say where a visitor came from. */
export function withoutTracking(query: string): string[] {
  return query.split("&").filter((pair) => pair !== "" && !TRACKING.test(pair));
}

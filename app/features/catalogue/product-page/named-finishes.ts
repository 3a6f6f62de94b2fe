import type { Finish } from "~/features/catalogue/finishes/finish";

/** The finishes that an address names by slug or id, in its order. The first of each group counts. */
export function namedFinishes(query: URLSearchParams, finishes: Finish[]): Finish[] {
  return query
    .getAll("finish")
    .flatMap((value) => finishes.find(({ id, slug }) => value === slug || value === String(id)) ?? [])
    .filter((finish, nth, all) => all.findIndex(({ group }) => group === finish.group) === nth);
}

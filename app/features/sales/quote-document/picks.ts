import { parsePicks } from "~/features/sales/quotes/options";
import { parseId } from "~/lib/ids";

/** The form around the document. Buttons elsewhere on the page submit it, so no tick is lost without JavaScript. */
export const PICKS_FORM = "picks";

/** What an address asks to see. Picks are places in one revision, so they mean nothing without it. */
export function wantedIn(query: URLSearchParams): [revision: number | null, picks: number[]] {
  const revision = parseId(query.get("revision"));
  // Each set of radio buttons needs a name of its own.
  const texts = [...query].flatMap(([name, value]) => (name.startsWith("picks") ? value : []));
  return [revision, revision === null ? [] : parsePicks(texts)];
}

export function queryOf({ revision, picks }: { revision: number; picks: number[] }): string {
  return `?revision=${revision}${picks.length > 0 ? `&picks=${picks.join()}` : ""}`;
}

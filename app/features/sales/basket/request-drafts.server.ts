import { LRUCache } from "lru-cache";
import { HOUR } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { findBasket } from "./queries.server";

type Values = Record<string, string>;

const FIELDS = ["name", "phone", "company", "email", "city", "needed_by", "note"];
// Twice the longest that a field accepts, so that a text that needs shortening is still there to shorten.
const MAX_LENGTH = 2000;

// In memory only: details that a visitor has not sent belong in no database or backup.
const drafts = new LRUCache<string, Values>({ max: 500, ttl: HOUR, ttlAutopurge: true });

/** Keeps the request form's text while a visitor without JavaScript goes back to the basket. */
export async function keepRequestDraft(app: App, token: string | null, typed: Values): Promise<void> {
  if (!token || !(await findBasket(app.db.read, "own", token))) return;
  const values = Object.fromEntries(FIELDS.map((name) => [name, (typed[name] ?? "").slice(0, MAX_LENGTH)]));
  // A slice would hold on to the whole body that it was cut from.
  drafts.set(token, structuredClone(values));
}

export function requestDraftOf(token: string | null): Values {
  return drafts.get(token ?? "") ?? {};
}

export function forgetRequestDraft(token: string | null): void {
  drafts.delete(token ?? "");
}

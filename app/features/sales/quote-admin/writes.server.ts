import type { Updateable } from "kysely";
import { nextVersion } from "@database/expressions";
import type { Tables } from "@database/tables";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Quote } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { lockOf } from "./quote-rules";

export async function storedQuote({ tx, at }: Change, id: number): Promise<Quote> {
  return requireRecord(await findQuote(tx, { id }, at));
}

export function unlocked(quote: Quote): Quote {
  const lock = lockOf(quote);
  if (lock) throw new Refusal(lock);
  return quote;
}

/** For a confirmation, which has no edits to merge: it must be about the quote that was on the screen. */
export function asShown(version: number, quote: Quote): Quote {
  if (quote.version !== version) throw staleRefusal();
  return quote;
}

export function staleRefusal(): Refusal {
  return new Refusal(t("admin:quotes.changed"), { status: 409 });
}

export async function updateQuote(
  { tx }: Change,
  id: number,
  columns: Updateable<Tables["quotes"]>,
): Promise<void> {
  await tx
    .updateTable("quotes")
    .set({ ...columns, version: nextVersion })
    .where("id", "=", id)
    .execute();
}

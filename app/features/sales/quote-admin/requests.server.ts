import { replace } from "react-router";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Quote } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { RouteArgs } from "~/platform/context.server";
import { failure, found, idParam, success, redirectToUnfilteredList } from "~/platform/replies.server";
import { adminQuotePath } from "./quote-rules";

type QuoteArgs = RouteArgs & { params: { id: string } };

export async function quoteOfRoute(args: QuoteArgs): Promise<Quote> {
  const { app } = panel(args);
  return found(await findQuote(app.db.read, { id: idParam(args.params) }, app.now()));
}

export function backToQuote(args: QuoteArgs, done: string): Response {
  return redirectToUnfilteredList(args, adminQuotePath(args.params.id), success(done));
}

/** Thrown by a loader whose step does not apply to the quote as it is now. */
export function redirectWithRefusal(args: QuoteArgs, reason: string): Response {
  return redirectToUnfilteredList(args, adminQuotePath(args.params.id), failure(reason));
}

export function afterEditor(args: RouteArgs, id: number, thenSend: boolean): Response {
  if (thenSend) return replace(href("/admin/quotes/:id/send", { id }), 303);
  return redirectToUnfilteredList(args, adminQuotePath(id), success(t("admin:quotes.editor.saved")));
}

import { replace } from "react-router";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Quote } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import type { RouteArgs } from "~/platform/context.server";
import { failure, found, idParam, success, toWholeList } from "~/platform/replies.server";
import { deskPath } from "./desk";

type QuoteArgs = RouteArgs & { params: { id: string } };

export async function quoteOfRoute(args: QuoteArgs): Promise<Quote> {
  const { app } = panel(args);
  return found(await findQuote(app.db.read, { id: idParam(args.params) }, app.now()));
}

export function backToQuote(args: QuoteArgs, done: string): Response {
  return toWholeList(args, deskPath(args.params.id), success(done));
}

/** Thrown by a loader whose step does not apply to the quote as it is now. */
export function turnedBack(args: QuoteArgs, reason: string): Response {
  return toWholeList(args, deskPath(args.params.id), failure(reason));
}

export function afterEditor(args: RouteArgs, id: number, thenSend: boolean): Response {
  if (thenSend) return replace(`${deskPath(id)}/send`, 303);
  return toWholeList(args, deskPath(id), success(t("admin:quoteDesk.editor.saved")));
}

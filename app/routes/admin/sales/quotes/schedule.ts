import { redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { buildQuoteDocument } from "~/features/sales/quote-document/document.server";
import { sellerRevision } from "~/features/sales/quote-document/offer-state";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { panelDownload } from "~/features/sales/schedule/download.server";
import { quoteSchedule } from "~/features/sales/schedule/quote-schedule.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { failure, found, idParam, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/schedule";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app } = panel(args);
  const quote = found(await findQuote(app.db.read, { id: idParam(args.params) }, app.now()));
  const revision = sellerRevision(quote, parseId(args.url.searchParams.get("revision")));
  if (!revision) return redirectWithRefusal(args, t("admin:quotes.details.noRevision"));
  try {
    const paper = await buildQuoteDocument(app.db.read, quote, revision, app.now());
    return await panelDownload(app, await quoteSchedule(app.db.read, revision, paper));
  } catch (error) {
    const { message } = explainFailure(error, t("paper:schedule.failed"));
    return redirectBack(args, href("/admin/quotes/:id", { id: quote.id }), { toast: failure(message) });
  }
}

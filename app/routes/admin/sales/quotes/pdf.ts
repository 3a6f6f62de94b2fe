import { redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { buildQuoteDocument } from "~/features/sales/quote-document/document.server";
import { pdfDownload } from "~/features/sales/quote-document/pdf.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { failure, found, idParam, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/pdf";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

/** Any of the seller's revisions; by default the newest, which may be a draft. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app, session } = panel(args);
  const quote = found(await findQuote(app.db.read, { id: idParam(args.params) }, app.now()));
  const wanted = parseId(args.url.searchParams.get("revision"));
  const revision = [...quote.sent, quote.draft].findLast(
    (each) => each && (wanted === null || each.revision === wanted),
  );
  if (!revision) return redirectWithRefusal(args, t("admin:quotes.details.noRevision"));
  try {
    return await pdfDownload(
      app,
      await buildQuoteDocument(app.db.read, quote, revision, app.now(), { senderId: session.user.id }),
    );
  } catch (error) {
    const { message } = explainFailure(error, t("paper:pdfFailed"));
    return redirectBack(args, href("/admin/quotes/:id", { id: quote.id }), { toast: failure(message) });
  }
}

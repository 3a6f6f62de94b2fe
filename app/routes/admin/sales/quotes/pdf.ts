import { quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { buildQuoteDocument } from "~/features/sales/quote-document/document.server";
import { sellerRevision } from "~/features/sales/quote-document/offer-state";
import { pdfDownload } from "~/features/sales/quote-document/pdf.server";
import { inOffersLanguage } from "~/features/sales/quotes/queries.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/pdf";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app, session } = panel(args);
  const { id } = await quoteOfRoute(args);
  const wanted = parseId(args.url.searchParams.get("revision"));
  try {
    const file = await inOffersLanguage(
      app,
      id,
      (quote) => sellerRevision(quote, wanted),
      async (quote, revision) =>
        pdfDownload(
          app,
          await buildQuoteDocument(app.db.read, quote, revision, app.now(), { senderId: session.user.id }),
        ),
    );
    return file ?? redirectWithRefusal(args, t("admin:quotes.details.noRevision"));
  } catch (error) {
    const { message } = explainFailure(error, t("paper:pdfFailed"));
    return redirectBack(args, href("/admin/quotes/:id", { id }), { toast: failure(message) });
  }
}

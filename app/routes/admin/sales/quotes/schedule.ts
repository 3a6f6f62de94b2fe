import { quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { buildQuoteDocument } from "~/features/sales/quote-document/document.server";
import { sellerRevision } from "~/features/sales/quote-document/offer-state";
import { inOffersLanguage } from "~/features/sales/quotes/queries.server";
import { panelDownload } from "~/features/sales/schedule/download.server";
import { quoteSchedule } from "~/features/sales/schedule/quote-schedule.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/schedule";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app } = panel(args);
  const { id } = await quoteOfRoute(args);
  const wanted = parseId(args.url.searchParams.get("revision"));
  try {
    const file = await inOffersLanguage(
      app,
      id,
      (quote) => sellerRevision(quote, wanted),
      async (quote, revision) => {
        const paper = await buildQuoteDocument(app.db.read, quote, revision, app.now());
        return panelDownload(app, await quoteSchedule(app.db.read, revision, paper));
      },
    );
    return file ?? redirectWithRefusal(args, t("admin:quotes.details.noRevision"));
  } catch (error) {
    const { message } = explainFailure(error, t("paper:schedule.failed"));
    return redirectBack(args, href("/admin/quotes/:id", { id }), { toast: failure(message) });
  }
}

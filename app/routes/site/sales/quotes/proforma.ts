import { redirect } from "react-router";
import { orderViewOf } from "~/features/sales/order-document/order-view.server";
import { buildProforma } from "~/features/sales/order-document/proforma.server";
import { pdfDownload } from "~/features/sales/quote-document/pdf.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { quotePath } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/proforma";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const app = args.context.get(appContext);
  const { token } = args.params;
  const quote = await findQuote(app.db.read, { token }, app.now());
  const isOffered = quote && (await orderViewOf(app.db.read, quote, app.now()))?.account;
  const paper = isOffered && (await buildProforma(app.db.read, quote, app.now()));
  // The page says why there is none.
  if (!paper) return redirect(quotePath(encodeURIComponent(token)));
  try {
    return await pdfDownload(app, paper);
  } catch (error) {
    const { message } = explainFailure(error, t("paper:pdfFailed"), "site");
    return redirectBack(args, quotePath(token), { toast: failure(message) });
  }
}

import { quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import type { Quote } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import type { Reader } from "@database/connection";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { RouteArgs } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";

/** Answers with one of an order's PDFs, or leads back to the quote with the reason why there is none. */
export async function orderPaper<Paper>(
  args: RouteArgs & { params: { id: string } },
  build: (db: Reader, quote: Quote, now: number) => Promise<Paper | null>,
  send: (app: App, paper: Paper) => Promise<Response>,
): Promise<Response> {
  const { app } = panel(args);
  const quote = await quoteOfRoute(args);
  const paper = await build(app.db.read, quote, app.now());
  if (!paper)
    return redirectWithRefusal(args, t(`admin:orders.refused.${quote.order ? "cancelled" : "noOrder"}`));
  try {
    return await send(app, paper);
  } catch (error) {
    return redirectWithRefusal(args, explainFailure(error, t("paper:pdfFailed")).message);
  }
}

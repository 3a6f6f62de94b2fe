import type { Reader } from "@database/connection";
import { quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { inOffersLanguage } from "~/features/sales/quotes/queries.server";
import { orderedRevision, type Quote } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { RouteArgs } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";

/** Answers with one of an order's PDFs, or leads back to the quote with the reason why there is none. */
export async function orderPaper<Paper>(
  args: RouteArgs & { params: { id: string } },
  build: (db: Reader, quote: Quote, now: number) => Promise<Paper | null>,
  send: (app: App, paper: Paper) => Promise<Response>,
  reader: "buyer" | "workshop",
): Promise<Response> {
  const { app } = panel(args);
  const quote = await quoteOfRoute(args);
  const make = async (worded: Quote): Promise<Response | null> => {
    const paper = await build(app.db.read, worded, app.now());
    return paper && send(app, paper);
  };
  try {
    const file = await (reader === "buyer"
      ? inOffersLanguage(app, quote.id, orderedRevision, make)
      : make(quote));
    return (
      file ?? redirectWithRefusal(args, t(`admin:orders.refused.${quote.order ? "cancelled" : "noOrder"}`))
    );
  } catch (error) {
    return redirectWithRefusal(args, explainFailure(error, t("paper:pdfFailed")).message);
  }
}

import { redirect } from "react-router";
import { noteOpening } from "~/features/sales/quote-document/openings.server";
import { pdfDownload } from "~/features/sales/quote-document/pdf.server";
import { queryOf, wantedIn } from "~/features/sales/quote-document/picks";
import { findBuyerView } from "~/features/sales/quote-document/queries.server";
import { quotePath } from "~/features/sales/quotes/quote";
import { MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/pdf";

// Every set of picks is another PDF to draw.
const pickedCopies = defineRateLimit(20, 10 * MINUTE);

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { context, params, url } = args;
  const app = context.get(appContext);
  const view = await findBuyerView(app, params.token, ...wantedIn(url.searchParams));
  // The page says why there is no PDF.
  if (view?.kind !== "offer") return redirect(quotePath(encodeURIComponent(params.token)) + url.search);
  await noteOpening(args, view);
  if (view.picks.length > 0 && (await pickedCopies(app, view.token)) > 0)
    return redirectBack(args, view.path + queryOf(view), { toast: failure(t("paper:pdfBusy")) });
  try {
    return await pdfDownload(app, view.paper);
  } catch (error) {
    const { message } = explainFailure(error, t("paper:pdfFailed"), "site");
    return redirectBack(args, view.path, { toast: failure(message) });
  }
}

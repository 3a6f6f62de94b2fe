import { redirect } from "react-router";
import { visitorOf } from "~/features/sales/basket/replies.server";
import { queryOf, wantedIn } from "~/features/sales/quote-document/picks";
import { findBuyerView } from "~/features/sales/quote-document/queries.server";
import { quotePath } from "~/features/sales/quotes/quote";
import { visitorDownload } from "~/features/sales/schedule/download.server";
import { buyerSchedule } from "~/features/sales/schedule/quote-schedule.server";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/schedule";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { context, params, url } = args;
  const app = context.get(appContext);
  const view = await findBuyerView(app, params.token, ...wantedIn(url.searchParams));
  // The page says why there is no schedule.
  if (view?.kind !== "offer") return redirect(quotePath(encodeURIComponent(params.token)) + url.search);
  try {
    return await visitorDownload(app, visitorOf(args).network, await buyerSchedule(app, view));
  } catch (error) {
    const { message } = explainFailure(error, t("paper:schedule.failed"), "site");
    return redirectBack(args, view.path + queryOf(view), { toast: failure(message) });
  }
}

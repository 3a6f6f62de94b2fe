import { redirect } from "react-router";
import { visitorOf } from "~/features/sales/basket/replies.server";
import { basketSchedule } from "~/features/sales/schedule/basket-schedule.server";
import { visitorDownload } from "~/features/sales/schedule/download.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readCookies } from "~/platform/cookies.server";
import { explainFailure } from "~/platform/failures.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/schedule";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const app = args.context.get(appContext);
  const schedule = await basketSchedule(app, readCookies(args.request).basketToken);
  // The page says that the basket is empty.
  if (!schedule) return redirect(href("/quote"));
  try {
    return await visitorDownload(app, visitorOf(args).network, schedule);
  } catch (error) {
    const { message } = explainFailure(error, t("paper:schedule.failed"), "site");
    return redirectBack(args, href("/quote"), { toast: failure(message) });
  }
}

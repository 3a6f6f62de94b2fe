import { t } from "~/locales/translate";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, type RouteArgs } from "~/platform/context.server";
import { readCookies, type Cookies } from "~/platform/cookies.server";
import { explainFailure } from "~/platform/failures.server";
import { failure, success, warning } from "~/platform/replies.server";
import type { Added } from "./commands.server";
import { ChoiceNeeded } from "./new-line.server";
import type { Visitor } from "./writes.server";

export function visitorOf({ request, context }: RouteArgs): Visitor {
  return { token: readCookies(request).basketToken, network: networkOf(context.get(addressContext)) };
}

/** The toast, and after a success the basket's cookie, whose 90 days start again. A `ChoiceNeeded` is the caller's. */
export async function cookiesAfter(adding: Promise<Added>): Promise<Partial<Cookies>> {
  try {
    const { token, message, isUnfinished } = await adding;
    return { basketToken: token, toast: (isUnfinished ? warning : success)(message, t("site:basket.added")) };
  } catch (error) {
    if (error instanceof ChoiceNeeded) throw error;
    const { message, title } = explainFailure(error, t("errors.generic"), "site");
    return { toast: failure(message, title) };
  }
}

import { t } from "~/locales/translate";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, type RouteArgs } from "~/platform/context.server";
import { readCookies, type Cookies } from "~/platform/cookies.server";
import { explainFailure } from "~/platform/failures.server";
import { failure, success } from "~/platform/replies.server";
import type { Added } from "./commands.server";
import type { Visitor } from "./writes.server";

export function visitorOf({ request, context }: RouteArgs): Visitor {
  return { token: readCookies(request).basketToken, network: networkOf(context.get(addressContext)) };
}

/** The toast, and after a success the basket's cookie, whose 90 days start again. */
export async function cookiesAfter(adding: Promise<Added>): Promise<Partial<Cookies>> {
  try {
    const { token, message } = await adding;
    return { basketToken: token, toast: success(message, t("site:basket.added")) };
  } catch (error) {
    return { toast: failure(explainFailure(error, t("errors.generic"), "site").message) };
  }
}

import { redirect } from "react-router";
import { findBasket } from "~/features/sales/basket/queries.server";
import { visitorOf } from "~/features/sales/basket/replies.server";
import { href, type Href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { textField } from "~/platform/forms/body.server";
import { failure, success } from "~/platform/replies.server";
import type { Holder, Outcome } from "./commands.server";
import { SHOWN_LIST_FIELD } from "./list";

export function holderOf(args: RouteArgs): Holder {
  const { basketToken, listKeys } = readCookies(args.request);
  return { basketToken, listKeys, network: visitorOf(args).network };
}

export function redirectAfter({ url }: RouteArgs, path: Href, { message, ...keys }: Outcome): Response {
  return redirect(path, { status: 303, headers: cookieHeaders(url, { ...keys, toast: success(message) }) });
}

/** Throws a redirect if the form was filled in for another basket than the one that is open now, as in an older tab. */
export async function requireShownList(
  { request, context, url }: RouteArgs,
  fields: FormData,
): Promise<void> {
  const shown = textField(fields, SHOWN_LIST_FIELD);
  const { basketToken, listKeys } = readCookies(request);
  if (shown === "" || listKeys.length === 0) return;
  const basket = await findBasket(context.get(appContext).db.read, "own", basketToken);
  if (String(basket?.id) === shown) return;
  const toast = failure(t(basket ? "lists:rules.otherList" : "lists:rules.gone"));
  throw redirect(href("/quote"), { status: 303, headers: cookieHeaders(url, { toast }) });
}

/** Middleware: a change to the basket starts the year of the lists' cookie again, as it does the list's own. */
export async function renewListKeys(
  { request, url }: RouteArgs,
  next: () => Promise<Response>,
): Promise<Response> {
  const response = await next();
  const { listKeys } = readCookies(request);
  if (request.method === "POST" && listKeys.length > 0)
    for (const cookie of cookieHeaders(url, { listKeys }).getSetCookie())
      response.headers.append("Set-Cookie", cookie);
  return response;
}

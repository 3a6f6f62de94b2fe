import { randomUUID } from "node:crypto";
import { data, redirect, replace } from "react-router";
import type { Href, StaticPath } from "~/lib/href";
import { parseId, parseIds } from "~/lib/ids";
import { changeQuery, localPath } from "~/lib/links";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { isDataRequest, type RouteArgs } from "./context.server";
import { cookieHeaders, type Cookies } from "./cookies.server";
import { explainFailure } from "./failures.server";

/** The result of React Router's `data()`. */
export type Reply<Data> = ReturnType<typeof data<Data>>;

export function success(text: string, title: string = t("success")): Toast {
  return { id: randomUUID(), tone: "success", title, text };
}

/** A toast for a success that needs checking. It stays until it is closed. */
export function warning(text: string, title: string): Toast {
  return { id: randomUUID(), tone: "warning", title, text };
}

export function failure(text: string, title: string = t("error")): Toast {
  return { id: randomUUID(), tone: "error", title, text };
}

/** Runs a command that has no form to show errors in, and turns its outcome into a toast. */
export async function attempt(failureText: string, command: () => Promise<Toast>): Promise<Toast> {
  try {
    return await command();
  } catch (error) {
    const { message, title } = explainFailure(error, failureText);
    return failure(message, title);
  }
}

/** Closes a dialog: back to its list, with the list's query, and with the dialog gone from the history. */
export function redirectToList({ url }: RouteArgs, list: StaticPath | Href, toast: Toast): Response {
  return replace(list + url.search, { status: 303, headers: cookieHeaders(url, { toast }) });
}

/** After creating something: the list without its search or filters, which might hide the new row. */
export function redirectToUnfilteredList(
  { url }: RouteArgs,
  list: StaticPath | Href,
  toast: Toast,
): Response {
  return replace(list, { status: 303, headers: cookieHeaders(url, { toast }) });
}

/** Answers a button that changes something in place. Without JavaScript that takes a redirect to the same page. */
export function redirectBack(
  args: RouteArgs,
  fallbackPath: string,
  cookies: Partial<Cookies>,
  anchor = "",
  query: Record<string, string> = {},
): Response {
  const headers = cookieHeaders(args.url, cookies);
  if (isDataRequest(args.request)) return Response.json(null, { headers });
  const { pathname, search } = new URL(referringPath(args) ?? fallbackPath, args.url);
  const kept = Object.keys(query).length > 0 ? changeQuery(search, query) : search;
  return redirect(pathname + kept + anchor, { status: 303, headers });
}

export function referringPath({ request, url }: RouteArgs): string | null {
  return localPath(request.headers.get("Referer"), url.origin);
}

export function found<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw data(null, 404);
  return value;
}

export function idParam(params: { id: string }): number {
  return found(parseId(params.id));
}

/** One id, or a selection's with commas between them. */
export function idsParam(params: { id: string }): number[] {
  return parseIds([params.id]);
}

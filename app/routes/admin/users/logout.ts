import { redirect } from "react-router";
import { forgetDevice } from "~/features/panel/push/commands.server";
import { endSession } from "~/features/users/sessions.server";
import { href } from "~/lib/href";
import { appContext } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { logError } from "~/platform/log.server";
import type { Route } from "./+types/logout";

/** Only a POST signs out, so that no link or picture can. */
export function loader(): Response {
  return redirect(href("/admin"));
}

export async function action({ request, url, context }: Route.ActionArgs): Promise<Response> {
  const { sessionToken } = readCookies(request);
  // On a full disk the browser still forgets the session, which then runs out by itself.
  if (sessionToken) {
    const app = context.get(appContext);
    await forgetDevice(app, sessionToken).catch(logError);
    await endSession(app, sessionToken).catch(logError);
  }
  const headers = new Headers(cookieHeaders(url, { sessionToken: null }));
  headers.set("Clear-Site-Data", '"storage"');
  return redirect(href("/admin/login"), { status: 303, headers });
}

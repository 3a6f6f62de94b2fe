import { replace } from "react-router";
import { t } from "~/locales/translate";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { cookieHeaders } from "~/platform/cookies.server";
import { success } from "~/platform/replies.server";
import { pathAfterSignIn } from "./guard.server";
import { startSession } from "./sessions.server";

/** Starts a session and sends its user into the panel. */
export async function enterPanel({ url, context }: RouteArgs, userId: number): Promise<Response> {
  const sessionToken = await startSession(context.get(appContext), userId);
  const toast = success(t("admin:signIn.successText"), t("admin:signIn.success"));
  return replace(pathAfterSignIn(url), { status: 303, headers: cookieHeaders(url, { sessionToken, toast }) });
}

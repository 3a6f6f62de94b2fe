import { replace } from "react-router";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, appContext, type RouteArgs } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { success } from "~/platform/replies.server";
import type { Caller } from "./authenticator.server";
import { withDeviceToken } from "./devices.server";
import { pathAfterSignIn } from "./guard.server";
import type { Login } from "./queries.server";
import { startSession } from "./sessions.server";

export function callerOf({ request, url, context }: RouteArgs): Caller {
  const { deviceTokens } = readCookies(request);
  return { url, network: networkOf(context.get(addressContext)), deviceTokens };
}

export async function signInAndRedirect(
  { request, url, context }: RouteArgs,
  { id, passwordHash }: Login,
  toast: Toast = success(t("admin:signIn.successText"), t("admin:signIn.success")),
): Promise<Response> {
  const app = context.get(appContext);
  const sessionToken = await startSession(app, id, { passwordHash, origin: url.origin });
  const deviceTokens = withDeviceToken(app, readCookies(request).deviceTokens, passwordHash);
  const headers = cookieHeaders(url, { sessionToken, deviceTokens, toast });
  return replace(pathAfterSignIn(url), { status: 303, headers });
}

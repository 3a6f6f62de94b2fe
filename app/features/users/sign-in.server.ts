import { replace } from "react-router";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, appContext, type RouteArgs } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { success } from "~/platform/replies.server";
import type { Caller } from "./authenticator.server";
import { deviceName } from "./device-name";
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
  {
    remembered = false,
    toast = success(t("admin:signIn.successText"), t("admin:signIn.success")),
  }: { remembered?: boolean; toast?: Toast } = {},
): Promise<Response> {
  const app = context.get(appContext);
  const device = deviceName(request.headers.get("User-Agent") ?? "");
  const sessionToken = await startSession(app, id, { passwordHash, origin: url.origin, device, remembered });
  const deviceTokens = withDeviceToken(app, readCookies(request).deviceTokens, passwordHash);
  const headers = cookieHeaders(url, { sessionToken, isRemembered: remembered, deviceTokens, toast });
  return replace(pathAfterSignIn(url), { status: 303, headers });
}

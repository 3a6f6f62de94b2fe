import { replace } from "react-router";
import { MINUTE } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, appContext, type RouteArgs } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { decrypt, encrypt } from "~/platform/encryption.server";
import { failure, success } from "~/platform/replies.server";
import type { Caller } from "./authenticator.server";
import { deviceName } from "./device-name";
import { withDeviceToken } from "./devices.server";
import { pathAfterSignIn } from "./guard.server";
import type { Login } from "./queries.server";
import { passSecondStep } from "./second-step/commands.server";
import { findSecondStep } from "./second-step/queries.server";
import { startSession } from "./sessions.server";

export function callerOf({ request, url, context }: RouteArgs): Caller {
  const { deviceTokens } = readCookies(request);
  return { url, network: networkOf(context.get(addressContext)), deviceTokens };
}

interface Options {
  remembered?: boolean;
  toast?: Toast;
}

/** Somebody whose password was right, and whose code is awaited. */
interface PendingSignIn extends Login, Options {
  expiresAt: number;
}

const PENDING = "pending sign-in";
const CODE_WAIT_MS = 10 * MINUTE;

/** Every way in ends here, so none skips the second step. */
export async function signInAndRedirect(
  args: RouteArgs,
  { id, passwordHash }: Login,
  options: Options = {},
): Promise<Response> {
  const app = args.context.get(appContext);
  if (!(await findSecondStep(app.db.read, id))) return openSession(args, { id, passwordHash }, options);
  const pending: PendingSignIn = { id, passwordHash, ...options, expiresAt: app.now() + CODE_WAIT_MS };
  const query = new URLSearchParams({
    token: encrypt(app.secret, PENDING, JSON.stringify(pending)),
    next: pathAfterSignIn(args.url),
  });
  return replace(`${href("/admin/verify")}?${query}`, 303);
}

export function readPendingSignIn({ url, context }: RouteArgs): PendingSignIn | null {
  const app = context.get(appContext);
  const text = decrypt(app.secret, PENDING, url.searchParams.get("token") ?? "");
  const pending = JSON.parse(text ?? "null") as PendingSignIn | null;
  return pending && pending.expiresAt > app.now() ? pending : null;
}

export async function finishSignIn(args: RouteArgs, code: string): Promise<Response> {
  const pending = readPendingSignIn(args);
  if (!pending) {
    const headers = cookieHeaders(args.url, { toast: failure(t("admin:secondStep.expired")) });
    return replace(href("/admin/login"), { status: 303, headers });
  }
  await passSecondStep(args.context.get(appContext), pending.id, code);
  return openSession(args, pending, pending);
}

async function openSession(
  { request, url, context }: RouteArgs,
  { id, passwordHash }: Login,
  { remembered = false, toast = success(t("admin:signIn.successText"), t("admin:signIn.success")) }: Options,
): Promise<Response> {
  const app = context.get(appContext);
  const device = deviceName(request.headers.get("User-Agent") ?? "");
  const sessionToken = await startSession(app, id, { passwordHash, origin: url.origin, device, remembered });
  const deviceTokens = withDeviceToken(app, readCookies(request).deviceTokens, passwordHash);
  const headers = cookieHeaders(url, { sessionToken, isRemembered: remembered, deviceTokens, toast });
  return replace(pathAfterSignIn(url), { status: 303, headers });
}

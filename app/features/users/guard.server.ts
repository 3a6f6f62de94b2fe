import { createContext, redirect } from "react-router";
import { href } from "~/lib/href";
import { localPath } from "~/lib/links";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { appContext, isDataRequest, type RouteArgs } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { logError } from "~/platform/log.server";
import { referringPath } from "~/platform/replies.server";
import { mayRead, mayWrite } from "./access";
import { extendSession, findSession, type Session } from "./sessions.server";
import { canEdit } from "./user";

export const PANEL_HOME = href("/admin/dashboard");

// Requests that an open page sends by itself. They do not extend the session.
const BACKGROUND_PATHS: string[] = [href("/admin/events"), href("/admin/presence")];

const sessionContext = createContext<Session>();

export interface Panel {
  app: App;
  session: Session;
  actor: Actor;
}

/** The context that `requireSession` set, for the panel's loaders and actions. */
export function panel({ context }: RouteArgs): Panel {
  const session = context.get(sessionContext);
  return { app: context.get(appContext), session, actor: { source: "panel", userId: session.user.id } };
}

/** Middleware rather than a loader, because a parent's loader does not protect a child's action. */
export async function requireSession(args: RouteArgs, next: () => Promise<Response>): Promise<Response> {
  const { request, context } = args;
  const app = context.get(appContext);
  const session = await findSession(app, readCookies(request).sessionToken);
  if (!session)
    throw redirect(`${href("/admin/login")}?${new URLSearchParams({ next: screenOf(args) })}`, 303);
  const may = isRead(request) ? mayRead : mayWrite;
  if (!may(session.user, args.url.pathname)) throw forbidden();

  // Reading must keep working when the disk is full.
  const isExtended = !isAutomatic(args) && (await extendSession(app, session).catch(logError));
  context.set(sessionContext, session);
  const response = await next();
  if (isExtended && session.remembered) {
    const renewed = cookieHeaders(args.url, { sessionToken: session.token, isRemembered: true });
    for (const cookie of renewed.getSetCookie()) response.headers.append("Set-Cookie", cookie);
  }
  return response;
}

export function requireAdmin(args: RouteArgs): void {
  if (panel(args).session.user.role !== "admin") throw forbidden();
}

export function requireEditor(args: RouteArgs): void {
  if (!canEdit(panel(args).session.user)) throw forbidden();
}

/** A resource route has no error boundary, so the browser shows this text as it is. */
function forbidden(): Response {
  return new Response(t("errors.forbidden"), { status: 403 });
}

export function pathAfterSignIn(url: URL): string {
  const next = localPath(url.searchParams.get("next"), url.origin);
  return next?.startsWith("/admin/") ? next : PANEL_HOME;
}

function screenOf(args: RouteArgs): string {
  const own = args.url.pathname + args.url.search;
  return isRead(args.request) ? own : (referringPath(args) ?? own);
}

function isRead(request: Request): boolean {
  return request.method === "GET" || request.method === "HEAD";
}

/** True for requests that no person made: the event stream, and revalidation after a live event. */
function isAutomatic(args: RouteArgs): boolean {
  const { request, url } = args;
  if (BACKGROUND_PATHS.includes(url.pathname)) return true;
  return isRead(request) && isDataRequest(request) && referringPath(args) === url.pathname + url.search;
}

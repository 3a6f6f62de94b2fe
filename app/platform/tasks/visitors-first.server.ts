import { isPanelPath } from "~/lib/panel-path";
import type { MiddlewareFunction } from "react-router";
import { appContext } from "~/platform/context.server";
import { interruptWritingTask } from "./run.server";

const PATIENCE_MS = 60;

/** SQLite has one writer, and a bulk change is one transaction. A visitor's form that would wait for one goes first. */
export const visitorsFirst: MiddlewareFunction<Response> = async ({ request, url, context }, next) => {
  if (request.method !== "POST" || isPanelPath(url.pathname)) return next();
  const app = context.get(appContext);
  const watch = setInterval(() => {
    if (app.db.isWaitingForLock()) interruptWritingTask(app);
  }, PATIENCE_MS);
  try {
    return await next();
  } finally {
    clearInterval(watch);
  }
};

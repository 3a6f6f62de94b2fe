import { href } from "~/lib/href";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { untilShown } from "~/platform/shown-site.server";

/** Middleware, so that the site already shows whatever the panel says is saved. */
export async function answerOnceShown(
  { context, url }: RouteArgs,
  next: () => Promise<Response>,
): Promise<Response> {
  // These take one file of hundreds, and the next need not wait.
  const uploads: string[] = [href("/admin/photos/upload"), href("/admin/documents/upload")];
  if (uploads.includes(url.pathname)) return next();
  const app = context.get(appContext);
  const before = await app.changes.publicRevision();
  const response = await next();
  if ((await app.changes.publicRevision()) !== before) await untilShown(app);
  return response;
}

import { readManifest } from "~/features/panel/install/manifest.server";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/web-app";

/** Outside the guard, because a browser asks for it without cookies. */
export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  const headers = { "Content-Type": "application/manifest+json" };
  return Response.json(await readManifest(context.get(appContext)), { headers });
}

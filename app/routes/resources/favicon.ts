import { renderFavicon } from "~/features/settings/favicon.server";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/favicon";

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const png = await renderFavicon(context.get(appContext), params.file.replace(/\.png$/, ""));
  if (!png) return new Response(null, { status: 404 });
  return new Response(new Uint8Array(png), {
    headers: { "Content-Type": "image/png", "Cache-Control": "public, max-age=31536000, immutable" },
  });
}

import { ICON_FILES, readIcon } from "~/features/panel/install/icons.server";
import { oneOf } from "~/lib/collections";
import { appContext } from "~/platform/context.server";
import { BUSY } from "~/platform/files/renditions.server";
import { found } from "~/platform/replies.server";
import type { Route } from "./+types/icon";

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const icon = await readIcon(context.get(appContext), found(oneOf(ICON_FILES, params.file)));
  if (icon === "busy") return new Response(null, BUSY);
  return new Response(new Uint8Array(icon), {
    headers: { "Content-Type": "image/png", "Cache-Control": "public, max-age=300" },
  });
}

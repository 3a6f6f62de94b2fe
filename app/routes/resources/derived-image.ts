import { oneOf } from "~/lib/collections";
import { appContext } from "~/platform/context.server";
import { findPictures } from "~/platform/files/images.server";
import { BUSY, renditionOf } from "~/platform/files/renditions.server";
import { found } from "~/platform/replies.server";
import type { Route } from "./+types/derived-image";

/** Serves `/previews/{id}.jpg` and `/favicons/{id}.png`. */
export async function loader({ params, url, context }: Route.LoaderArgs): Promise<Response> {
  const app = context.get(appContext);
  const [id = "", suffix] = params.file.replace(/\.(jpg|png)$/, "").split("-");
  const style = oneOf(["full", "dark"], suffix);
  const picture = found((await findPictures(app.db.read, [id])).get(id));
  const isIcon = url.pathname.startsWith("/favicons/");
  const still = found(
    await renditionOf(app, picture, isIcon ? (style ? { style, size: 192 } : "icon.png") : "preview.jpg"),
  );
  if (still === "busy") return new Response(null, BUSY);
  return new Response(new Uint8Array(still), {
    headers: {
      "Content-Type": isIcon ? "image/png" : "image/jpeg",
      "Cache-Control": "public, max-age=31536000, immutable",
    },
  });
}

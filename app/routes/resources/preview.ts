import { appContext } from "~/platform/context.server";
import { findPictures, previewOf } from "~/platform/files/images.server";
import { found } from "~/platform/replies.server";
import type { Route } from "./+types/preview";

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const app = context.get(appContext);
  const id = params.file.replace(/\.jpg$/, "");
  const picture = found((await findPictures(app.db.read, [id])).get(id));
  return new Response(new Uint8Array(await previewOf(app, picture)), {
    headers: { "Content-Type": "image/jpeg", "Cache-Control": "public, max-age=31536000, immutable" },
  });
}

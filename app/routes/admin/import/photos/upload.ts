import { receivePhotos } from "~/features/import/photos/commands.server";
import { panel } from "~/features/users/guard.server";
import { IMAGE_MAX_BYTES } from "~/lib/picture";
import { withUploads } from "~/platform/forms/body.server";
import type { Route } from "./+types/upload";

/** Takes one photo from the page's script. A refused file is a result like any other. */
export function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  return withUploads(app, args.request, { maxFiles: 1, maxBytes: IMAGE_MAX_BYTES.photo }, async (body) =>
    Response.json(await receivePhotos(app, actor, body)),
  );
}

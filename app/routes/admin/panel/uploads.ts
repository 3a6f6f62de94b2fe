import { panel } from "~/features/users/guard.server";
import { oneOf } from "~/lib/collections";
import { IMAGE_MAX_BYTES } from "~/lib/picture";
import { withUploads } from "~/platform/forms/body.server";
import { storeUploads } from "~/platform/forms/file-fields.server";
import { found } from "~/platform/replies.server";
import type { Route } from "./+types/uploads";

/** Uploads one image before its form is submitted. */
export function action(args: Route.ActionArgs): Promise<Response> {
  const { app } = panel(args);
  const kind = found(oneOf(["photo", "image", "slide"] as const, args.params.kind));
  return withUploads(app, args.request, { maxFiles: 1, maxBytes: IMAGE_MAX_BYTES[kind] }, async (body) => {
    const result = await storeUploads(app, body, kind);
    return Response.json(result, { status: result.pictures.length > 0 ? 200 : 400 });
  });
}

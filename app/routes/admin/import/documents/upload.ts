import { receiveDocuments } from "~/features/import/documents/receive.server";
import { panel } from "~/features/users/guard.server";
import { DOCUMENT_MAX_BYTES } from "~/lib/document";
import { withUploads } from "~/platform/forms/body.server";
import { idParam } from "~/platform/replies.server";
import type { Route } from "./+types/upload";

/** Takes one document from the page's script. A refused file is a result like any other. */
export function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const { product: id, replaces } = Object.fromEntries(args.url.searchParams);
  const destination = { productId: id === undefined ? undefined : idParam({ id }), replaces };
  return withUploads(app, args.request, { maxFiles: 1, maxBytes: DOCUMENT_MAX_BYTES }, async (body) =>
    Response.json(await receiveDocuments(app, actor, body, destination)),
  );
}

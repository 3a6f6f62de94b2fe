import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { findDocument } from "~/features/import/documents/queries.server";
import { receiveDocuments } from "~/features/import/documents/receive.server";
import { DocumentUploader } from "~/features/import/documents/uploader";
import { panel } from "~/features/users/guard.server";
import { DOCUMENT_MAX_BYTES } from "~/lib/document";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { withUploads } from "~/platform/forms/body.server";
import { failure, found, redirectToList, success } from "~/platform/replies.server";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/replace";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string }> {
  return { name: found(await findDocument(panel(args).app.db.read, args.params.key)).fileName };
}

/** Its key names the old file, so it would be gone from under the upload's result. */
export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  return withUploads(app, args.request, { maxFiles: 1, maxBytes: DOCUMENT_MAX_BYTES }, async (body) => {
    const [result] = await receiveDocuments(app, actor, body, { replaces: args.params.key });
    const toast =
      result?.outcome === "attached"
        ? success(result.text)
        : failure(result?.text ?? t("admin:documents.noFiles"));
    return redirectToList(args, "/admin/documents", toast);
  });
}

export default function ReplaceDocument({ loaderData: { name }, params }: Route.ComponentProps): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <RouteDialog title={t("admin:documents.replaceTitle")}>
      <DialogBody>
        <p className="mb-4 wrap-anywhere">{t("admin:documents.replaceText", { name })}</p>
        <DocumentUploader isSingle formAction={pathname + search} destination={{ replaces: params.key }} />
      </DialogBody>
      <DialogFooter closeLabel={t("close")} />
    </RouteDialog>
  );
}

import type { ReactNode } from "react";
import { deleteAttachment } from "~/features/sales/attachments/commands.server";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, found, idParam, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string }> {
  const files = await listAttachments(panel(args).app.db.read, { id: idParam(args.params) });
  return { name: found(files.find(({ id }) => String(id) === args.params.fileId)).name };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fileId = idParam({ id: args.params.fileId });
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteAttachment(app, actor, id, fileId);
    return success(t("admin:attachments.removed"));
  });
  return redirectToUnfilteredList(args, adminQuotePath(id), toast);
}

export default function DeleteFile({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:attachments.removeTitle")}
      question={t("admin:attachments.removeQuestion", loaderData)}
    />
  );
}

import type { ReactNode } from "react";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import { deleteQuote } from "~/features/sales/quote-admin/commands.server";
import { quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, idParam, success, redirectToUnfilteredList } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string; fileCount: number }> {
  const { id, status, customer } = await quoteOfRoute(args);
  if (status === "accepted") throw redirectWithRefusal(args, t("admin:quotes.locked.accepted"));
  const files = await listAttachments(panel(args).app.db.read, { id });
  return {
    name: customer.company || customer.name,
    fileCount: files.filter((file) => !file.isLeftOut).length,
  };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteQuote(app, actor, id);
    return success(t("admin:quotes.remove.done"));
  });
  return redirectToUnfilteredList(args, "/admin/quotes", toast);
}

export default function DeleteQuote({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:quotes.remove.title")}
      question={t("admin:quotes.remove.question", loaderData)}
      effects={loaderData.fileCount > 0 ? [t("admin:attachments.goWithQuote", loaderData)] : []}
    />
  );
}

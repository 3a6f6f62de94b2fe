import type { ReactNode } from "react";
import { findReviewer } from "~/features/sales/reviews/admin-queries.server";
import { deleteReview } from "~/features/sales/reviews/commands.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string }> {
  return found(await findReviewer(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteReview(app, actor, id);
    return success(t("admin:reviews.deleted"));
  });
  return redirectToList(args, "/admin/reviews", toast);
}

export default function DeleteReview({ loaderData: { name } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:reviews.deleteTitle")}
      question={t("admin:reviews.deleteQuestion", { name })}
    >
      <p className="text-muted">{t("admin:reviews.deleteHint")}</p>
    </ConfirmDelete>
  );
}

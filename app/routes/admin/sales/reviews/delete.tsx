import type { ReactNode } from "react";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { findReviewer } from "~/features/sales/reviews/admin-queries.server";
import { deleteReview } from "~/features/sales/reviews/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string }> {
  return found(await findReviewer(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteReview, { list: href("/admin/reviews"), done: t("admin:reviews.deleted") });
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

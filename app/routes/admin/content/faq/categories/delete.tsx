import type { ReactNode } from "react";
import { deleteFaqCategory } from "~/features/content/pages/faq/commands.server";
import type { FaqCategory } from "~/features/content/pages/faq/faq";
import { findFaqCategory } from "~/features/content/pages/faq/queries.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<FaqCategory> {
  return found(await findFaqCategory(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:categories.deleteFailed"), async () => {
    await deleteFaqCategory(app, actor, id);
    return success(t("admin:categories.deleted"));
  });
  return redirectToList(args, "/admin/faq", toast);
}

export default function DeleteFaqCategory({
  loaderData: { name, entryCount },
}: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:categories.deleteTitle")}
      question={t("admin:categories.deleteQuestion", { name })}
    >
      {entryCount > 0 && (
        <p className="text-muted">{t("admin:pages.faq.categories.inUse", { total: entryCount })}</p>
      )}
    </ConfirmDelete>
  );
}

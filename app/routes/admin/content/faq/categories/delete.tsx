import type { ReactNode } from "react";
import { deleteFaqCategory } from "~/features/content/pages/faq/commands.server";
import type { FaqCategory } from "~/features/content/pages/faq/faq";
import { findFaqCategory } from "~/features/content/pages/faq/queries.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<FaqCategory> {
  return found(await findFaqCategory(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteFaqCategory, {
    list: href("/admin/faq"),
    done: t("admin:categories.deleted"),
    failed: t("admin:categories.deleteFailed"),
  });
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

import type { ReactNode } from "react";
import { deleteEntry } from "~/features/content/pages/faq/commands.server";
import type { FaqEntry } from "~/features/content/pages/faq/faq";
import { findEntry } from "~/features/content/pages/faq/queries.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<FaqEntry> {
  return found(await findEntry(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteEntry(app, actor, id);
    return success(t("admin:pages.faq.deleted"));
  });
  return redirectToList(args, "/admin/faq", toast);
}

export default function DeleteFaqEntry({ loaderData: { question } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:pages.faq.deleteTitle")}
      question={t("admin:pages.faq.deleteQuestion", { name: question })}
    />
  );
}

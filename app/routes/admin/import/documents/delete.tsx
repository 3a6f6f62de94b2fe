import type { ReactNode } from "react";
import { findDocument } from "~/features/import/documents/queries.server";
import { scopeOf } from "~/features/import/documents/schema.server";
import { runDeleteDocument } from "~/features/import/documents/tasks.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, found, redirectToList, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ question: string; effects: string[] }> {
  const { key, productId } = scopeOf(args.params);
  const { fileName: name, productIds } = found(await findDocument(panel(args).app.db.read, key, productId));
  const kind = productId ? "remove" : "delete";
  const total = productIds.filter((id) => id !== productId).length;
  return {
    question: t(`admin:documents.${kind}Question`, { name }),
    effects: total > 0 ? [t(`admin:documents.${kind}Effect`, { total: formatNumber(total) })] : [],
  };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const scope = scopeOf(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await runDeleteDocument(app, actor, scope);
    return success(t("admin:documents.deleted"));
  });
  return redirectToList(args, scope.list, toast);
}

export default function DeleteDocument({ loaderData }: Route.ComponentProps): ReactNode {
  return <ConfirmDelete title={t("admin:documents.deleteTitle")} {...loaderData} />;
}

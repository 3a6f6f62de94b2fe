import type { ReactNode } from "react";
import { messageEffects } from "~/features/panel/deletions/effects.server";
import { deleteMessages } from "~/features/sales/inbox/commands.server";
import { countMessages, findMessages } from "~/features/sales/inbox/queries.server";
import { selectedMessages } from "~/features/sales/inbox/selection.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ name: string; total: number; effects: string[] }> {
  const db = panel(args).app.db.read;
  const ids = await selectedMessages(args, args.params.id);
  const total = await countMessages(db, ids);
  return {
    name: total > 1 ? "" : found((await findMessages(db, ids))[0]).name,
    total,
    effects: await messageEffects(db, ids),
  };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const ids = await selectedMessages(args, args.params.id);
  const toast = await attempt(t("admin:inbox.failed"), async () => {
    const total = await deleteMessages(app, actor, ids);
    return success(
      total === 1 ? t("admin:inbox.deleted") : t("admin:inbox.deletedMany", { total: formatNumber(total) }),
    );
  });
  return redirectToList(args, "/admin/messages", toast);
}

export default function DeleteMessages({
  loaderData: { name, total, effects },
}: Route.ComponentProps): ReactNode {
  return total === 1 ? (
    <ConfirmDelete
      title={t("admin:inbox.deleteTitle")}
      question={t("admin:inbox.deleteQuestion", { name })}
      effects={effects}
    />
  ) : (
    <ConfirmDelete
      title={t("admin:inbox.deleteManyTitle")}
      question={t("admin:inbox.deleteManyQuestion", { total: formatNumber(total) })}
      effects={effects}
    />
  );
}

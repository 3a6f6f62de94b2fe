import type { ReactNode } from "react";
import { finishEffects } from "~/features/panel/deletions/effects.server";
import { deleteFinish } from "~/features/catalogue/finishes/commands.server";
import { findAdminFinish, type AdminFinish } from "~/features/catalogue/finishes/queries.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<AdminFinish & { effects: string[] }> {
  const db = panel(args).app.db.read;
  const finish = found(await findAdminFinish(db, idParam(args.params)));
  return { ...finish, effects: await finishEffects(db, finish.id) };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteFinish(app, actor, id);
    return success(t("admin:finishes.deleted"));
  });
  return redirectToList(args, "/admin/finishes", toast);
}

export default function DeleteFinish({
  loaderData: { name, productCount, effects },
}: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:finishes.deleteTitle")}
      question={t("admin:finishes.deleteQuestion", { name })}
      effects={effects}
    >
      {productCount > 0 && (
        <p className="text-muted">{t("admin:finishes.inUse", { total: formatNumber(productCount) })}</p>
      )}
    </ConfirmDelete>
  );
}

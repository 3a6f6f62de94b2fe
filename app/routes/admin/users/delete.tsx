import type { ReactNode } from "react";
import { deleteUser } from "~/features/users/commands.server";
import { panel } from "~/features/users/guard.server";
import { findManagedUser } from "~/features/users/queries.server";
import type { ManagedUser } from "~/features/users/user";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, backToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<ManagedUser> {
  return found(await findManagedUser(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteUser(app, actor, id);
    return success(t("admin:users.deleted"));
  });
  return backToList(args, "/admin/users", toast);
}

export default function DeleteUser({ loaderData: { name, email } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:users.deleteTitle")}
      question={t("admin:users.deleteQuestion", { name, email })}
    >
      <p className="text-muted">{t("admin:users.deleteNote")}</p>
    </ConfirmDelete>
  );
}

import type { ReactNode } from "react";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { userEffects } from "~/features/panel/deletions/effects.server";
import { deleteUser } from "~/features/users/commands.server";
import { panel } from "~/features/users/guard.server";
import { findManagedUser } from "~/features/users/queries.server";
import type { ManagedUser } from "~/features/users/user";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<ManagedUser & { effects: string[] }> {
  const db = panel(args).app.db.read;
  const user = found(await findManagedUser(db, idParam(args.params)));
  return { ...user, effects: await userEffects(db, user.id) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteUser, { list: href("/admin/users"), done: t("admin:users.deleted") });
}

export default function DeleteUser({
  loaderData: { name, email, effects },
}: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:users.deleteTitle")}
      question={t("admin:users.deleteQuestion", { name, email })}
      effects={effects}
    >
      <p className="text-muted">{t("admin:users.deleteNote")}</p>
    </ConfirmDelete>
  );
}

import type { ReactNode } from "react";
import { deleteRedirect } from "~/features/content/redirects/commands.server";
import { findStoredRedirect } from "~/features/content/redirects/queries.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ address: string }> {
  const { address } = found(await findStoredRedirect(panel(args).app.db.read, idParam(args.params)));
  return { address };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteRedirect, {
    list: href("/admin/redirects/list"),
    done: t("admin:redirects.deleted"),
  });
}

export default function DeleteRedirect({ loaderData: { address } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:redirects.deleteTitle")}
      question={t("admin:redirects.deleteQuestion", { address })}
    />
  );
}

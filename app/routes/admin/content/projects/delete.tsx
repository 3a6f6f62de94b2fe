import type { ReactNode } from "react";
import { deleteProject } from "~/features/content/projects/commands.server";
import { findStoredProject } from "~/features/content/projects/queries.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ title: string }> {
  const { title } = found(await findStoredProject(panel(args).app.db.read, idParam(args.params)));
  return { title };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteProject, {
    list: href("/admin/projects"),
    done: t("admin:projects.deleted"),
  });
}

export default function DeleteProject({ loaderData: { title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:projects.deleteTitle")}
      question={t("admin:pages.about.deleteQuestion", { name: title })}
    />
  );
}

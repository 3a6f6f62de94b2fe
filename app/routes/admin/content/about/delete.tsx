import type { ReactNode } from "react";
import type { AboutItem } from "~/features/content/pages/about/about";
import { deleteItem } from "~/features/content/pages/about/commands.server";
import { findItem } from "~/features/content/pages/about/queries.server";
import { kindParam } from "~/features/content/pages/about/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<AboutItem> {
  return found(await findItem(panel(args).app.db.read, kindParam(args.params), idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const kind = kindParam(args.params);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteItem(app, actor, kind, id);
    return success(t("admin:pages.about.deleted"));
  });
  return redirectToList(args, "/admin/about", toast);
}

export default function DeleteAboutItem({ loaderData: { kind, title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t(`admin:pages.about.kinds.${kind}.delete`)}
      question={t("admin:pages.about.deleteQuestion", { name: title })}
    />
  );
}

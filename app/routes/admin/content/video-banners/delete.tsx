import type { ReactNode } from "react";
import { deleteVideoBanner } from "~/features/content/homepage/video-banners/commands.server";
import { findAdminVideoBanner } from "~/features/content/homepage/video-banners/queries.server";
import type { VideoBanner } from "~/features/content/homepage/video-banners/video-banner";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<VideoBanner> {
  return found(await findAdminVideoBanner(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:videos.deleteFailed"), async () => {
    await deleteVideoBanner(app, actor, id);
    return success(t("admin:videos.deleted"));
  });
  return redirectToList(args, "/admin/video-banners", toast);
}

export default function DeleteVideoBanner({ loaderData: { title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:videos.deleteTitle")}
      question={t("admin:videos.deleteQuestion", { title })}
    />
  );
}

import type { ReactNode } from "react";
import { deleteVideoBanner } from "~/features/content/homepage/video-banners/commands.server";
import { findAdminVideoBanner } from "~/features/content/homepage/video-banners/queries.server";
import type { VideoBanner } from "~/features/content/homepage/video-banners/video-banner";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<VideoBanner> {
  return found(await findAdminVideoBanner(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteVideoBanner, {
    list: href("/admin/video-banners"),
    done: t("admin:videos.deleted"),
    failed: t("admin:videos.deleteFailed"),
  });
}

export default function DeleteVideoBanner({ loaderData: { title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:videos.deleteTitle")}
      question={t("admin:videos.deleteQuestion", { title })}
    />
  );
}

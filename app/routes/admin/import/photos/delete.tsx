import type { ReactNode } from "react";
import { discardPhotos } from "~/features/import/photos/commands.server";
import { findTrayPhotos } from "~/features/import/photos/queries.server";
import { selectedPhotos } from "~/features/import/photos/selection.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string; total: number }> {
  const photos = await findTrayPhotos(panel(args).app.db.read, await selectedPhotos(args, args.params.id));
  return { name: found(photos[0]).name, total: photos.length };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const ids = await selectedPhotos(args, args.params.id);
  const toast = await attempt(t("admin:failed"), async () =>
    success(t("admin:photos.discarded", { total: await discardPhotos(app, actor, ids) })),
  );
  return redirectToList(args, "/admin/photos", toast);
}

export default function DiscardPhotos({ loaderData: { name, total } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t(total === 1 ? "admin:photos.deleteTitle" : "admin:photos.deleteManyTitle")}
      question={
        total === 1
          ? t("admin:photos.deleteQuestion", { name })
          : t("admin:photos.deleteManyQuestion", { total })
      }
    />
  );
}

import type { ReactNode } from "react";
import { deleteSlide } from "~/features/content/homepage/slides/commands.server";
import { findAdminSlide } from "~/features/content/homepage/slides/queries.server";
import type { Slide } from "~/features/content/homepage/slides/slide";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<Slide> {
  return found(await findAdminSlide(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteSlide(app, actor, id);
    return success(t("admin:slides.deleted"));
  });
  return redirectToList(args, "/admin/hero-slider", toast);
}

export default function DeleteSlide({ loaderData: { title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:slides.deleteTitle")}
      question={t("admin:slides.deleteQuestion", { title })}
    />
  );
}

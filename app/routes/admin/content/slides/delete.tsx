import type { ReactNode } from "react";
import { deleteSlide } from "~/features/content/homepage/slides/commands.server";
import { findAdminSlide } from "~/features/content/homepage/slides/queries.server";
import type { Slide } from "~/features/content/homepage/slides/slide";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<Slide> {
  return found(await findAdminSlide(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteSlide, {
    list: href("/admin/hero-slider"),
    done: t("admin:slides.deleted"),
  });
}

export default function DeleteSlide({ loaderData: { title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:slides.deleteTitle")}
      question={t("admin:slides.deleteQuestion", { title })}
    />
  );
}

import type { ReactNode } from "react";
import { updateSlide } from "~/features/content/homepage/slides/commands.server";
import { SlideFields } from "~/features/content/homepage/slides/slide-fields";
import { findAdminSlide } from "~/features/content/homepage/slides/queries.server";
import { slideForm } from "~/features/content/homepage/slides/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit";

export async function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  const db = panel(args).app.db.read;
  const slide = found(await findAdminSlide(db, idParam(args.params)));
  return storedForm(db, slideForm(), { ...slide, imageId: slide.picture?.id ?? null });
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, slideForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(draft, version) {
      await updateSlide(app, actor, id, version, draft);
      return redirectToList(args, "/admin/hero-slider", success(t("admin:slides.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditSlide({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:slides.editTitle")}>
      <DialogForm stored={loaderData} reply={actionData} hasFiles>
        <SlideFields />
      </DialogForm>
    </RouteDialog>
  );
}

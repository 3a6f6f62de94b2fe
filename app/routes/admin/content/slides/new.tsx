import type { ReactNode } from "react";
import { createSlide } from "~/features/content/homepage/slides/commands.server";
import { SlideFields } from "~/features/content/homepage/slides/slide-fields";
import { slideForm } from "~/features/content/homepage/slides/schema.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, slideForm(), {
    failure: t("admin:failed"),
    async save(draft) {
      await createSlide(app, actor, draft);
      return redirectToUnfilteredList(args, "/admin/hero-slider", success(t("admin:slides.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewSlide({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:slides.newTitle")}>
      <DialogForm defaults={{ is_active: "on" }} reply={actionData} hasFiles>
        <SlideFields />
      </DialogForm>
    </RouteDialog>
  );
}

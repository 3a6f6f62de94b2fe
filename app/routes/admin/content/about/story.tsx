import type { ReactNode } from "react";
import { StoryFields } from "~/features/content/pages/about/about-fields";
import { storyForm } from "~/features/content/pages/about/schema.server";
import { storySetting } from "~/features/content/pages/about/settings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/story";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, storyForm(), storySetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, storyForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(story, version) {
      await storySetting.update(app, actor, version, story);
      return redirectToList(args, "/admin/about", success(t("admin:pages.about.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditStory({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:pages.about.story.editTitle")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <StoryFields />
      </DialogForm>
    </RouteDialog>
  );
}

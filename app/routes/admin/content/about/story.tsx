import type { ReactNode } from "react";
import { StoryFields } from "~/features/content/pages/about/about-fields";
import { storyForm } from "~/features/content/pages/about/schema.server";
import { storySetting } from "~/features/content/pages/about/settings.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/story";

const editor = settingEditor(storyForm, storySetting);

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return editor.load(args);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/about"), done: t("admin:pages.about.saved") });
}

export const clientAction = keepDraft;

export default function EditStory({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:pages.about.story.editTitle")} stored={loaderData} reply={actionData}>
      <StoryFields />
    </FormDialog>
  );
}

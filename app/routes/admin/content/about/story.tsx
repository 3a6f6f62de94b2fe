import type { ReactNode } from "react";
import { storyForm } from "~/features/content/pages/about/schema.server";
import { storySetting } from "~/features/content/pages/about/settings.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/story";

const editor = settingEditor(storyForm, storySetting);

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/about"), done: t("admin:pages.about.saved") });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:pages.about.story.fields");

export default function EditStory({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:pages.about.story.editTitle")} stored={loaderData} reply={actionData}>
      <TextField {...field("title")} placeholder={t("site:pages.about.headings.story")} />
      <TextAreaField {...field("text")} rows={14} hint={t("admin:pages.markdownHint")} />
    </FormDialog>
  );
}

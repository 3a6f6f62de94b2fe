import type { ReactNode } from "react";
import { aboutForm, blogSetting } from "~/features/content/blog/about.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/about";

const editor = settingEditor(aboutForm, blogSetting);

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/blog"), done: t("admin:blog.about.updated") });
}

export const clientAction = keepDraft;

export default function EditBlogAbout({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("site:blog.about")} size="small" stored={loaderData} reply={actionData}>
      <TextAreaField
        name="about"
        label={t("admin:blog.about.field")}
        hint={t("admin:blog.about.hint")}
        rows={5}
        required
      />
    </FormDialog>
  );
}

import type { ReactNode } from "react";
import { homeContent, homeContentForm } from "~/features/content/homepage/content.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { SeoFields } from "~/ui/forms/seo-fields";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/edit";

const editor = settingEditor(homeContentForm, homeContent);

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/homepage"), done: t("admin:homepage.updated") });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:homepage.fields");

export default function EditHomepage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:homepage.contentTitle")} stored={loaderData} reply={actionData}>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field("hero_title")} hint={t("admin:homepage.heroHint")} className="sm:col-span-2" />
        <TextAreaField {...field("hero_subtitle")} rows={2} className="sm:col-span-2" />
        <TextField {...field("hero_cta_text")} />
        <TextField
          {...field("hero_cta_link")}
          inputMode="url"
          autoCapitalize="none"
          hint={t("admin:homepage.linkHint")}
        />
      </div>
      <SeoFields />
    </FormDialog>
  );
}

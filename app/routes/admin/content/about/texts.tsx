import type { ReactNode } from "react";
import { ABOUT_IMAGE } from "~/features/content/pages/about/about";
import { textsForm } from "~/features/content/pages/about/schema.server";
import { aboutSetting } from "~/features/content/pages/about/settings.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { keepDraft } from "~/ui/forms/keep-draft";
import { SeoFields } from "~/ui/forms/seo-fields";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/texts";

const editor = settingEditor(textsForm, aboutSetting);

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/about"), done: t("admin:pages.about.saved") });
}

export const clientAction = keepDraft;

const TITLED_SECTIONS = ["values", "team", "certificates", "closing"] as const;

const field = fieldLabels("admin:pages.about.texts.fields");

export default function EditAboutTexts({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:pages.about.texts.editTitle")}
      stored={loaderData}
      reply={actionData}
      hasFiles
    >
      <TextField {...field("heading")} hint={t("admin:pages.about.texts.headingHint")} />
      <TextAreaField {...field("intro")} hint={t("admin:pages.about.texts.introHint")} />
      <FormSection title={t("admin:pages.about.optionalImage")}>
        <ImageField definition={ABOUT_IMAGE} label={t("admin:pages.about.image")} />
        <TextField {...field("image_alt")} hint={t("admin:pages.about.texts.altHint")} />
      </FormSection>
      <FormSection title={t("admin:pages.about.texts.headings")}>
        <div className="grid gap-4 sm:grid-cols-2">
          {TITLED_SECTIONS.map((section) => (
            <TextField
              key={section}
              name={`${section}_title`}
              label={t(`admin:pages.about.texts.fields.${section}_title`)}
              placeholder={t(`site:pages.about.headings.${section}`)}
            />
          ))}
        </div>
      </FormSection>
      <SeoFields />
    </FormDialog>
  );
}

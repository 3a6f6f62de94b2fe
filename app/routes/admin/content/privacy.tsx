import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { MarkdownField } from "~/features/content/pages/markdown-field";
import {
  updatePrivacy,
  privacySetting,
  privacyText,
  privacyForm,
} from "~/features/content/pages/privacy/settings.server";
import { customEditor } from "~/features/panel/actions/setting-editor.server";
import { PreviewLink } from "~/features/panel/layout/preview-link";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { afterOwnWrite } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { PageForm } from "~/ui/forms/page-form";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/privacy";

const editor = customEditor(
  privacyForm,
  async (db) => {
    const { value, version } = await privacySetting.read(db);
    return storedForm(db, privacyForm(), { ...value, text: privacyText(value), version });
  },
  updatePrivacy,
);

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return editor.load(args);
}

export const shouldRevalidate = afterOwnWrite;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/privacy"), done: t("admin:pages.privacy.saved") });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:pages.privacy.fields");

export default function PrivacyEditor({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:pages.privacy.title")} text={t("admin:pages.privacy.text")}>
        <PreviewLink to={href("/privacy")} label={t("admin:pages.privacy.openSaved")} />
      </ScreenHeader>
      <div className="mb-4 flex max-w-3xl gap-3 rounded-xl border border-accent/40 bg-accent/5 p-4 text-sm">
        <Scale size={20} className="text-accent" />
        <div className="min-w-0 space-y-1">
          <p className="font-semibold">{t("admin:pages.privacy.checkTitle")}</p>
          <p>{t("admin:pages.privacy.checkText")}</p>
        </div>
      </div>
      <PageForm stored={loaderData} reply={actionData} readOnly={!useCanEdit()}>
        <TextField {...field("title")} required />
        <MarkdownField
          {...field("text")}
          previewPath={href("/admin/privacy/unsaved")}
          hint={`${t("admin:pages.markdownHint")} ${t("admin:pages.privacy.textHint")}`}
        />
        <TextAreaField
          {...field("consent_text")}
          rows={3}
          required
          hint={t("admin:pages.privacy.consentHint")}
        />
      </PageForm>
    </>
  );
}

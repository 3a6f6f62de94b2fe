import type { ReactNode } from "react";
import { contactForm } from "~/features/content/contact/schema.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { contactSetting } from "~/features/settings/settings.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { afterOwnWrite } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { PageForm } from "~/ui/forms/page-form";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/contact";

const editor = settingEditor(contactForm, contactSetting);

export const loader = editor.load;

export const shouldRevalidate = afterOwnWrite;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, {
    list: href("/admin/contact"),
    done: t("admin:contact.details.saved"),
    failed: t("errors.generic"),
  });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:contact.details.fields");

export default function EditContact({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:contact.details.title")} text={t("admin:contact.details.text")} />
      <PageForm stored={loaderData} reply={actionData} readOnly={!useCanEdit()}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField {...field("phone")} type="tel" required />
          <TextField {...field("whatsapp")} type="tel" />
        </div>
        <TextField {...field("email")} type="email" required />
        <TextAreaField {...field("address")} rows={2} />
        <TextAreaField
          {...field("working_hours")}
          hint={t("admin:contact.details.hoursHint")}
          placeholder={t("admin:contact.details.hoursExample")}
        />
        <TextAreaField {...field("transit")} rows={2} hint={t("admin:contact.details.transitHint")} />
        <TextField {...field("map_location")} hint={t("admin:contact.details.mapHint")} />
      </PageForm>
    </>
  );
}

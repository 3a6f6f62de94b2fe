import type { ReactNode } from "react";
import { ContactFields } from "~/features/content/contact/contact-fields";
import { contactForm } from "~/features/content/contact/schema.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { contactSetting } from "~/features/settings/settings.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { afterOwnWrite } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { keepDraft } from "~/ui/forms/keep-draft";
import { PageForm } from "~/ui/forms/page-form";
import type { Route } from "./+types/contact";

const editor = settingEditor(contactForm, contactSetting);

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return editor.load(args);
}

export const shouldRevalidate = afterOwnWrite;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, {
    list: href("/admin/contact"),
    done: t("admin:contact.details.saved"),
    failed: t("errors.generic"),
  });
}

export const clientAction = keepDraft;

export default function EditContact({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:contact.details.title")} text={t("admin:contact.details.text")} />
      <PageForm stored={loaderData} reply={actionData} readOnly={!useCanEdit()}>
        <ContactFields />
      </PageForm>
    </>
  );
}

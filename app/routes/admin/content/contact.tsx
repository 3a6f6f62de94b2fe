import type { ReactNode } from "react";
import { ContactFields } from "~/features/content/contact/contact-fields";
import { contactForm } from "~/features/content/contact/schema.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { contactSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { afterOwnWrite } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { keepDraft } from "~/ui/forms/keep-draft";
import { PageForm } from "~/ui/forms/page-form";
import type { Route } from "./+types/contact";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, contactForm(), contactSetting);
}

export const shouldRevalidate = afterOwnWrite;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, contactForm(), {
    failure: t("errors.generic"),
    reload: () => loader(args),
    async save(contact, version) {
      await contactSetting.update(app, actor, version, contact);
      return redirectToList(args, "/admin/contact", success(t("admin:contact.details.saved")));
    },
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

import type { ReactNode } from "react";
import { homeContent, homeContentForm } from "~/features/content/homepage/content.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { TextAreaField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { SeoFields } from "~/ui/forms/seo-fields";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, homeContentForm(), homeContent);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, homeContentForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(content, version) {
      await homeContent.update(app, actor, version, content);
      return redirectToList(args, "/admin/homepage", success(t("admin:homepage.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditHomepage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:homepage.contentTitle")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            name="hero_title"
            label={t("admin:homepage.fields.hero_title")}
            hint={t("admin:homepage.heroHint")}
            className="sm:col-span-2"
          />
          <TextAreaField
            name="hero_subtitle"
            label={t("admin:homepage.fields.hero_subtitle")}
            rows={2}
            className="sm:col-span-2"
          />
          <TextField name="hero_cta_text" label={t("admin:homepage.fields.hero_cta_text")} />
          <TextField
            name="hero_cta_link"
            label={t("admin:homepage.fields.hero_cta_link")}
            inputMode="url"
            autoCapitalize="none"
            hint={t("admin:homepage.linkHint")}
          />
        </div>
        <SeoFields />
      </DialogForm>
    </RouteDialog>
  );
}

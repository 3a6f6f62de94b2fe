import type { ReactNode } from "react";
import { aboutForm, blogSetting } from "~/features/content/blog/about.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/about";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, aboutForm(), blogSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, aboutForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(texts, version) {
      await blogSetting.update(app, actor, version, texts);
      return redirectToList(args, "/admin/blog", success(t("admin:blog.about.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditBlogAbout({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("site:blog.about")} size="small">
      <DialogForm stored={loaderData} reply={actionData}>
        <TextAreaField
          name="about"
          label={t("admin:blog.about.field")}
          hint={t("admin:blog.about.hint")}
          rows={5}
          required
        />
      </DialogForm>
    </RouteDialog>
  );
}

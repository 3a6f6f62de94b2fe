import type { ReactNode } from "react";
import { LinksFields } from "~/features/content/social/links-fields";
import { linksForm, storedLinksForm } from "~/features/content/social/schema.server";
import { updateSocialLinks } from "~/features/content/social/commands.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/links";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedLinksForm(panel(args).app.db.read);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, linksForm(), {
    failure: t("admin:unexpected"),
    reload: () => loader(args),
    async save(edit, version) {
      await updateSocialLinks(app, actor, version, edit);
      return redirectToList(args, "/admin/social", success(t("admin:contact.links.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditLinks({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:contact.links.title")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <LinksFields />
      </DialogForm>
    </RouteDialog>
  );
}

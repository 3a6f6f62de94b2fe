import type { ReactNode } from "react";
import { ChatFields } from "~/features/content/social/chat/chat-fields";
import { chatForm } from "~/features/content/social/chat/schema.server";
import { chatSetting } from "~/features/content/social/chat/settings.server";
import { updateChat } from "~/features/content/social/chat/commands.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/chat";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, chatForm(), chatSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, chatForm(), {
    failure: t("admin:unexpected"),
    reload: () => loader(args),
    async save(edit, version) {
      await updateChat(app, actor, version, edit);
      return redirectToList(args, "/admin/social", success(t("admin:contact.chat.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditChat({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:contact.chat.title")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <ChatFields />
      </DialogForm>
    </RouteDialog>
  );
}

import type { ReactNode } from "react";
import { hasImage, type ItemKind } from "~/features/content/pages/about/about";
import { ItemFields } from "~/features/content/pages/about/about-fields";
import { createItem } from "~/features/content/pages/about/commands.server";
import { itemForm, kindParam } from "~/features/content/pages/about/schema.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export function loader({ params }: Route.LoaderArgs): { kind: ItemKind } {
  return { kind: kindParam(params) };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const kind = kindParam(args.params);
  return submitForm(args, itemForm(kind), {
    failure: t("admin:failed"),
    async save(draft) {
      await createItem(app, actor, kind, draft);
      return redirectToUnfilteredList(args, "/admin/about", success(t("admin:pages.about.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewAboutItem({ loaderData: { kind }, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={kind} title={t(`admin:pages.about.kinds.${kind}.add`)}>
      <DialogForm reply={actionData} hasFiles={hasImage(kind)}>
        <ItemFields kind={kind} />
      </DialogForm>
    </RouteDialog>
  );
}

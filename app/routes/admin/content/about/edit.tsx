import type { ReactNode } from "react";
import { hasImage, type ItemKind } from "~/features/content/pages/about/about";
import { ItemFields } from "~/features/content/pages/about/about-fields";
import { updateItem } from "~/features/content/pages/about/commands.server";
import { findItem } from "~/features/content/pages/about/queries.server";
import { itemForm, kindParam } from "~/features/content/pages/about/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit";

export async function loader(args: Route.LoaderArgs): Promise<StoredForm & { kind: ItemKind }> {
  const item = found(await findItem(panel(args).app.db.read, kindParam(args.params), idParam(args.params)));
  return { ...(await storedForm(panel(args).app.db.read, itemForm(item.kind), item)), kind: item.kind };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const kind = kindParam(args.params);
  const id = idParam(args.params);
  return submitForm(args, itemForm(kind), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(draft, version) {
      await updateItem(app, actor, { kind, id, version }, draft);
      return redirectToList(args, "/admin/about", success(t("admin:pages.about.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditAboutItem({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { kind } = loaderData;
  return (
    <RouteDialog key={params.id} title={t(`admin:pages.about.kinds.${kind}.edit`)}>
      <DialogForm stored={loaderData} reply={actionData} hasFiles={hasImage(kind)}>
        <ItemFields kind={kind} />
      </DialogForm>
    </RouteDialog>
  );
}

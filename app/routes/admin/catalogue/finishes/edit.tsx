import type { ReactNode } from "react";
import { updateFinish } from "~/features/catalogue/finishes/commands.server";
import { FinishFields } from "~/features/catalogue/finishes/finish-fields";
import { findAdminFinish } from "~/features/catalogue/finishes/queries.server";
import { finishForm } from "~/features/catalogue/finishes/schema.server";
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

export async function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  const db = panel(args).app.db.read;
  return storedForm(db, finishForm(), found(await findAdminFinish(db, idParam(args.params))));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, finishForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(draft, version) {
      await updateFinish(app, actor, id, version, draft);
      return redirectToList(args, "/admin/finishes", success(t("admin:finishes.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditFinish({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:finishes.editTitle")} size="small">
      <DialogForm stored={loaderData} reply={actionData}>
        <FinishFields />
      </DialogForm>
    </RouteDialog>
  );
}

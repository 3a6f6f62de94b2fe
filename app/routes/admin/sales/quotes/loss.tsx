import type { ReactNode } from "react";
import { saveLoss } from "~/features/sales/quote-admin/commands.server";
import { LossFields } from "~/features/sales/quote-admin/loss-fields";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { lossForm } from "~/features/sales/quote-admin/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/loss";

export async function loader(args: Route.LoaderArgs): Promise<{ stored: StoredForm }> {
  const { loss, version } = await quoteOfRoute(args);
  if (!loss) throw redirectWithRefusal(args, t("admin:outcomes.loss.notLost"));
  return { stored: await storedForm(panel(args).app.db.read, lossForm(), { ...loss, version }) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, lossForm(), {
    failure: t("admin:failed"),
    reload: async () => (await loader(args)).stored,
    async save(loss, version) {
      await saveLoss(app, actor, id, version, loss);
      return backToQuote(args, t("admin:outcomes.loss.saved"));
    },
  });
}

export const clientAction = keepDraft;

export default function EditLoss({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:outcomes.loss.dialog")} size="small">
      <DialogForm stored={loaderData.stored} reply={actionData}>
        <LossFields />
      </DialogForm>
    </RouteDialog>
  );
}

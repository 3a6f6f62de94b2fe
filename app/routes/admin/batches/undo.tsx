import type { ReactNode } from "react";
import { redirect } from "react-router";
import { batchPath, type Batch } from "~/features/batches/batch";
import { undoBatch } from "~/features/batches/commands.server";
import { findBatch } from "~/features/batches/queries.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, found, idParam, success, toWholeList } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/undo";

export async function loader(args: Route.LoaderArgs): Promise<Batch> {
  const batch = found(await findBatch(panel(args).app.db.read, idParam(args.params)));
  if (batch.undoneAt !== null) throw redirect(batchPath(batch.id));
  return batch;
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:batches.undoFailed"), async () => {
    await undoBatch(app, actor, id);
    return success(t("admin:batches.undone"));
  });
  return toWholeList(args, batchPath(id), toast);
}

export default function UndoBatch({ loaderData: { kind, label } }: Route.ComponentProps): ReactNode {
  const submit = {
    label: t("admin:batches.confirm"),
    pendingLabel: t("admin:batches.undoing"),
    variant: "danger",
  } as const;
  return (
    <RouteDialog title={t("admin:batches.undoTitle")} size="small">
      <DialogForm submit={submit}>
        <p className="font-semibold wrap-anywhere">{t("admin:batches.question", { label })}</p>
        <p>{t(`admin:batches.kinds.${kind}.effect`)}</p>
        <p className="text-sm text-muted">{t("admin:batches.spared")}</p>
      </DialogForm>
    </RouteDialog>
  );
}

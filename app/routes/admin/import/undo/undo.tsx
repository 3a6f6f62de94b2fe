import type { ReactNode } from "react";
import { Form, redirect, useNavigation } from "react-router";
import { batchPath } from "~/features/import/undo/batch";
import { previewUndo, undoBatch } from "~/features/import/undo/commands.server";
import type { UndoPreview } from "~/features/import/undo/preview.server";
import { findBatch, isWhollyUndone } from "~/features/import/undo/queries.server";
import { UndoOutlook } from "~/features/import/undo/undo-outlook";
import { panel } from "~/features/users/guard.server";
import { parseIds } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { saveOnce } from "~/platform/forms/repeats.server";
import {
  failure,
  found,
  idParam,
  success,
  redirectToUnfilteredList,
  warning,
} from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { FormKey } from "~/ui/forms/action-form";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/undo";

export async function loader(args: Route.LoaderArgs): Promise<{ label: string; preview: UndoPreview }> {
  const { app } = panel(args);
  const batch = found(await findBatch(app.db.read, idParam(args.params)));
  if (await isWhollyUndone(app.db.read, batch)) throw redirect(batchPath(batch.id));
  return { label: batch.label, preview: await previewUndo(app, batch.id) };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fields = await readFields(args.request);
  const laterIds = parseIds([textField(fields, "with")]);
  const undo = async (): Promise<Response> => {
    const { remainders } = await undoBatch(app, actor, id, laterIds);
    const total = remainders.reduce((sum, remainder) => sum + remainder.total, 0);
    const toast =
      total > 0
        ? warning(t("admin:batches.someLeft", { total: formatNumber(total) }), t("admin:batches.partlyBadge"))
        : success(t(laterIds.length > 0 ? "admin:batches.allUndone" : "admin:batches.undone"));
    return redirectToUnfilteredList(args, batchPath(remainders[0]?.batchId ?? id), toast);
  };
  try {
    const formKey = textField(fields, "form_key");
    return await (formKey ? saveOnce(JSON.stringify([formKey, id, laterIds]), undo) : undo());
  } catch (error) {
    const { message, title } = explainFailure(error, t("admin:batches.undoFailed"));
    return redirectToUnfilteredList(args, batchPath(id), failure(message, title));
  }
}

export default function UndoBatch({ loaderData: { label, preview } }: Route.ComponentProps): ReactNode {
  const { alone, together } = preview;
  const { formMethod, formData } = useNavigation();
  const isPending = formMethod === "POST";
  const pressed = isPending && (formData?.has("with") ? "together" : "alone");
  const canUndo = alone.isPossible || together !== undefined;
  return (
    <RouteDialog title={t("admin:batches.undoTitle")}>
      <Form method="post" className="flex min-h-0 flex-1 flex-col">
        <FormKey />
        <DialogBody tabIndex={0} className="space-y-5">
          <p className="font-semibold wrap-anywhere">
            {canUndo ? t("admin:batches.question", { label }) : label}
          </p>
          <UndoOutlook {...preview} />
        </DialogBody>
        <DialogFooter closeLabel={canUndo ? undefined : t("close")}>
          {alone.isPossible && (
            <Button
              variant={together ? "secondary" : "danger"}
              className="whitespace-nowrap"
              disabled={isPending}
            >
              {pressed === "alone"
                ? t("admin:batches.undoing")
                : t(together ? "admin:batches.confirmAlone" : "admin:batches.confirm")}
            </Button>
          )}
          {together && (
            <Button
              name="with"
              value={together.batches.map(({ id }) => id).join()}
              variant="danger"
              className="whitespace-nowrap"
              disabled={isPending}
            >
              {pressed === "together" ? t("admin:batches.undoing") : t("admin:batches.confirmTogether")}
            </Button>
          )}
        </DialogFooter>
      </Form>
    </RouteDialog>
  );
}

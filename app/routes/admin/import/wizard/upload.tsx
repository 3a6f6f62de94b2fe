import type { ReactNode } from "react";
import { data } from "react-router";
import { SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import type { ListedBatch } from "~/features/import/undo/batch";
import { BatchList } from "~/features/import/undo/batch-list";
import { listBatches } from "~/features/import/undo/queries.server";
import { uploadSheet } from "~/features/import/wizard/commands.server";
import { OpenImports } from "~/features/import/wizard/open-imports";
import { listOpenImports, type OpenImport } from "~/features/import/wizard/queries.server";
import { showImport } from "~/features/import/wizard/replies.server";
import { mayOpen } from "~/features/import/wizard/store.server";
import { UploadCard } from "~/features/import/wizard/upload-card";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { canEdit, seesCost } from "~/features/users/user";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { withUploads } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import type { Reply } from "~/platform/replies.server";
import { Callout } from "~/ui/panel/callout";
import type { Route } from "./+types/upload";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ open: OpenImport[]; batches: ListedBatch[] }> {
  const { app, session } = panel(args);
  return {
    open: canEdit(session.user)
      ? (await listOpenImports(app)).filter((upload) => mayOpen(upload, session.user))
      : [],
    batches: await listBatches(app.db.read, "import"),
  };
}

export function action(args: Route.ActionArgs): Promise<Response | Reply<{ error: string }>> {
  const { app, session } = panel(args);
  const limits = { maxFiles: 1, maxBytes: SHEET_LIMITS.bytes };
  return withUploads(app, args.request, limits, async ({ files: [file], writeError }) => {
    const refuse = (error: unknown): Reply<{ error: string }> => {
      const { message, status } = explainFailure(error, t("admin:imports.trouble.failed"));
      return data({ error: message }, status);
    };
    if (writeError || !file) return refuse(writeError ?? new Refusal(t("admin:imports.upload.noFile")));
    return uploadSheet(app, file, seesCost(session.user)).then(({ id, run }) => showImport(id, run), refuse);
  });
}

export default function Import({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const mayImport = useCanEdit();
  return (
    <>
      <ScreenHeader title={t("admin:imports.title")} text={t("admin:imports.text")} />
      <div className="space-y-4">
        {actionData && <Callout tone="error" title={actionData.error} />}
        {mayImport ? <UploadCard /> : <Callout tone="info" title={t("admin:imports.viewer")} />}
        <OpenImports imports={loaderData.open} />
        <BatchList batches={loaderData.batches} />
      </div>
    </>
  );
}

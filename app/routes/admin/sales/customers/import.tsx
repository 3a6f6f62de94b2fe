import type { ReactNode } from "react";
import { data, Form, useNavigation } from "react-router";
import { SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { MAX_SHEET_MEGABYTES } from "~/features/sales/customer-sheet/columns";
import {
  importCustomers,
  MAX_SHEET_BYTES,
  previewCustomers,
  type Preview,
} from "~/features/sales/customer-sheet/commands.server";
import { SheetPreview } from "~/features/sales/customer-sheet/sheet-report";
import { panel, requireEditor } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { textField, withUploads } from "~/platform/forms/body.server";
import { redirectToUnfilteredList, success, type Reply } from "~/platform/replies.server";
import { Button, ButtonLink } from "~/ui/button";
import { SheetUpload } from "~/ui/forms/sheet-upload";
import { Callout } from "~/ui/panel/callout";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/import";

const TIPS = ["columns", "contacts", "matching", "keeping"] as const;

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

/** The router runs a route's middleware for a data request only if there is a loader. */
export function loader(): null {
  return null;
}

export function action(
  args: Route.ActionArgs,
): Promise<Response | Reply<{ preview?: Preview; problem?: string }>> {
  const { app, actor } = panel(args);
  return withUploads(app, args.request, { maxFiles: 1, maxBytes: MAX_SHEET_BYTES }, async (body) => {
    const upload = textField(body.fields, "upload");
    try {
      if (!upload) return data({ preview: await previewCustomers(app, actor, body) });
      const { isDone, report } = await importCustomers(
        app,
        actor,
        upload,
        textField(body.fields, "fingerprint"),
      );
      if (!isDone)
        return data({ preview: { upload, report }, problem: t("admin:customers.sheet.changed") }, 409);
      const { created, updated } = report.lists;
      const totals = { created: formatNumber(created.total), updated: formatNumber(updated.total) };
      return redirectToUnfilteredList(
        args,
        "/admin/customers",
        success(t("admin:customers.sheet.done", totals)),
      );
    } catch (error) {
      const { status, message } = explainFailure(error, t("admin:failed"));
      return data({ problem: message }, status);
    }
  });
}

export default function ImportCustomers({ actionData }: Route.ComponentProps): ReactNode {
  const { preview, problem } = actionData ?? {};
  return (
    <div className="max-w-3xl">
      <UpLink to={href("/admin/customers")} label={t("admin:nav.customers")} />
      <ScreenHeader title={t("admin:customers.sheet.title")} text={t("admin:customers.sheet.text")} />
      <div className="space-y-4">
        {problem && (
          <Callout tone="error" title={t("error")}>
            <p>{problem}</p>
          </Callout>
        )}
        {preview ? <Confirmation {...preview} /> : <UploadForm />}
      </div>
    </div>
  );
}

function UploadForm(): ReactNode {
  const isSending = useNavigation().formMethod === "POST";
  const limits = { megabytes: MAX_SHEET_MEGABYTES, rows: formatNumber(SHEET_LIMITS.rows) };
  return (
    <Form method="post" encType="multipart/form-data" className="card p-4 sm:p-6">
      <SheetUpload limits={t("admin:customers.sheet.limits", limits)} isSending={isSending} />
      <ul className="mt-5 list-disc space-y-2 pl-5 text-sm text-muted">
        {TIPS.map((tip) => (
          <li key={tip}>{t(`admin:customers.sheet.tips.${tip}`)}</li>
        ))}
      </ul>
    </Form>
  );
}

function Confirmation({ upload, report }: Preview): ReactNode {
  const isSending = useNavigation().formMethod === "POST";
  const hasWork = report.lists.created.total + report.lists.updated.total > 0;
  return (
    <Form method="post" className="card">
      <input type="hidden" name="upload" value={upload} />
      <input type="hidden" name="fingerprint" value={report.fingerprint} />
      <div className="p-4 sm:p-6">
        <h2 className="mb-2 font-semibold">
          {t(`admin:customers.sheet.${hasWork ? "preview" : "nothing"}`)}
        </h2>
        <SheetPreview report={report} />
      </div>
      <div className="sticky bottom-0 flex flex-wrap justify-end gap-2 rounded-b-xl border-t bg-surface px-4 py-3 max-sm:*:grow max-sm:*:px-3 sm:px-6">
        <ButtonLink to={href("/admin/customers/import")} variant="secondary">
          {t("admin:customers.sheet.other")}
        </ButtonLink>
        {hasWork && (
          <Button disabled={isSending}>{t(isSending ? "saving" : "admin:customers.sheet.import")}</Button>
        )}
      </div>
    </Form>
  );
}

import { useState, type ReactNode } from "react";
import { data, Form, useNavigation } from "react-router";
import { addAttachments } from "~/features/sales/attachments/commands.server";
import { FilePicker } from "~/features/sales/attachments/file-picker";
import { UPLOAD_LIMITS } from "~/features/sales/attachments/receive.server";
import { backToQuote } from "~/features/sales/quote-admin/requests.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { withUploads } from "~/platform/forms/body.server";
import { idParam, type Reply } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/add";

interface Refused {
  problems: string[];
  isShown: boolean;
  /** The good files were attached, and must not be sent again. */
  hasAdded: boolean;
  at: number;
}

const NONE: File[] = [];

export function action(args: Route.ActionArgs): Promise<Response | Reply<Refused>> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return withUploads(app, args.request, UPLOAD_LIMITS, async (body) => {
    const isShown = body.fields.has("shown");
    const refuse = (problems: string[], status: number): Reply<Refused> =>
      data({ problems, isShown, hasAdded: status === 200, at: app.now() }, status);
    try {
      const { uploads, problems } = await addAttachments(app, actor, id, body, isShown);
      const total = uploads.length;
      if (total === 0) return refuse(problems.length > 0 ? problems : [t("admin:attachments.noFiles")], 400);
      if (problems.length > 0) return refuse([t("admin:attachments.someAdded", { total }), ...problems], 200);
      return backToQuote(args, t("admin:attachments.added", { total }));
    } catch (error) {
      const { message, status } = explainFailure(error, t("admin:failed"));
      return refuse([message], status);
    }
  });
}

export default function AddFiles({ actionData: reply }: Route.ComponentProps): ReactNode {
  const [chosen, setChosen] = useState<{ files: File[]; after?: number }>({ files: [] });
  const files = reply?.hasAdded && reply.at !== chosen.after ? NONE : chosen.files;
  const isPending = useNavigation().formMethod === "POST";
  return (
    <RouteDialog title={t("admin:attachments.add")} size="small">
      <Form
        method="post"
        encType="multipart/form-data"
        preventScrollReset
        className="flex min-h-0 flex-1 flex-col"
      >
        <DialogBody className="space-y-4">
          <FilePicker
            key={reply?.at}
            files={files}
            onChange={(next) => setChosen({ files: next, after: reply?.at })}
            problems={reply?.problems}
          />
          <div>
            <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm">
              <input type="checkbox" name="shown" defaultChecked={reply?.isShown ?? true} />
              {t("admin:attachments.showToBuyer")}
            </label>
            <p className="text-caption text-muted">{t("admin:attachments.showHint")}</p>
          </div>
        </DialogBody>
        <DialogFooter>
          <Button disabled={isPending}>
            {t(isPending ? "admin:attachments.uploading" : "admin:attachments.upload")}
          </Button>
        </DialogFooter>
      </Form>
    </RouteDialog>
  );
}

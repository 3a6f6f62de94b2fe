import type { ReactNode } from "react";
import { Form, redirect } from "react-router";
import { columnTitle } from "~/features/import/spreadsheet/columns";
import {
  applyImport,
  discardImport,
  previewImport,
  uploadAgain,
} from "~/features/import/wizard/commands.server";
import { ProgressCard } from "~/features/import/wizard/progress-card";
import { findImport, type ImportState } from "~/features/import/wizard/queries.server";
import { showImport } from "~/features/import/wizard/replies.server";
import { ImportResult } from "~/features/import/wizard/result";
import { LISTS } from "~/features/import/wizard/review";
import { ReviewForm } from "~/features/import/wizard/review-form";
import { parseChoices, parseConfirmed, ROLES } from "~/features/import/wizard/schema.server";
import { findUpload, mayOpen } from "~/features/import/wizard/store.server";
import { UploadCard } from "~/features/import/wizard/upload-card";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel, requireEditor } from "~/features/users/guard.server";
import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { failure, redirectBack, redirectToUnfilteredList } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import type { SelectOption } from "~/ui/select";
import type { Route } from "./+types/review";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ current: ImportState; columnOptions: SelectOption[] }> {
  const query = args.url.searchParams;
  const wanted = { list: oneOf(LISTS, query.get("list")), page: requestedPage(query) };
  const { app, session } = panel(args);
  const current = await findImport(app, args.params.id, wanted);
  if (!current) throw leave(args, "gone");
  if (!mayOpen(current, session.user)) throw leave(args, "adminsOwn");
  const roles = ROLES.filter(
    (role) => role !== "specifications" && (current.withCosts || role !== "costKurus"),
  );
  return { current, columnOptions: roles.map((value) => ({ value, label: columnTitle(value) })) };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor, session } = panel(args);
  const fields = await readFields(args.request);
  const upload = await findUpload(app, args.params.id);
  if (!upload) return leave(args, "gone");
  if (!mayOpen(upload, session.user)) return leave(args, "adminsOwn");
  const intent = textField(fields, "intent");
  const choices = parseChoices(fields);
  try {
    if (intent === "discard") {
      await discardImport(app, upload);
      return redirect(href("/admin/import"), 303);
    }
    if (intent === "again") {
      const again = await uploadAgain(app, upload);
      return await showImport(again.id, again.run);
    }
    const run =
      intent === "apply"
        ? await applyImport(app, actor, upload, choices, parseConfirmed(fields))
        : await previewImport(app, upload, choices);
    return await showImport(upload.id, run);
  } catch (error) {
    const { message } = explainFailure(error, t("admin:imports.trouble.failed"));
    return redirectBack(args, args.url.pathname, { toast: failure(message) });
  }
}

function leave(args: Route.LoaderArgs | Route.ActionArgs, cause: "gone" | "adminsOwn"): Response {
  return redirectToUnfilteredList(args, href("/admin/import"), failure(t(`admin:imports.trouble.${cause}`)));
}

export default function ImportReview({
  loaderData: { current, columnOptions },
}: Route.ComponentProps): ReactNode {
  const isOpen = current.state === "review" || current.state === "unread";
  return (
    <>
      <ScreenHeader
        title={t(current.state === "review" ? "admin:imports.reviewTitle" : "admin:imports.title")}
        text={current.fileName}
      >
        {isOpen && (
          <Form method="post">
            <Button name="intent" value="discard" variant="secondary">
              {t("admin:imports.discard")}
            </Button>
          </Form>
        )}
      </ScreenHeader>
      {isOpen && current.trouble && (
        <div className="mb-4">
          <Callout tone="error" title={current.trouble} />
        </div>
      )}
      {current.state === "running" && <ProgressCard step={current.step} progress={current.progress} />}
      {current.state === "unread" && <UploadCard />}
      {current.state === "review" && (
        <ReviewForm review={current.review} page={current.page} columnOptions={columnOptions} />
      )}
      {current.state === "done" && <ImportResult {...current} />}
    </>
  );
}

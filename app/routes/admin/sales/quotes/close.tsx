import type { ReactNode } from "react";
import { closeQuote } from "~/features/sales/quote-admin/commands.server";
import { canClose } from "~/features/sales/quote-admin/quote-rules";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import { Replies } from "~/features/sales/quote-admin/replies";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { confirmationForm } from "~/features/sales/quote-admin/schema.server";
import type { Reply } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/close";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ version: number; subject: "offer" | "request"; replies: Reply[] }> {
  const { status, version, sent } = await quoteOfRoute(args);
  if (!canClose(status)) throw redirectWithRefusal(args, t("admin:quotes.close.settled"));
  return { version, subject: sent.length > 0 ? "offer" : "request", replies: sent.at(-1)?.replies ?? [] };
}

export const shouldRevalidate = whenStale;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, confirmationForm(), {
    failure: t("admin:failed"),
    async save({ version }) {
      const { label: number } = await closeQuote(app, actor, id, version);
      return backToQuote(args, t(`admin:quotes.close.${number ? "offer" : "request"}.done`));
    },
  });
}

export const clientAction = keepDraft;

export default function CloseQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { version, subject, replies } = loaderData;
  const title = t(`admin:quotes.close.${subject}.title`);
  return (
    <RouteDialog title={title} size="small">
      <DialogForm reply={actionData} submit={{ label: title }}>
        <input type="hidden" name="version" value={version} />
        <p>{t(`admin:quotes.close.${subject}.text`)}</p>
        <Replies replies={replies} />
      </DialogForm>
    </RouteDialog>
  );
}

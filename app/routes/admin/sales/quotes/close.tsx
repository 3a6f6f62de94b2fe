import type { ReactNode } from "react";
import { closeQuote } from "~/features/sales/quote-admin/commands.server";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import { LossFields } from "~/features/sales/quote-admin/loss-fields";
import { canClose } from "~/features/sales/quote-admin/quote-rules";
import { Replies } from "~/features/sales/quote-admin/replies";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { closeForm } from "~/features/sales/quote-admin/schema.server";
import type { Loss } from "~/features/sales/quotes/loss";
import type { Reply } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/close";

export async function loader(args: Route.LoaderArgs): Promise<{
  version: number;
  subject: "amendment" | "offer" | "request";
  replies: Reply[];
  loss: Loss | null;
}> {
  const quote = await quoteOfRoute(args);
  const { version, sent, order, loss } = quote;
  if (!canClose(quote)) throw redirectWithRefusal(args, t("admin:quotes.close.settled"));
  return {
    version,
    loss,
    subject: order ? "amendment" : sent.length > 0 ? "offer" : "request",
    replies: sent.at(-1)?.replies ?? [],
  };
}

export const shouldRevalidate = whenStale;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, closeForm(), {
    failure: t("admin:failed"),
    async save({ version, loss }) {
      const done = await closeQuote(app, actor, id, version, loss);
      const subject =
        done.action === "quotes.amendmentWithdrawn" ? "amendment" : done.label ? "offer" : "request";
      return backToQuote(args, t(`admin:quotes.close.${subject}.done`));
    },
  });
}

export const clientAction = keepDraft;

export default function CloseQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { version, subject, replies, loss } = loaderData;
  const title = t(`admin:quotes.close.${subject}.title`);
  return (
    <RouteDialog title={title} size="small">
      <DialogForm
        defaults={{ lost_reason: loss?.lostReason ?? "", lost_note: loss?.lostNote ?? "" }}
        reply={actionData}
        submit={{ label: title }}
      >
        <input type="hidden" name="version" value={version} />
        <p>{t(`admin:quotes.close.${subject}.text`)}</p>
        <Replies replies={replies} />
        {subject === "offer" && <LossFields />}
      </DialogForm>
    </RouteDialog>
  );
}

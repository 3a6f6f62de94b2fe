import type { ReactNode } from "react";
import type { ShouldRevalidateFunctionArgs } from "react-router";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import type { Repricing } from "~/features/sales/quote-admin/offers.server";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { sendForm } from "~/features/sales/quote-admin/schema.server";
import { SendDialog } from "~/features/sales/quote-admin/send-dialog";
import { previewSending, sendQuote, type SendingPreview } from "~/features/sales/quote-admin/sending.server";
import { panel } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/send";

function pricesOf(url: URL): Repricing {
  return url.searchParams.get("prices") === "catalogue" ? "catalogue" : "kept";
}

export async function loader(args: Route.LoaderArgs): Promise<SendingPreview> {
  const { app, session } = panel(args);
  const preview = await previewSending(app, await quoteOfRoute(args), pricesOf(args.url), session.user.id);
  if (!preview) throw redirectWithRefusal(args, t("admin:quotes.send.nothing"));
  return preview;
}

export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return whenStale(args) || pricesOf(args.currentUrl) !== pricesOf(args.nextUrl);
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, sendForm(pricesOf(args.url), dayOf(app.now())), {
    failure: t("admin:failed"),
    async save(order) {
      const { label: number } = await sendQuote(app, actor, id, order);
      return backToQuote(args, t(`admin:quotes.send.${order.mailTo ? "doneByMail" : "done"}`, { number }));
    },
  });
}

export const clientAction = keepDraft;

export default function SendQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <SendDialog preview={loaderData} reply={actionData} />;
}

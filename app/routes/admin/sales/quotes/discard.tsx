import { isDeepStrictEqual } from "node:util";
import type { ReactNode } from "react";
import { discardDraft } from "~/features/sales/quote-admin/commands.server";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import { canDiscard } from "~/features/sales/quote-admin/quote-rules";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { confirmationForm } from "~/features/sales/quote-admin/schema.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/discard";

export async function loader(args: Route.LoaderArgs): Promise<{ version: number; changesCustomer: boolean }> {
  const quote = await quoteOfRoute(args);
  if (!canDiscard(quote)) throw redirectWithRefusal(args, t("admin:quotes.discard.none"));
  const former = quote.draft?.formerCustomer;
  return {
    version: quote.version,
    changesCustomer: Boolean(former) && !isDeepStrictEqual(former, quote.customer),
  };
}

export const shouldRevalidate = whenStale;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, confirmationForm(), {
    failure: t("admin:failed"),
    async save({ version }) {
      await discardDraft(app, actor, id, version);
      return backToQuote(args, t("admin:quotes.discard.done"));
    },
  });
}

export const clientAction = keepDraft;

export default function DiscardDraft({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:quotes.discard.title")}
      question={t("admin:quotes.discard.question")}
      reply={actionData}
    >
      <input type="hidden" name="version" value={loaderData.version} />
      {loaderData.changesCustomer && <p>{t("admin:quotes.discard.customer")}</p>}
    </ConfirmDelete>
  );
}

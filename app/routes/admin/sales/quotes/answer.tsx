import type { ReactNode } from "react";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import { ReasonField } from "~/features/sales/quote-admin/loss-fields";
import { PickFields } from "~/features/sales/quote-admin/pick-fields";
import { awaitsAnswer } from "~/features/sales/quote-admin/quote-rules";
import { Replies } from "~/features/sales/quote-admin/replies";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { answerForm } from "~/features/sales/quote-admin/schema.server";
import { noteAnswer } from "~/features/sales/quote-admin/sending.server";
import { hasOptions } from "~/features/sales/quotes/options";
import { lastPicks, type Offer, type Reply } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { SelectField, TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import { useMoney } from "~/ui/use-money";
import type { Route } from "./+types/answer";

interface Answering {
  version: number;
  revision: number;
  totalKurus: number;
  replies: Reply[];
  hasDraft: boolean;
  isAmendment: boolean;
  /** Only if it leaves the buyer a choice. */
  offer: Offer | null;
}

export async function loader(args: Route.LoaderArgs): Promise<Answering> {
  const quote = await quoteOfRoute(args);
  const last = quote.sent.at(-1);
  if (!last || !awaitsAnswer(quote)) throw redirectWithRefusal(args, t("admin:quotes.answer.none"));
  return {
    version: quote.version,
    revision: last.revision,
    totalKurus: totalsOf(last.lines, last.discount).totalKurus,
    replies: last.replies,
    hasDraft: quote.draft !== null,
    isAmendment: quote.order !== null,
    offer: hasOptions(last.lines) ? last : null,
  };
}

export const shouldRevalidate = whenStale;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, answerForm(), {
    failure: t("admin:failed"),
    async save(answer) {
      await noteAnswer(app, actor, id, answer);
      return backToQuote(args, t("admin:quotes.answer.done"));
    },
  });
}

export const clientAction = keepDraft;

export default function RecordAnswer({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const money = useMoney();
  const { version, revision, totalKurus, replies, hasDraft, isAmendment, offer } = loaderData;
  return (
    <RouteDialog title={t("admin:quotes.answer.title")} size="small">
      <DialogForm defaults={{ picks: lastPicks({ replies }).map(String) }} reply={actionData}>
        <input type="hidden" name="version" value={version} />
        <p className="text-sm">
          {t("admin:quotes.answer.text", { revision, total: money(totalKurus) })}{" "}
          {isAmendment && `${t("admin:outcomes.amendment.declining")} `}
          {hasDraft && <strong className="font-semibold">{t("admin:quotes.answer.dropsDraft")}</strong>}
        </p>
        <Replies replies={replies} />
        <SelectField
          name="answer"
          label={t("admin:quotes.answer.label")}
          required
          options={[
            { value: "", label: t("admin:quotes.answer.choose") },
            { value: "accepted", label: t("admin:quotes.details.answers.accepted") },
            { value: "declined", label: t("admin:quotes.details.answers.declined") },
          ]}
        />
        {offer && <PickFields offer={offer} />}
        {!isAmendment && <ReasonField name="reason" label={t("admin:outcomes.loss.ifDeclined")} />}
        <TextAreaField
          name="note"
          rows={3}
          label={t("admin:quotes.answer.note")}
          hint={t("admin:quotes.answer.noteHint")}
        />
      </DialogForm>
    </RouteDialog>
  );
}

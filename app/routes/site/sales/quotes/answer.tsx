import type { ReactNode } from "react";
import { data, useOutletContext } from "react-router";
import { AnswerDialog } from "~/features/sales/quote-document/answer-dialog";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { ANSWER_OF, STEPS, type Step } from "~/features/sales/quote-document/offer-state";
import type { OfferView } from "~/features/sales/quote-document/queries.server";
import { answerForm } from "~/features/sales/quote-document/schema.server";
import { quotePath } from "~/features/sales/quotes/quote";
import { oneOf } from "~/lib/collections";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readFields } from "~/platform/forms/body.server";
import { replyHeaders, submitVisitorForm, type VisitorOutcome } from "~/platform/forms/visitor-form.server";
import { found, success, redirectToUnfilteredList } from "~/platform/replies.server";
import { keepText } from "~/ui/visitor-form/keep-text";
import type { Route } from "./+types/answer";

export function loader({ params }: Route.LoaderArgs): { step: Step } {
  return { step: found(oneOf(STEPS, params.step)) };
}

export async function action(args: Route.ActionArgs): Promise<VisitorOutcome> {
  const { request, context, params } = args;
  if (request.method !== "POST") throw data(null, 405);
  const step = found(oneOf(STEPS, params.step));
  const answer = ANSWER_OF[step];
  return submitVisitorForm(args, await readFields(request), answerForm(step), async (fields) => {
    await answerQuote(context.get(appContext), params.token, { ...fields, answer });
    const toast = success(t(`paper:answer.${answer}`), t("paper:answer.received"));
    return redirectToUnfilteredList(args, quotePath(params.token), toast);
  });
}

export const clientAction = keepText;
export const headers = replyHeaders;

export default function Answer({ loaderData: { step } }: Route.ComponentProps): ReactNode {
  return <AnswerDialog view={useOutletContext<OfferView>()} step={step} />;
}

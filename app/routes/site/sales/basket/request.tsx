import type { ReactNode } from "react";
import { redirect, replace, type ShouldRevalidateFunctionArgs } from "react-router";
import { type BasketLine } from "~/features/sales/basket/basket";
import { EmptyBasket, SummaryCard, TWO_COLUMNS } from "~/features/sales/basket/layout";
import { LineList } from "~/features/sales/basket/line-list";
import { readBasket } from "~/features/sales/basket/queries.server";
import {
  forgetRequestDraft,
  keepRequestDraft,
  requestDraftOf,
} from "~/features/sales/basket/request-drafts.server";
import { BackToBasket, RequestForm } from "~/features/sales/basket/request-form";
import { requestQuote } from "~/features/sales/basket/request.server";
import { requestForm } from "~/features/sales/basket/schema.server";
import { TotalsList } from "~/features/sales/basket/totals-list";
import { quotePath } from "~/features/sales/quotes/quote";
import { PageMeta } from "~/features/content/seo/page-meta";
import { Page, PageTitle } from "~/features/content/layout/page";
import { dayOf } from "~/lib/dates";
import { typedValues, type Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { readFields } from "~/platform/forms/body.server";
import { replyHeaders, submitVisitorForm, type VisitorOutcome } from "~/platform/forms/visitor-form.server";
import { sealWording, shownWording } from "~/platform/forms/wording.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { success } from "~/platform/replies.server";
import { keepText } from "~/ui/visitor-form/keep-text";
import type { Route } from "./+types/request";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({ request, context }: Route.LoaderArgs): Promise<{
  lines: BasketLine[];
  notice: Wording;
  today: string;
  draft: Record<string, string>;
}> {
  const app = context.get(appContext);
  const { basketToken } = readCookies(request);
  return {
    lines: await readBasket(app, basketToken),
    draft: requestDraftOf(basketToken),
    notice: sealWording(app, t("site:basket.request.notice")),
    today: dayOf(app.now()),
  };
}

export async function action(args: Route.ActionArgs): Promise<VisitorOutcome> {
  const app = args.context.get(appContext);
  const fields = await readFields(args.request);
  const { basketToken } = readCookies(args.request);
  const typed = typedValues(fields);
  if (fields.has("back")) {
    await keepRequestDraft(app, basketToken, typed);
    return redirect(href("/quote"), 303);
  }
  return submitVisitorForm(args, fields, requestForm(app.now()), async (draft, sender) => {
    const consentText = shownWording(app, fields) ?? t("site:basket.request.notice");
    const token = await requestQuote(app, basketToken, { ...draft, consentText, shown: typed.shown }, sender);
    forgetRequestDraft(basketToken);
    const toast = success(t("site:inbox.willReply"), t("site:basket.request.sent"));
    return replace(quotePath(token), { status: 303, headers: cookieHeaders(args.url, { toast }) });
  });
}

export const clientAction = keepText;
export const headers = replyHeaders;

// A 409 says that the basket is not what the page shows.
export function shouldRevalidate({
  actionStatus,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return actionStatus === 409 || defaultShouldRevalidate;
}

export default function RequestQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { lines } = loaderData;
  const title = t("site:basket.request.title");
  return (
    <Page name={title} trail={[{ label: t("site:basket.title"), to: href("/quote") }]}>
      <PageMeta title={title} noindex />
      <PageTitle>{title}</PageTitle>
      {lines.length === 0 && !actionData ? (
        <EmptyBasket />
      ) : (
        <>
          <p className="mt-2 text-muted max-lg:text-sm">{t("site:basket.request.intro")}</p>
          <div className={TWO_COLUMNS}>
            <RequestForm {...loaderData} />
            <SummaryCard>
              <div className="lg:-mt-4 lg:max-h-[50dvh] lg:overflow-y-auto">
                <LineList lines={lines} photoClassName="w-16" />
              </div>
              <TotalsList lines={lines} />
              <BackToBasket />
            </SummaryCard>
          </div>
        </>
      )}
    </Page>
  );
}

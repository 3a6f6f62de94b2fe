import "~/locales/area-texts.client";
import type { ReactNode } from "react";
import { data, redirect, replace, type ShouldRevalidateFunctionArgs } from "react-router";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { FILES_FIELD } from "~/features/sales/attachments/attachment";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import {
  heldFiles,
  releaseFiles,
  withRequestFiles,
  type HeldFiles,
  type RequestFiles,
} from "~/features/sales/attachments/request-files.server";
import type { Contents } from "~/features/sales/basket/basket";
import { EmptyBasket, SummaryCard, TWO_COLUMNS } from "~/features/sales/basket/layout";
import { LineList } from "~/features/sales/basket/line-list";
import { findBasket, readContents } from "~/features/sales/basket/queries.server";
import { visitorOf } from "~/features/sales/basket/replies.server";
import {
  forgetRequestDraft,
  keepRequestDraft,
  requestDraftOf,
} from "~/features/sales/basket/request-drafts.server";
import { BackToBasket, RequestForm } from "~/features/sales/basket/request-form";
import { requestQuote } from "~/features/sales/basket/request.server";
import { requestForm } from "~/features/sales/basket/schema.server";
import { shownLines } from "~/features/sales/basket/shown-lines.server";
import { TotalsList } from "~/features/sales/basket/totals-list";
import { quotePath } from "~/features/sales/quotes/quote";
import { dayOf } from "~/lib/dates";
import { typedValues, type Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { replyHeaders, submitVisitorForm, type VisitorOutcome } from "~/platform/forms/visitor-form.server";
import { sealWording, shownWording } from "~/platform/forms/wording.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { success, warning } from "~/platform/replies.server";
import { keepText } from "~/ui/visitor-form/keep-text";
import type { Route } from "./+types/request";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({ request, context }: Route.LoaderArgs): Promise<
  Contents & {
    shown: string;
    notice: Wording;
    today: string;
    draft: Record<string, string>;
    held: HeldFiles;
  }
> {
  const app = context.get(appContext);
  const { basketToken } = readCookies(request);
  const { lines, areas } = await readContents(app, basketToken);
  return {
    lines,
    areas,
    shown: shownLines(lines),
    draft: requestDraftOf(basketToken),
    held: await heldFiles(app, basketToken),
    notice: sealWording(app, t("site:basket.request.notice")),
    today: dayOf(app.now()),
  };
}

export async function action(args: Route.ActionArgs): Promise<VisitorOutcome> {
  const app = args.context.get(appContext);
  const { token, network } = visitorOf(args);
  const hasBasket = (await findBasket(app.db.read, "own", token)) !== undefined;
  return withRequestFiles(
    app,
    args.request,
    { token: hasBasket ? token : null, network },
    async (fields, files) => {
      const outcome = await send(args, fields, files);
      if (!(outcome instanceof Response) && files.problems.length > 0)
        outcome.data.errors[FILES_FIELD] = files.problems.join("\n");
      return outcome;
    },
  );
}

async function send(args: Route.ActionArgs, fields: FormData, files: RequestFiles): Promise<VisitorOutcome> {
  const app = args.context.get(appContext);
  const { basketToken } = readCookies(args.request);
  const typed = typedValues(fields);
  if (fields.has("back")) {
    await keepRequestDraft(app, basketToken, typed);
    if (files.problems.length === 0) return redirect(href("/quote"), 303);
    return data({ form: typed.form ?? "", values: typed, errors: { "": t("attachments:notSent") } }, 400);
  }
  return submitVisitorForm(args, fields, requestForm(app.now()), async (draft, sender) => {
    const consentText = shownWording(app, fields) ?? t("site:basket.request.notice");
    const token = await requestQuote(
      app,
      basketToken,
      { ...draft, consentText, shown: typed.shown },
      sender,
      files,
    );
    forgetRequestDraft(basketToken);
    await releaseFiles(app, basketToken, files);
    const toast = (await listAttachments(app.db.read, { token })).some(({ isLeftOut }) => isLeftOut)
      ? warning(t("attachments:leftOut"), t("attachments:leftOutTitle"))
      : success(t("site:inbox.willReply"), t("site:basket.request.sent"));
    return replace(quotePath(token), { status: 303, headers: cookieHeaders(args.url, { toast }) });
  });
}

export const clientAction = keepText;
export const headers = replyHeaders;

// After a refusal the server holds the files, and the basket may have changed. 503 is a lost connection.
export function shouldRevalidate({
  actionStatus,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return (actionStatus !== undefined && actionStatus !== 503) || defaultShouldRevalidate;
}

export default function RequestQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { lines, areas } = loaderData;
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
              <div className="lg:-mt-4">
                <LineList lines={lines} areas={areas} photoClassName="w-16" />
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

import "~/locales/area-texts.client";
import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { data, Form, redirect } from "react-router";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta, useOrigin } from "~/features/content/seo/page-meta";
import { onOffer, sharedPath, type Contents } from "~/features/sales/basket/basket";
import { copyShared } from "~/features/sales/basket/commands.server";
import { SummaryCard, TWO_COLUMNS } from "~/features/sales/basket/layout";
import { LineList } from "~/features/sales/basket/line-list";
import { QuantitySummary } from "~/features/sales/basket/quantity-summary";
import { readShared } from "~/features/sales/basket/queries.server";
import { cookiesAfter, visitorOf } from "~/features/sales/basket/replies.server";
import { ShareCard } from "~/features/sales/basket/share-card";
import { TotalsList } from "~/features/sales/basket/totals-list";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { redirectBack, type Reply } from "~/platform/replies.server";
import { Button, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/shared";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({
  request,
  context,
  params,
}: Route.LoaderArgs): Promise<Reply<(Contents & { isOwn: boolean }) | null>> {
  const shared = await readShared(context.get(appContext), params.token, readCookies(request).basketToken);
  return data(shared, shared ? 200 : 404);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const cookies = await cookiesAfter(
    copyShared(args.context.get(appContext), visitorOf(args), args.params.token),
  );
  if (!cookies.basketToken) return redirectBack(args, href("/quote"), cookies);
  return redirect(href("/quote"), { status: 303, headers: cookieHeaders(args.url, cookies) });
}

export default function SharedBasket({ loaderData: shared, params }: Route.ComponentProps): ReactNode {
  const address = useOrigin() + sharedPath(params.token);
  const title = t(shared ? "site:basket.shared.title" : "site:basket.shared.gone");
  if (!shared) {
    return (
      <Page name={title}>
        <PageMeta title={title} noindex />
        <EmptyState as="h1" icon={Unlink} title={title} text={t("site:basket.shared.goneText")}>
          <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }

  const { lines, areas, isOwn } = shared;
  return (
    <Page name={title} trail={isOwn ? [{ label: t("site:basket.title"), to: href("/quote") }] : []}>
      <PageMeta title={title} description={t("site:basket.shared.intro")} noindex />
      <PageTitle>{title}</PageTitle>
      {isOwn ? (
        <ShareCard lines={lines} areas={areas} address={address} />
      ) : (
        <p className="mt-2 text-muted max-lg:text-sm">{t("site:basket.shared.intro")}</p>
      )}
      <div className={TWO_COLUMNS}>
        <div className="min-w-0">
          <LineList lines={lines} areas={areas} photoClassName="w-20 sm:w-28" />
          {areas.length > 0 && <QuantitySummary lines={lines} />}
        </div>
        {onOffer(lines).length > 0 && (
          <SummaryCard>
            <TotalsList lines={lines} />
            <Form method="post" data-action-bar className="action-bar lg:flex-col">
              <Button variant={isOwn ? "secondary" : "primary"} className="grow max-sm:px-3">
                {t("site:basket.shared.copy")}
              </Button>
            </Form>
          </SummaryCard>
        )}
      </div>
    </Page>
  );
}

import "~/locales/offer-texts.client";
import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { data, Outlet } from "react-router";
import type { Attachment } from "~/features/sales/attachments/attachment";
import { BuyerFiles } from "~/features/sales/attachments/buyer-files";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import { OfferPage } from "~/features/sales/quote-document/offer-page";
import { ProgressPage } from "~/features/sales/quote-document/progress-page";
import {
  findBuyerView,
  type OfferView,
  type ProgressView,
} from "~/features/sales/quote-document/queries.server";
import { wantedIn } from "~/features/sales/quote-document/picks";
import { quotePath } from "~/features/sales/quotes/quote";
import { ReviewInvitation } from "~/features/sales/reviews/invitation";
import { canRate } from "~/features/sales/reviews/queries.server";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { keepPrivate } from "~/platform/private-pages.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/document";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({
  context,
  params,
  url,
}: Route.LoaderArgs): Promise<
  Reply<{ view: ProgressView | OfferView | null; isRateable: boolean; address: string; files: Attachment[] }>
> {
  const app = context.get(appContext);
  const view = await findBuyerView(app, params.token, ...wantedIn(url.searchParams));
  const isRateable = await canRate(app.db.read, params.token, app.now());
  const files = await listAttachments(app.db.read, { token: params.token });
  return data({ view, isRateable, files, address: url.origin + quotePath(params.token) }, view ? 200 : 404);
}

// These pages do without `Page`, whose breadcrumb data would repeat the token.
export default function QuoteDocument({
  loaderData: { view, isRateable, address, files },
  params,
}: Route.ComponentProps): ReactNode {
  if (!view) {
    return (
      <EmptyState as="h1" icon={Unlink} title={t("offer:unknown")} text={t("offer:unknownText")}>
        <PageMeta title={t("offer:unknown")} noindex />
        <ButtonLink to={href("/contact")}>{t("site:contactUs")}</ButtonLink>
      </EmptyState>
    );
  }
  const attached = <BuyerFiles token={params.token} files={files} />;
  if (view.kind === "progress") return <ProgressPage view={view} address={address} files={attached} />;
  return (
    <>
      <OfferPage view={view} files={attached}>
        {isRateable && <ReviewInvitation token={params.token} />}
      </OfferPage>
      <Outlet context={view} />
    </>
  );
}

import "~/locales/offer-texts.client";
import { Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { data, Outlet } from "react-router";
import { PageMeta } from "~/features/content/seo/page-meta";
import type { Attachment } from "~/features/sales/attachments/attachment";
import { BuyerFiles } from "~/features/sales/attachments/buyer-files";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import { OrderProgress, PaymentCard } from "~/features/sales/order-document/order-cards";
import { orderViewOf, type OrderView } from "~/features/sales/order-document/order-view.server";
import { OfferPage } from "~/features/sales/quote-document/offer-page";
import { noteOpening } from "~/features/sales/quote-document/openings.server";
import { wantedIn } from "~/features/sales/quote-document/picks";
import { ProgressPage } from "~/features/sales/quote-document/progress-page";
import {
  findBuyerView,
  type OfferView,
  type ProgressView,
} from "~/features/sales/quote-document/queries.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { quotePath } from "~/features/sales/quotes/quote";
import { ReviewInvitation } from "~/features/sales/reviews/invitation";
import { rateableLines } from "~/features/sales/reviews/queries.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { keepPrivate } from "~/platform/private-pages.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/document";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

interface Data {
  view: ProgressView | OfferView | null;
  order: OrderView | null;
  isRateable: boolean;
  address: string;
  files: Attachment[];
}

export async function loader(args: Route.LoaderArgs): Promise<Reply<Data>> {
  const {
    context,
    params: { token },
    url,
  } = args;
  const app = context.get(appContext);
  const view = await findBuyerView(app, token, ...wantedIn(url.searchParams));
  if (view?.kind === "offer") await noteOpening(args, view);
  const isOrder = view?.kind === "offer" && view.standing === "accepted";
  const quote = isOrder ? await findQuote(app.db.read, { token }, app.now()) : null;
  const order = quote && (await orderViewOf(app.db.read, quote, app.now()));
  const page = {
    view: view && { ...view, ...order?.heading },
    order,
    isRateable: quote !== null && rateableLines(quote).length > 0,
    files: await listAttachments(app.db.read, { token }),
    address: url.origin + quotePath(token),
  };
  return data(page, view ? 200 : 404);
}

// These pages do without `Page`, whose breadcrumb data would repeat the token.
export default function QuoteDocument({
  loaderData: { view, order, isRateable, address, files },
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
      <OfferPage
        view={view}
        files={attached}
        progress={order && <OrderProgress order={order} />}
        payment={order && <PaymentCard token={params.token} order={order} />}
      >
        {isRateable && <ReviewInvitation token={params.token} />}
      </OfferPage>
      <Outlet context={view} />
    </>
  );
}

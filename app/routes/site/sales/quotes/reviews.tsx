import type { ReactNode } from "react";
import { redirect } from "react-router";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import { PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { quotePath } from "~/features/sales/quotes/quote";
import { receiveReview } from "~/features/sales/reviews/commands.server";
import { PurchaseCard } from "~/features/sales/reviews/purchase-card";
import { listPurchases, type Purchase } from "~/features/sales/reviews/queries.server";
import { reviewsPath } from "~/features/sales/reviews/review";
import { reviewForm } from "~/features/sales/reviews/schema.server";
import type { Wording } from "~/lib/forms";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { replyHeaders, submitVisitorForm, type VisitorOutcome } from "~/platform/forms/visitor-form.server";
import { sealWording, shownWording } from "~/platform/forms/wording.server";
import { keepPrivate } from "~/platform/private-pages.server";
import { failure, found, redirectBack, success } from "~/platform/replies.server";
import { Breadcrumb } from "~/ui/breadcrumb";
import { keepText } from "~/ui/visitor-form/keep-text";
import type { Route } from "./+types/reviews";

export const middleware: Route.MiddlewareFunction[] = [keepPrivate];

export async function loader({
  context,
  params: { token },
}: Route.LoaderArgs): Promise<{ number: string; purchases: Purchase[]; notice: Wording }> {
  const app = context.get(appContext);
  const quote = found(await findQuote(app.db.read, { token }, app.now()));
  const purchases = await listPurchases(app.db.read, quote);
  if (!quote.number || purchases.length === 0) throw redirect(quotePath(token));
  return { number: quote.number, purchases, notice: sealWording(app, t("site:reviews.notice")) };
}

export async function action(args: Route.ActionArgs): Promise<VisitorOutcome> {
  const app = args.context.get(appContext);
  const { token } = args.params;
  const fields = await readFields(args.request);
  const productId = found(parseId(textField(fields, "product")));
  return submitVisitorForm(args, fields, reviewForm(productId), async (draft) => {
    const notice = shownWording(app, fields) ?? t("site:reviews.notice");
    const toast = (await receiveReview(app, token, productId, draft, notice))
      ? success(t("site:reviews.thanksText"), t("site:reviews.thanks"))
      : failure(t("site:reviews.alreadyRated"));
    return redirectBack(args, reviewsPath(token), { toast }, `#${cardAnchor(productId)}`);
  });
}

export const clientAction = keepText;
export const headers = replyHeaders;

export default function QuoteReviews({
  loaderData: { number, purchases, notice },
  params: { token },
}: Route.ComponentProps): ReactNode {
  const title = t("site:reviews.rate");
  const knownName = purchases.find(({ review }) => review)?.review?.name;
  return (
    <div className="page-width">
      <PageMeta title={title} noindex />
      <div className="mx-auto max-w-2xl">
        <Breadcrumb
          trail={[{ label: t("site:reviews.quote", { number }), to: quotePath(token) }]}
          current={title}
          className="lg:my-3"
        />
        <PageTitle>{title}</PageTitle>
        <p className="mt-3 text-muted">{t("site:reviews.intro")}</p>
        <ul className="mt-6 space-y-4 lg:mt-8">
          {purchases.map((purchase) => (
            <PurchaseCard
              key={purchase.productId}
              action={reviewsPath(token)}
              {...{ purchase, notice, knownName }}
            />
          ))}
        </ul>
      </div>
    </div>
  );
}

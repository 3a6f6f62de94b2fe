import type { ReactNode } from "react";
import { redirect } from "react-router";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import type { Rating } from "~/features/catalogue/listing/ratings.server";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { ProductReviews } from "~/features/sales/reviews/product-reviews";
import { listPublicReviews, type ReviewPage } from "~/features/sales/reviews/queries.server";
import { href } from "~/lib/href";
import { PAGE_SIZE, requestedPage } from "~/lib/paging";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { found } from "~/platform/replies.server";
import { resolveAddress } from "~/platform/slugs.server";
import { Pagination } from "~/ui/pagination";
import type { Route } from "./+types/product-reviews";

export const handle: RouteHandle = { cache: "untilChange", query: ["page"] };

export async function loader({
  context,
  params,
  url,
}: Route.LoaderArgs): Promise<ReviewPage & { name: string; rating: Rating }> {
  const app = context.get(appContext);
  const id = found(await resolveAddress(app.db.read, "products", params.slug));
  const { name, slug, rating } = found((await readPublicCards(app, [id]))[0]);
  if (!rating) throw redirect(href("/product/:slug", { slug }));
  if (slug !== params.slug) throw redirect(href("/product/:slug/reviews", { slug }) + url.search, 301);
  const page = await listPublicReviews(app.db.read, id, requestedPage(url.searchParams), PAGE_SIZE);
  return { ...page, name, rating };
}

export default function AllReviews({
  loaderData: { name, rating, reviews, paging },
  params,
}: Route.ComponentProps): ReactNode {
  const title = t("site:reviews.title");
  return (
    <Page name={title} trail={[{ label: name, to: href("/product/:slug", { slug: params.slug }) }]}>
      <PageMeta title={`${name}: ${title}`} noindex />
      <p className="eyebrow mb-2.5">{title}</p>
      <div className="mb-6 lg:mb-9">
        <PageTitle>{name}</PageTitle>
      </div>
      <ProductReviews rating={rating} reviews={reviews} />
      <Pagination paging={paging} />
    </Page>
  );
}

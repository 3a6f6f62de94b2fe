import { ClipboardList, Heart } from "lucide-react";
import type { ReactNode } from "react";
import { applyFavoriteChanges } from "~/features/catalogue/favorites/changes";
import { BASKET_FORM_ID } from "~/features/catalogue/listing/add-to-basket";
import {
  publicProductIds,
  readPublicCards,
  type ProductCardData,
} from "~/features/catalogue/listing/cards.server";
import { comparePath } from "~/features/catalogue/listing/compare-path";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import { ProductGrid } from "~/features/catalogue/listing/product-grid";
import { typedQuantity } from "~/features/catalogue/listing/typed-quantity";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { MAX_FAVORITES, readCookies } from "~/platform/cookies.server";
import { readFields } from "~/platform/forms/body.server";
import { failure, redirectBack, success } from "~/platform/replies.server";
import { Button, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Link } from "~/ui/link";
import type { Route } from "./+types/favorites";

export function loader({ request, context }: Route.LoaderArgs): Promise<ProductCardData[]> {
  return readPublicCards(context.get(appContext), readCookies(request).favoriteIds);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const fields = await readFields(args.request);
  const { ids, last } = applyFavoriteChanges(readCookies(args.request).favoriteIds, fields);
  const reply = (cookies: Parameters<typeof redirectBack>[2]): Response =>
    redirectBack(
      args,
      href("/favorites"),
      cookies,
      last ? `#${cardAnchor(last.id)}` : "",
      typedQuantity(fields),
    );
  if (!last) return reply({ toast: failure(t("errors.generic")) });
  if (!last.added)
    return reply({
      favoriteIds: ids,
      toast: success(t("site:favorites.removedText"), t("site:favorites.removed")),
    });

  const visible = await publicProductIds(args.context.get(appContext).db.read, ids);
  if (!visible.includes(last.id)) return reply({ toast: failure(t("site:product.notFoundText")) });
  if (visible.length > MAX_FAVORITES)
    return reply({ toast: failure(t("site:favorites.full", { max: MAX_FAVORITES })) });
  // A product that is withdrawn for a while stays a favourite, unless its place is needed.
  const favoriteIds = ids.length > MAX_FAVORITES ? visible : ids;
  return reply({ favoriteIds, toast: success(t("site:favorites.addedText"), t("site:favorites.added")) });
}

export default function Favorites({ loaderData: products }: Route.ComponentProps): ReactNode {
  const title = t("site:favorites.title");
  return (
    <Page name={title}>
      <PageMeta title={title} noindex />
      <div className="mb-5 flex flex-wrap items-end justify-between gap-4 lg:mb-7">
        <div className="flex grow items-baseline justify-between gap-4 max-sm:w-full sm:flex-col sm:gap-0">
          <PageTitle>{title}</PageTitle>
          {products.length > 0 && (
            <p className="text-muted max-lg:text-caption">{t("productCount", { total: products.length })}</p>
          )}
        </div>
        {products.length > 1 && (
          <ButtonLink
            to={comparePath(products)}
            rel="nofollow"
            variant="secondary"
            className="max-sm:grow max-sm:px-3"
          >
            {t("site:favorites.compare")}
          </ButtonLink>
        )}
        {products.length > 1 && (
          <Button
            form={BASKET_FORM_ID}
            name="favorites"
            value="all"
            className="aria-busy:opacity-60 max-sm:grow max-sm:px-3"
          >
            <ClipboardList size={18} />
            {t("site:basket.addAll")}
          </Button>
        )}
      </div>
      {products.length === 0 ? (
        <EmptyState icon={Heart} title={t("site:favorites.empty")} text={t("site:favorites.emptyText")}>
          <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
        </EmptyState>
      ) : (
        <ProductGrid
          products={products}
          layout="four"
          isMain
          footer={({ slug, name, hasChoices }) =>
            !hasChoices && (
              <Link
                to={href("/product/:slug", { slug })}
                aria-label={`${t("site:favorites.view")}: ${name}`}
                className="card-button"
              >
                {t("site:favorites.view")}
              </Link>
            )
          }
        />
      )}
    </Page>
  );
}

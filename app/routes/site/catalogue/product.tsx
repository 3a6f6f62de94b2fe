import { PackageX } from "lucide-react";
import type { ReactNode } from "react";
import { data, redirect, type ShouldRevalidateFunctionArgs } from "react-router";
import { productPath } from "~/features/catalogue/listing/product-path";
import { typedQuantity } from "~/features/catalogue/listing/typed-quantity";
import { ProductJsonLd } from "~/features/catalogue/product-page/product-json-ld";
import { ProductPage } from "~/features/catalogue/product-page/product-page";
import { findPublicProduct, type PublicProduct } from "~/features/catalogue/product-page/queries.server";
import { Page } from "~/features/content/layout/page";
import type { ProjectCardData } from "~/features/content/projects/project";
import { ProjectsSection } from "~/features/content/projects/project-cards";
import { listProjectsUsing } from "~/features/content/projects/queries.server";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { paramsChanged } from "~/lib/revalidation";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { readFields } from "~/platform/forms/body.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/product";

export const handle: RouteHandle = {
  cache: "untilChange",
  query: ["variant", "finish", "photo", "tab", "zoom", "quantity"],
};

export async function loader({
  params,
  url,
  context,
}: Route.LoaderArgs): Promise<
  Reply<{ product: PublicProduct; address: string; projects: ProjectCardData[] } | null>
> {
  const product = await findPublicProduct(context.get(appContext), params.slug, url.searchParams);
  if (!product) return data(null, 404);
  const path = productPath(product.slug);
  if (product.slug !== params.slug) throw redirect(path + url.search, 301);
  return data({
    product,
    address: url.origin + path,
    projects: await listProjectsUsing(context.get(appContext), product.id),
  });
}

/** Without JavaScript a variant, finish, photo or tab posts the quantity to its address. */
export async function action({ request, url, params }: Route.ActionArgs): Promise<Response> {
  const query = changeQuery(url.search, typedQuantity(await readFields(request)));
  return redirect(productPath(encodeURIComponent(params.slug)) + query, 303);
}

/** Of all that the query picks, only a variant needs the server. */
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  const { currentUrl, nextUrl } = args;
  return (
    paramsChanged(args) || currentUrl.searchParams.get("variant") !== nextUrl.searchParams.get("variant")
  );
}

export default function Product({ loaderData }: Route.ComponentProps): ReactNode {
  const products = { label: t("products"), to: href("/products") };
  if (!loaderData) {
    const title = t("site:product.notFound");
    return (
      <Page name={title} trail={[products]}>
        <PageMeta title={title} noindex />
        <EmptyState as="h1" icon={PackageX} title={title} text={t("site:product.notFoundText")}>
          <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }

  const { product, address, projects } = loaderData;
  return (
    <Page name={product.name} trail={product.category ? product.trail : [products]}>
      <PageMeta
        title={product.name}
        ownTitle={product.metaTitle}
        description={product.metaDescription || product.description || product.name}
        image={product.cover}
      />
      <ProductJsonLd product={product} address={address} />
      <ProductPage product={product} address={address}>
        <ProjectsSection title={t("site:projects.usedIn")} projects={projects} />
      </ProductPage>
    </Page>
  );
}

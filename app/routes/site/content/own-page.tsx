import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { NotFoundPage } from "~/features/content/layout/not-found-page";
import { Page, PageTitle } from "~/features/content/layout/page";
import { findPublicOwnPage, type PublicOwnPage } from "~/features/content/own-pages/queries.server";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { appContext } from "~/platform/context.server";
import type { Reply } from "~/platform/replies.server";
import { Prose } from "~/ui/prose";
import type { Route } from "./+types/own-page";

export const handle: RouteHandle = { cache: "untilChange" };

export async function loader({
  params,
  url,
  context,
}: Route.LoaderArgs): Promise<Reply<PublicOwnPage | null>> {
  const page = await findPublicOwnPage(context.get(appContext), params.slug);
  if (!page) return data(null, 404);
  if (page.slug !== params.slug) throw redirect(href("/pages/:slug", { slug: page.slug }) + url.search, 301);
  return data(page);
}

export default function OwnPage({ loaderData: page }: Route.ComponentProps): ReactNode {
  if (!page) return <NotFoundPage />;
  return (
    <Page name={page.title}>
      <PageMeta title={page.title} description={page.summary} image={page.picture} />
      <article className="mx-auto max-w-3xl">
        <PageTitle>{page.title}</PageTitle>
        <Prose content={page.body} className="mt-6 lg:mt-9" />
      </article>
    </Page>
  );
}

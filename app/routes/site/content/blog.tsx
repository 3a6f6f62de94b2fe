import { LoaderCircle, Newspaper, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { blogSetting } from "~/features/content/blog/about.server";
import { BlogFilters } from "~/features/content/blog/blog-filters";
import { parseBlogFilter } from "~/features/content/blog/filters";
import { FeedLink } from "~/features/content/blog/head";
import { FeaturedPost, PostGrid } from "~/features/content/blog/post-cards";
import { getBlogListing, type BlogListing } from "~/features/content/blog/queries.server";
import { ListSidebar, WithSidebar } from "~/features/content/blog/sidebars";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta, useBrandName } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { useSlowReload } from "~/ui/pending";
import type { Route } from "./+types/blog";

type BlogData = BlogListing & { about: string };

// Posts are ranked by views, which do not change the revision.
export const handle: RouteHandle = { cache: "oneSecond", query: ["search", "category", "page"] };

export async function loader({ url, context }: Route.LoaderArgs): Promise<BlogData> {
  const app = context.get(appContext);
  const { about } = await blogSetting.get(app);
  return { ...(await getBlogListing(app, parseBlogFilter(url.searchParams))), about };
}

export default function Blog({ loaderData }: Route.ComponentProps): ReactNode {
  const { filter, posts, categories, popular, about } = loaderData;
  const title = t("site:blog.title", { brand: useBrandName() });
  const isSlow = useSlowReload();
  return (
    <Page name={t("site:nav.blog")}>
      <PageMeta
        title={title}
        ownTitle={title}
        description={about}
        image={posts[0]?.cover}
        noindex={filter.search !== ""}
        page={filter.category ? 1 : loaderData.paging.page}
      />
      <FeedLink />
      <PageTitle>{title}</PageTitle>
      {popular.length === 0 ? (
        <EmptyState icon={Newspaper} title={t("site:blog.empty")}>
          <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
        </EmptyState>
      ) : (
        <>
          <BlogFilters filter={filter} categories={categories} />
          <div
            aria-live="polite"
            className="pointer-events-none fixed inset-x-4 top-1/2 z-10 flex justify-center"
          >
            {isSlow && (
              <p className="card flex items-center gap-3 px-5 py-3.5 font-medium">
                <LoaderCircle size={20} className="animate-spin text-accent" />
                {t("site:blog.loading")}
              </p>
            )}
          </div>
          <div aria-busy={isSlow} className="transition-opacity aria-busy:opacity-30">
            <Posts {...loaderData} />
          </div>
        </>
      )}
    </Page>
  );
}

function Posts({ filter, posts, paging, popular, about }: BlogData): ReactNode {
  const isNarrowed = filter.search !== "" || filter.category !== "";
  const featured = paging.page === 1 && !isNarrowed ? posts[0] : undefined;
  const rest = posts.filter((post) => post !== featured);
  const isOnlyPost = featured && rest.length === 0;
  return (
    <>
      {featured && !isOnlyPost && <FeaturedPost post={featured} />}
      <WithSidebar sidebar={<ListSidebar popular={popular} about={about} />}>
        {isOnlyPost && <FeaturedPost post={featured} />}
        {rest.length > 0 && (
          <section>
            <div className="mb-5 flex flex-wrap items-baseline justify-between gap-x-4 lg:mb-6">
              <h2 className="heading text-[1.75rem] sm:text-4xl">{t("site:blog.latest")}</h2>
              <p aria-live="polite" className="text-sm text-muted">
                {isNarrowed && t("site:blog.found", { total: formatNumber(paging.total) })}
              </p>
            </div>
            <PostGrid posts={rest} columns={2} />
          </section>
        )}
        {posts.length === 0 && (
          <EmptyState icon={SearchX} title={t("site:blog.noMatch")}>
            <ButtonLink to={href("/blog")}>{t("site:blog.showAll")}</ButtonLink>
          </EmptyState>
        )}
        <Pagination paging={paging} />
      </WithSidebar>
    </>
  );
}

import { FileX } from "lucide-react";
import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { ArticleBody, ArticleHeader, Neighbours } from "~/features/content/blog/article";
import { blogPath } from "~/features/content/blog/filters";
import { FeedLink, PostJsonLd } from "~/features/content/blog/head";
import { postPath, type Article } from "~/features/content/blog/post";
import { PostGrid } from "~/features/content/blog/post-cards";
import {
  findPublicPost,
  getFurtherReading,
  isTranslated,
  type FurtherReading,
} from "~/features/content/blog/queries.server";
import { PostSidebar, WithSidebar } from "~/features/content/blog/sidebars";
import { countView } from "~/features/content/blog/views.server";
import { Page } from "~/features/content/layout/page";
import { imageAddress, PageMeta, useOrigin } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { isReader } from "~/platform/readers.server";
import type { Reply } from "~/platform/replies.server";
import { Badge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Section } from "~/ui/section";
import { ShareButtons } from "~/ui/share-buttons";
import type { Route } from "./+types/post";

export async function loader({
  request,
  params,
  url,
  context,
}: Route.LoaderArgs): Promise<Reply<(FurtherReading & { post: Article; isTurkishOnly: boolean }) | null>> {
  const app = context.get(appContext);
  const post = await findPublicPost(app.db.read, params.slug);
  if (!post) return data(null, 404);
  if (post.slug !== params.slug) throw redirect(postPath(post) + url.search, 301);
  const views = post.views + (isReader(request) ? countView(app, post.id) : 0);
  return data({
    post: { ...post, views },
    isTurkishOnly: !(await isTranslated(app.db.read, post.id)),
    ...(await getFurtherReading(app.db.read, post)),
  });
}

// Revalidating, as after a theme change, would count another view.
export const shouldRevalidate = paramsChanged;

export default function Post({ loaderData }: Route.ComponentProps): ReactNode {
  const origin = useOrigin();
  const trail = [{ label: t("site:nav.blog"), to: href("/blog") }];
  if (!loaderData) {
    const title = t("site:blog.notFound");
    return (
      <Page name={title} trail={trail}>
        <PageMeta title={title} noindex />
        <EmptyState as="h1" icon={FileX} title={title} text={t("site:blog.notFoundText")}>
          <ButtonLink to={href("/blog")}>{t("site:blog.back")}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }

  const { post, previous, next, related } = loaderData;
  const badges = (
    <Link
      to={blogPath(post.categoryKey)}
      className="-my-2.5 min-w-0 rounded-full py-2.5 *:max-w-full *:truncate *:align-top"
    >
      <Badge tone="accent">{own(post.category || t("site:nav.blog"))}</Badge>
    </Link>
  );
  return (
    <Page name={post.title} trail={trail}>
      <PageMeta
        title={post.title}
        description={post.excerpt || post.title}
        image={post.cover}
        type="article"
      />
      <FeedLink />
      <PostJsonLd post={post} />
      <article key={post.id} className="mt-2">
        <ArticleHeader post={post} badges={badges} as="h1" />
        <WithSidebar sidebar={<PostSidebar post={post} />}>
          <ArticleBody post={post} />
          <div className="mt-10 border-t pt-6 print:hidden">
            <p className="mb-3 font-semibold">{t("site:blog.share")}</p>
            <ShareButtons
              address={origin + postPath(post)}
              title={post.title}
              imageAddress={post.cover ? imageAddress(origin, post.cover) : undefined}
            />
          </div>
          <Neighbours previous={previous} next={next} />
        </WithSidebar>
      </article>
      {related.length > 0 && (
        <Section title={t("site:blog.related")} more={{ label: t("site:blog.all"), to: href("/blog") }}>
          <PostGrid posts={related} columns={3} />
        </Section>
      )}
    </Page>
  );
}

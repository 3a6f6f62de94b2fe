import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { PhotoBadge } from "~/ui/badge";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Section } from "~/ui/section";
import { Byline } from "./byline";
import { CoverImage } from "./cover";
import { postPath, type PostCardData } from "./post";

const CARD_SIZES = "(min-width: 1024px) 440px, (min-width: 640px) 46vw, 92vw";
/** Stretches the title's link over the card, so the card is clickable and screen readers read only the title. */
const CARD_LINK = "group-hover:text-accent after:absolute after:inset-0";

/** With two columns, an odd last card spans both. */
export function PostGrid({ posts, columns }: { posts: PostCardData[]; columns: 2 | 3 }): ReactNode {
  return (
    <ul className={clsx("grid gap-x-6 gap-y-10", columns === 2 ? "sm:grid-cols-2" : "md:grid-cols-3")}>
      {posts.map((post) => (
        <li
          key={post.id}
          className={clsx(
            "group relative grid min-w-0 grid-cols-1 content-start gap-x-6 gap-y-4",
            columns === 2
              ? "sm:last:odd:col-span-2 sm:last:odd:grid-cols-2 sm:last:odd:items-center"
              : "sm:max-md:grid-cols-2 sm:max-md:items-center",
          )}
        >
          <CoverImage cover={post.cover} sizes={CARD_SIZES} className="aspect-3/2 rounded-xl" />
          <div>
            <p className="eyebrow">{own(post.category || t("site:nav.blog"))}</p>
            <h3 className="heading mt-2 text-[1.4rem] leading-tight">
              <Link to={postPath(post)} className={CARD_LINK}>
                {post.title}
              </Link>
            </h3>
            <p className="mt-2 text-muted">{post.excerpt}</p>
            <Byline post={post} className="mt-3" />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function FeaturedPost({ post }: { post: PostCardData }): ReactNode {
  return (
    <article className="group card relative mb-12 grid grid-cols-1 md:grid-cols-2 lg:mb-16 lg:grid-cols-[7fr_5fr]">
      <CoverImage
        cover={post.cover}
        sizes="(min-width: 768px) 55vw, 92vw"
        priority
        className="max-md:aspect-3/2 max-md:rounded-t-xl md:min-h-80 md:rounded-l-xl lg:min-h-112"
      />
      <div className="absolute top-4 left-4 flex">
        <PhotoBadge>{t("site:blog.featured")}</PhotoBadge>
      </div>
      <div className="min-w-0 self-center p-5 sm:p-8 xl:p-12">
        <p className="eyebrow">{own(post.category || t("site:nav.blog"))}</p>
        <h2 className="heading mt-3 text-[1.75rem] xl:text-4xl">
          <Link to={postPath(post)} className={CARD_LINK}>
            {post.title}
          </Link>
        </h2>
        <p className="mt-4 text-muted lg:text-base">{post.excerpt}</p>
        <Byline post={post} withAuthor className="mt-4" />
        <p aria-hidden className="mt-6 flex items-center gap-2 font-semibold text-accent">
          {t("site:blog.readMore")}
          <ArrowRight size={16} />
        </p>
      </div>
    </article>
  );
}

export function HomePosts({ posts }: { posts: PostCardData[] }): ReactNode {
  if (posts.length === 0) return null;
  return (
    <Section
      eyebrow={t("site:nav.blog")}
      title={t("site:blog.homeTitle")}
      more={{ label: t("site:blog.all"), to: href("/blog") }}
    >
      <PostGrid posts={posts} columns={3} />
    </Section>
  );
}

import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { Prose } from "~/ui/prose";
import { Byline } from "./byline";
import { CoverImage } from "./cover";
import { postPath, type Article } from "./post";
import type { FurtherReading } from "./queries.server";

interface HeaderProps {
  post: Article;
  badges: ReactNode;
  as: "h1" | "h2";
}

export function ArticleHeader({ post, badges, as: Title }: HeaderProps): ReactNode {
  return (
    <header className="mb-7 max-w-4xl lg:mb-10">
      <div className="mb-3 flex flex-wrap items-center gap-2">{badges}</div>
      <Title className="heading text-[2rem] lg:text-5xl">{post.title}</Title>
      {post.lead && <Prose content={post.lead} className="mt-4 text-lg text-muted" />}
      <Byline post={post} withAuthor className="mt-4" />
    </header>
  );
}

export function ArticleBody({ post }: { post: Article }): ReactNode {
  return (
    <>
      {post.cover && (
        <CoverImage
          cover={post.cover}
          sizes="(min-width: 1024px) 880px, 92vw"
          priority
          className="mb-7 aspect-3/2 rounded-xl lg:mb-10"
        />
      )}
      <Prose content={post.body} className="max-w-3xl" />
    </>
  );
}

export function Neighbours({ previous, next }: Pick<FurtherReading, "previous" | "next">): ReactNode {
  if (!previous && !next) return null;
  const card = "card block p-4 transition-colors hover:border-field sm:p-5";
  const label = "mb-1.5 flex items-center gap-2 text-caption text-muted";
  return (
    <nav
      aria-label={t("site:blog.neighbours")}
      className="mt-7 grid grid-cols-1 gap-3 sm:grid-cols-2 print:hidden"
    >
      {previous && (
        <Link to={postPath(previous)} rel="prev" className={card}>
          <span className={label}>
            <ArrowLeft size={16} />
            {t("site:blog.previous")}
          </span>
          <span className="font-semibold">{previous.title}</span>
        </Link>
      )}
      {next && (
        <Link to={postPath(next)} rel="next" className={`${card} text-right sm:col-start-2`}>
          <span className={`${label} justify-end`}>
            {t("site:blog.next")}
            <ArrowRight size={16} />
          </span>
          <span className="font-semibold">{next.title}</span>
        </Link>
      )}
    </nav>
  );
}

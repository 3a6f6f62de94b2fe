import { clsx } from "clsx";
import { CalendarDays, Clock, PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { useBrandName } from "~/features/content/seo/page-meta";
import { formatDate } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { PostCardData } from "./post";

const ITEM = "flex min-w-0 items-center gap-1.5";

export function useAuthor({ author }: PostCardData): string {
  const brandName = useBrandName();
  return author || brandName;
}

export function Day({ instant }: { instant: number }): ReactNode {
  return <time dateTime={new Date(instant).toISOString()}>{formatDate(instant)}</time>;
}

export function Byline({
  post,
  withAuthor,
  className,
}: {
  post: PostCardData;
  withAuthor?: boolean;
  className?: string;
}): ReactNode {
  const author = useAuthor(post);
  return (
    <p className={clsx("flex flex-wrap gap-x-4 gap-y-1 text-caption text-muted", className)}>
      {withAuthor && (
        <span className={clsx(ITEM, "wrap-anywhere")}>
          <PenLine size={15} />
          {author}
        </span>
      )}
      {post.publishedAt !== null && (
        <span className={ITEM}>
          <CalendarDays size={15} />
          <Day instant={post.publishedAt} />
        </span>
      )}
      <span className={ITEM}>
        <Clock size={15} />
        {t("site:blog.readingTime", { minutes: post.readingMinutes })}
      </span>
    </p>
  );
}

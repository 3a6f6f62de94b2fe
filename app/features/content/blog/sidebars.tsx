import { PenLine, Rss } from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { DetailList } from "~/ui/detail-list";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Day, useAuthor } from "./byline";
import { CoverImage } from "./cover";
import { postPath, type PostCardData } from "./post";

export function WithSidebar({ sidebar, children }: { sidebar: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-12 lg:grid-cols-[minmax(0,1fr)_21rem] xl:gap-x-16 print:block">
      <div>{children}</div>
      <div className="grid grid-cols-1 items-start gap-5 sm:max-lg:grid-cols-2 print:hidden">{sidebar}</div>
    </div>
  );
}

function SideCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card p-5 sm:p-6">
      <h2 className="heading mb-4 text-[1.4rem]">{title}</h2>
      {children}
    </section>
  );
}

export function ListSidebar({ popular, about }: { popular: PostCardData[]; about: string }): ReactNode {
  return (
    <>
      <SideCard title={t("site:blog.popular")}>
        <ol className="space-y-4">
          {popular.map((post) => (
            <li key={post.id}>
              <Link to={postPath(post)} className="group flex items-center gap-3.5 rounded-lg">
                <CoverImage cover={post.cover} sizes="96px" className="size-16 shrink-0 rounded-lg" />
                <div className="min-w-0">
                  <p className="line-clamp-2 text-sm font-semibold group-hover:text-accent">{post.title}</p>
                  <p className="mt-0.5 text-caption text-muted">
                    <Day instant={post.publishedAt ?? post.createdAt} />
                  </p>
                </div>
              </Link>
            </li>
          ))}
        </ol>
      </SideCard>
      <SideCard title={t("site:blog.about")}>
        <p className="whitespace-pre-line text-muted">{own(about)}</p>
        <a
          href={href("/blog/rss.xml")}
          className="link mt-2 -mb-2 flex min-h-11 w-fit items-center gap-2 text-sm"
        >
          <Rss size={16} />
          {t("site:blog.follow")}
        </a>
      </SideCard>
    </>
  );
}

export function PostSidebar({ post }: { post: PostCardData }): ReactNode {
  const { brand } = useSite();
  const author = useAuthor(post);
  return (
    <>
      <SideCard title={t("site:blog.author")}>
        <div className="flex items-center gap-3.5">
          <span className="flex size-12 shrink-0 items-center justify-center rounded-full bg-wash text-muted">
            <PenLine size={20} />
          </span>
          <div className="min-w-0">
            <p className="font-semibold">{author}</p>
            <p className="text-caption text-muted">{author === brand.name ? brand.tagline : brand.name}</p>
          </div>
        </div>
      </SideCard>
      <SideCard title={t("site:blog.info")}>
        <DetailList
          className="-my-3 text-sm *:last:border-0"
          details={[
            [
              t("site:blog.publishedAt"),
              <Day key="published" instant={post.publishedAt ?? post.createdAt} />,
            ],
            [t("site:blog.updatedAt"), <Day key="updated" instant={post.updatedAt} />],
            [t("site:blog.views"), formatNumber(post.views)],
          ]}
        />
      </SideCard>
    </>
  );
}

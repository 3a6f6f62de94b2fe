import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Section } from "~/ui/section";
import type { PostCardData } from "./post";
import { PostGrid } from "./post-cards";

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

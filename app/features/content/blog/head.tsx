import type { ReactNode } from "react";
import { JsonLd } from "~/features/content/seo/json-ld";
import { imageAddress, useBrandName, useOrigin } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { currentLanguage } from "~/lib/language";
import { t } from "~/locales/translate";
import { postPath, type PostCardData } from "./post";

export function FeedLink(): ReactNode {
  const title = t("site:blog.title", { brand: useBrandName() });
  return <link rel="alternate" type="application/rss+xml" title={title} href={href("/blog/rss.xml")} />;
}

export function PostJsonLd({ post }: { post: PostCardData }): ReactNode {
  const origin = useOrigin();
  const publisher = { "@type": "Organization", name: useBrandName(), url: origin };
  return (
    <JsonLd
      data={{
        "@type": "BlogPosting",
        headline: post.title,
        description: post.excerpt,
        image: post.cover ? imageAddress(origin, post.cover) : undefined,
        articleSection: post.category || undefined,
        datePublished: new Date(post.publishedAt ?? post.createdAt).toISOString(),
        dateModified: new Date(post.updatedAt).toISOString(),
        author: post.author ? { "@type": "Person", name: post.author } : publisher,
        publisher,
        mainEntityOfPage: origin + postPath(post),
        inLanguage: currentLanguage(),
      }}
    />
  );
}

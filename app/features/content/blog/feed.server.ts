import { href } from "~/lib/href";
import { currentLanguage } from "~/lib/language";
import { t } from "~/locales/translate";
import { postPath, type PostCardData } from "./post";

interface Channel {
  origin: string;
  brandName: string;
  description: string;
}

export async function renderFeed(
  { origin, brandName, description }: Channel,
  posts: PostCardData[],
): Promise<string> {
  // Imported lazily, to keep the server and the command line quick to start.
  const { create } = await import("xmlbuilder2");
  const channel = create({ version: "1.0", encoding: "UTF-8" })
    .ele("rss", {
      version: "2.0",
      "xmlns:atom": "http://www.w3.org/2005/Atom",
      "xmlns:dc": "http://purl.org/dc/elements/1.1/",
    })
    .ele("channel");
  const add = (parent: typeof channel, texts: Record<string, string>): void => {
    // xmlbuilder2 does not escape an ampersand that looks like the start of an entity.
    for (const [name, text] of Object.entries(texts))
      if (text) parent.ele(name).txt(text.replaceAll("&", "&amp;"));
  };

  add(channel, {
    title: t("site:blog.title", { brand: brandName }),
    link: `${origin}${href("/blog")}`,
    description: asHtml(description),
    language: currentLanguage(),
  });
  channel.ele("atom:link", {
    href: origin + href("/blog/rss.xml"),
    rel: "self",
    type: "application/rss+xml",
  });
  for (const post of posts) {
    add(channel.ele("item"), {
      title: post.title,
      link: origin + postPath(post),
      // The id redirects to the post, and unlike a slug it never changes.
      guid: `${origin}${href("/blog/:slug", { slug: post.id })}`,
      pubDate: new Date(post.publishedAt ?? post.createdAt).toUTCString(),
      "dc:creator": post.author || brandName,
      category: post.category,
      description: asHtml(post.excerpt),
    });
  }
  return channel.end({ prettyPrint: true });
}

/** Feed readers parse a description as HTML. */
function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

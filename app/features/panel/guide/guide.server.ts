import { renderMarkdown, type RenderedMarkdown } from "~/lib/markdown.server";
import { slugify } from "~/lib/slug";
import source from "/docs/kilavuz.md?raw";

export interface Guide {
  intro: RenderedMarkdown;
  topics: { id: string; title: string; content: RenderedMarkdown }[];
}

/** The owner's guide, cut at its `##` headings so that the page can link to each. */
export function readGuide(): Guide {
  const [intro = "", ...topics] = source.replace(/^# .*/, "").split(/^(?=## )/m);
  return {
    intro: renderMarkdown(intro),
    topics: topics.map((topic) => {
      const title = topic.slice("## ".length, topic.indexOf("\n")).trim();
      return { id: slugify(title), title, content: renderMarkdown(topic) };
    }),
  };
}

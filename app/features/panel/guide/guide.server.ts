import source from "/docs/kilavuz.md?raw";
import { mayRead } from "~/features/users/access";
import type { User } from "~/features/users/user";
import { renderMarkdown, type RenderedMarkdown } from "~/lib/markdown.server";
import { slugify } from "~/lib/slug";

export interface Guide {
  intro: RenderedMarkdown;
  topics: { id: string; title: string; content: RenderedMarkdown }[];
}

/** The owner's guide, cut at its `##` headings so that the page can link to each. A closed screen is only named. */
export function readGuide(reader: User): Guide {
  const text = source.replace(/\[([^\]]+)\]\((\/admin\/[^)]+)\)/g, (link, label: string, to: string) =>
    mayRead(reader, to) ? link : label,
  );
  const [intro = "", ...topics] = text.replace(/^# .*/, "").split(/^(?=## )/m);
  return {
    intro: renderMarkdown(intro),
    topics: topics.map((topic) => {
      const title = topic.slice("## ".length, topic.indexOf("\n")).trim();
      return { id: slugify(title), title, content: renderMarkdown(topic) };
    }),
  };
}

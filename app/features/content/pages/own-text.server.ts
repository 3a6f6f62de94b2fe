import { renderMarkdown, type RenderedMarkdown } from "~/lib/markdown.server";
import { langOf } from "~/platform/translations.server";

/** The owner's Markdown, marked as Turkish where it stands in for a translation. */
export function renderOwnText(text: string): RenderedMarkdown {
  const lang = langOf(text);
  return { ...renderMarkdown(text), ...(lang && { lang }) };
}

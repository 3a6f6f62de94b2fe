import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { RenderedMarkdown } from "~/lib/markdown.server";

export function Prose({ content, className }: { content: RenderedMarkdown; className?: string }): ReactNode {
  // oxlint-disable-next-line react/no-danger -- renderMarkdown escapes raw HTML and limits links
  return (
    <div
      lang={content.lang}
      className={clsx("prose", className)}
      dangerouslySetInnerHTML={{ __html: content.html }}
    />
  );
}

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { RenderedMarkdown } from "~/lib/markdown.server";

export function Prose({ content, className }: { content: RenderedMarkdown; className?: string }): ReactNode {
  return (
    <div
      lang={content.lang}
      className={clsx("prose", className)}
      // oxlint-disable-next-line react/no-danger -- renderMarkdown escapes raw HTML and limits links
      dangerouslySetInnerHTML={{ __html: content.html }}
    />
  );
}

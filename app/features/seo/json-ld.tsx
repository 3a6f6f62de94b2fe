import type { ReactNode } from "react";

/** Structured data for search engines. Undefined values are left out. */
export function JsonLd({ data }: { data: { "@type": string } & Record<string, unknown> }): ReactNode {
  const json = JSON.stringify({ "@context": "https://schema.org", ...data }).replaceAll("<", "\\u003c");
  // oxlint-disable-next-line react/no-danger -- with every < escaped, no text can end the script
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}

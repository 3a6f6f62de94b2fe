import type { ReactNode } from "react";
import { scriptJson } from "~/lib/script-json";

/** Structured data for search engines. Undefined values are left out. */
export function JsonLd({ data }: { data: { "@type": string } & Record<string, unknown> }): ReactNode {
  const json = scriptJson({ "@context": "https://schema.org", ...data });
  // oxlint-disable-next-line react/no-danger -- scriptJson has escaped it
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}

import type { ReactNode } from "react";
import { useRouteLoaderData } from "react-router";
import { excerpt } from "~/lib/turkish-text";

interface Props {
  title: string;
  /** A title that the owner wrote for search engines; it is used as it is, without the brand. */
  ownTitle?: string;
  description?: string;
  noindex?: boolean;
}

export function useBrandName(): string {
  return useRouteLoaderData<{ brandName: string }>("root")?.brandName ?? "";
}

/** React moves these into the document's head. */
export function PageMeta({ title, ownTitle, description, noindex }: Props): ReactNode {
  const brandName = useBrandName();
  return (
    <>
      <title>{ownTitle || `${title} | ${brandName}`}</title>
      {description && <meta name="description" content={excerpt(description, 160)} />}
      {noindex && <meta name="robots" content="noindex" />}
    </>
  );
}

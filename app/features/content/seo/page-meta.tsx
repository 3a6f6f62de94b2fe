import type { ReactNode } from "react";
import { useLocation, useRouteLoaderData } from "react-router";
import { currentFormats } from "~/lib/language";
import { changeQuery } from "~/lib/links";
import { previewUrl, type Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";

interface Props {
  title: string;
  /** A title that the owner wrote for search engines; it is used as it is, without the brand. */
  ownTitle?: string;
  description?: string;
  /** For link previews: a stored picture, or the address of one. The site's own is used without it. */
  image?: Picture | string | null;
  type?: "website" | "article";
  noindex?: boolean;
  /** Of a list that is neither searched nor filtered. Any other view of a list is a view of its first page. */
  page?: number;
}

interface Identity {
  brandName: string;
  origin: string;
}

function useIdentity(): Identity {
  return useRouteLoaderData<Identity>("root") ?? { brandName: "", origin: "" };
}

export function useBrandName(): string {
  return useIdentity().brandName;
}

export function useOrigin(): string {
  return useIdentity().origin;
}

/** The full address of a picture as JPEG, which every link preview can show. */
export function imageAddress(origin: string, image: Picture | string): string {
  return typeof image === "string" ? image : origin + previewUrl(image);
}

/** React moves these into the document's head. */
export function PageMeta({
  title,
  ownTitle,
  description,
  image,
  type = "website",
  noindex,
  page = 1,
}: Props): ReactNode {
  const { brandName, origin } = useIdentity();
  const { pathname } = useLocation();
  const sitePicture = useRouteLoaderData<{ previewPicture: Picture | null }>(
    "routes/site/layout",
  )?.previewPicture;
  const canonical =
    origin +
    (pathname.replace(/\/+$/, "") || "/") +
    changeQuery("", { page: page > 1 ? String(page) : null });
  const summary = description && excerpt(description, 160);
  const picture = image || sitePicture;
  return (
    <>
      <title>{ownTitle || `${title} | ${brandName}`}</title>
      {summary && <meta name="description" content={summary} />}
      {noindex ? <meta name="robots" content="noindex" /> : <link rel="canonical" href={canonical} />}
      {summary && (
        <>
          <meta property="og:title" content={ownTitle || title} />
          <meta property="og:description" content={summary} />
          <meta property="og:type" content={type} />
          <meta property="og:url" content={canonical} />
          <meta property="og:site_name" content={brandName} />
          <meta property="og:locale" content={currentFormats().locale} />
          {picture && <meta property="og:image" content={imageAddress(origin, picture)} />}
          <meta name="twitter:card" content={picture ? "summary_large_image" : "summary"} />
        </>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import { useLocation, useRouteLoaderData } from "react-router";
import { currentFormats, pathIn } from "~/lib/language";
import { changeQuery } from "~/lib/links";
import { previewUrl, type Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import { useOtherLanguage } from "./other-language";

interface Props {
  title: string;
  /** The owner's SEO title. The brand's name is not appended to it. */
  ownTitle?: string;
  description?: string;
  /** The Open Graph image: a stored picture or a URL. Defaults to the site's. */
  image?: Picture | string | null;
  type?: "website" | "article";
  noindex?: boolean;
  /** The page number for the canonical URL. Leave it out for a searched or filtered list. */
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

/** React hoists these tags into <head>. */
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
  const query = changeQuery("", { page: page > 1 ? String(page) : null });
  const path = pathname.replace(/\/+$/, "") || "/";
  const canonical = origin + path + query;
  const other = useOtherLanguage();
  const summary = description && excerpt(description, 160);
  const picture = image || sitePicture;
  return (
    <>
      <title>{ownTitle || `${title} | ${brandName}`}</title>
      {summary && <meta name="description" content={summary} />}
      {noindex ? <meta name="robots" content="noindex" /> : <link rel="canonical" href={canonical} />}
      {other?.isSamePage &&
        !noindex &&
        (["tr", "en", "x-default"] as const).map((language) => (
          <link
            key={language}
            rel="alternate"
            hrefLang={language}
            href={origin + pathIn(language === "en" ? "en" : "tr", path) + query}
          />
        ))}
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

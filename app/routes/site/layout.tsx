import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { listPublicCategories } from "~/features/catalogue/listing/categories.server";
import { listPublicSlides } from "~/features/content/homepage/slides/queries.server";
import { getSite } from "~/features/content/layout/queries.server";
import { SiteFrame } from "~/features/content/layout/site-frame";
import { packVisitor, unpackVisitor } from "~/features/content/layout/visitor";
import { findVisitor } from "~/features/content/layout/visitor.server";
import type { Site } from "~/features/settings/site";
import type { Picture } from "~/lib/picture";
import { unlessNavigating } from "~/lib/revalidation";
import { appContext } from "~/platform/context.server";
import { readCookies } from "~/platform/cookies.server";
import { shownSite } from "~/platform/shown-site.server";
import { ErrorScreen } from "~/ui/error-screen";
import { useLinksWaitForScripts } from "~/ui/stay-when-unreachable";
import type { Route } from "./+types/layout";

export async function loader({ request, context }: Route.LoaderArgs): Promise<{
  site: Site;
  previewPicture: Picture | null;
  visitor: string;
}> {
  const app = context.get(appContext);
  return {
    site: await getSite(app),
    previewPicture:
      (await listPublicSlides(app)).find((slide) => slide.picture)?.picture ??
      (await listPublicCategories(shownSite(app)))[0]?.picture ??
      null,
    visitor: packVisitor(await findVisitor(app, readCookies(request))),
  };
}

export const shouldRevalidate = unlessNavigating;

export default function SiteLayout({ loaderData }: Route.ComponentProps): ReactNode {
  useLinksWaitForScripts();
  return (
    <SiteFrame visitor={unpackVisitor(loaderData.visitor)}>
      <Outlet />
    </SiteFrame>
  );
}

export function ErrorBoundary({ loaderData }: Route.ErrorBoundaryProps): ReactNode {
  const screen = <ErrorScreen />;
  return loaderData ? (
    <SiteFrame visitor={unpackVisitor(loaderData.visitor)}>{screen}</SiteFrame>
  ) : (
    <main>{screen}</main>
  );
}

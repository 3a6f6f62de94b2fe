import { useState, type ReactNode } from "react";
import {
  data,
  Links,
  Outlet,
  Scripts,
  ScrollRestoration,
  useLocation,
  useRouteLoaderData,
} from "react-router";
import { redirectOldAddresses } from "~/features/content/redirects/resolve.server";
import { findFaviconPath, getPalette } from "~/features/settings/queries.server";
import { brandSetting } from "~/features/settings/settings.server";
import { currentLanguage } from "~/lib/language";
import { isPanelPath } from "~/lib/panel-path";
import { afterOwnWrite } from "~/lib/revalidation";
import type { Theme } from "~/lib/theme";
import type { Toast } from "~/lib/toast";
import { detectLanguage } from "~/locales/texts.server";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, appContext } from "~/platform/context.server";
import { cookieHeaders, readCookies } from "~/platform/cookies.server";
import { currentRequest } from "~/platform/log.server";
import { limitQuery } from "~/platform/query-limits.server";
import type { Reply } from "~/platform/replies.server";
import { ErrorScreen } from "~/ui/error-screen";
import frauncesUrl from "~/ui/fonts/fraunces.woff2?url";
import interUrl from "~/ui/fonts/inter.woff2?url";
import { NavigationProgress } from "~/ui/pending";
import { stayWhenUnreachable, useStayWhenUnreachable } from "~/ui/stay-when-unreachable";
import { useTheme } from "~/ui/theme-menu";
import { Toaster, ToastProvider } from "~/ui/toast";
import { useHydrated } from "~/ui/use-hydrated";
import type { Route } from "./+types/root";
import siteStylesUrl from "~/ui/site.css?url";
import allStylesUrl from "~/ui/styles.css?url";

interface RootData {
  brandName: string;
  favicon: string | null;
  /** The brand's colours, as CSS variables. */
  colors?: Record<string, string>;
  origin: string;
  theme: Theme;
  toast: Toast | null;
}

export const middleware: Route.MiddlewareFunction[] = [
  detectLanguage,
  async ({ pattern, request, url, context }, next) => {
    const logged = currentRequest.getStore();
    if (logged) {
      logged.route = pattern;
      if (request.method === "POST" && !isPanelPath(url.pathname))
        logged.formNetwork = networkOf(context.get(addressContext));
    }
    const response = await next();
    // Pages depend on the visitor's cookies, so no shared cache may keep them.
    if (!response.headers.has("Cache-Control")) response.headers.set("Cache-Control", "private, no-cache");
    return response;
  },
  limitQuery,
  redirectOldAddresses,
];

export const clientMiddleware: Route.ClientMiddlewareFunction[] = [stayWhenUnreachable];

export async function loader({ request, url, context }: Route.LoaderArgs): Promise<Reply<RootData>> {
  const { theme, toast } = readCookies(request);
  const app = context.get(appContext);
  const brand = await brandSetting.get(app);
  const palette = await getPalette(app);
  const colors = palette && {
    "--brand-accent": palette.accent,
    "--brand-deep": palette.deep,
    "--brand-dark-accent": palette.darkAccent,
    "--brand-dark-deep": palette.darkDeep,
  };
  return data(
    {
      brandName: brand.name,
      favicon: await findFaviconPath(app),
      ...(colors && { colors }),
      origin: url.origin,
      theme,
      toast,
    },
    { headers: cookieHeaders(url, toast ? { toast: null } : {}) },
  );
}

// A live update in another tab would otherwise take that tab's toast.
export const shouldRevalidate = afterOwnWrite;

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const root = useRouteLoaderData<typeof loader>("root");
  const isInPanel = isPanelPath(useLocation().pathname);
  // The panel's sheet also serves the site, so leaving the panel loads no other.
  const [beganInPanel] = useState(isInPanel);
  return (
    <html
      lang={currentLanguage()}
      style={root?.colors}
      data-theme={useTheme()}
      data-hydrated={useHydrated() || undefined}
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {root?.favicon ? (
          <>
            <link rel="icon" href={root.favicon} type="image/png" />
            {!isInPanel && <link rel="apple-touch-icon" href={root.favicon} />}
          </>
        ) : (
          <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        )}
        {[interUrl, frauncesUrl].map((href) => (
          <link key={href} rel="preload" href={href} as="font" type="font/woff2" crossOrigin="anonymous" />
        ))}
        <link rel="stylesheet" href={isInPanel || beganInPanel ? allStylesUrl : siteStylesUrl} />
        <Links />
        <noscript>
          <meta name="scripting" content="none" />
        </noscript>
      </head>
      <body>
        <ToastProvider incoming={root?.toast ?? null}>
          <NavigationProgress />
          {children}
          <Toaster className="max-sm:[body:has([data-action-bar])_&]:top-16 max-sm:[body:has([data-action-bar])_&]:bottom-auto [body:has([data-save],[data-selection]_:checked)_&]:top-16 [body:has([data-save],[data-selection]_:checked)_&]:bottom-auto [body:has(dialog[open])_&]:hidden" />
        </ToastProvider>
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  );
}

export default function Root(): ReactNode {
  useStayWhenUnreachable();
  return <Outlet />;
}

export function ErrorBoundary(): ReactNode {
  return (
    <main>
      <ErrorScreen />
    </main>
  );
}

import type { RequestListener } from "node:http";
import { createRequestHandler, type GetLoadContextFunction } from "@react-router/express";
import compression from "compression";
import express, {
  type Request as ExpressRequest,
  type Response as ExpressResponse,
  type ErrorRequestHandler,
  type RequestHandler,
} from "express";
import {
  createRequestHandler as createRouterHandler,
  RouterContextProvider,
  type ServerBuild,
} from "react-router";
import { englishSetting } from "~/features/settings/settings.server";
import { DEFAULT_LANGUAGE, languageOfPath, type Language } from "~/lib/language";
import { isPanelPath } from "~/lib/panel-path";
import { t } from "~/locales/translate";
import { plainAddress } from "~/platform/addresses.server";
import type { App } from "~/platform/app.server";
import { addressContext, appContext } from "~/platform/context.server";
import { logError } from "~/platform/log.server";
import { shownSite } from "~/platform/shown-site.server";
import { bareVideos } from "./bare-videos";
import { countingVisits } from "./count-visits";
import { documentDownloads } from "./document-downloads";
import { QUICK_COMPRESSION } from "./encoding";
import { discardUnreadBody, keepToHttps, onlyPictures, securityHeaders } from "./guards";
import { missingSizes } from "./missing-sizes";
import { pinOrigin } from "./origin";
import { cacheRules } from "./page-cache/lifetime";
import { PageCache } from "./page-cache/page-cache";
import { logRequests } from "./request-log";
import { siteBuild } from "./site-build";
import { listingUntranslated } from "./untranslated";

// Links that were sent in English keep working while the English site is off.
const MAILED = /^\/en\/(quotes|unsubscribe|newsletter\/confirm)\//;

/** The router's build and its static files: compiled in production, and Vite's in development. */
export interface Frontend {
  build: ServerBuild | (() => Promise<ServerBuild>);
  assets: RequestHandler;
}

interface Site {
  handle: RequestHandler;
  render: ReturnType<typeof createRouterHandler>;
  ruleOf: ReturnType<typeof cacheRules>;
}

export function createHttpHandler(app: App, { build, assets }: Frontend): RequestListener {
  const contextOf = (source: App, address: string): RouterContextProvider => {
    const context = new RouterContextProvider();
    context.set(appContext, source);
    context.set(addressContext, address);
    return context;
  };
  // A page that could be cached comes this way for a visitor with a toast to see.
  const getLoadContext: GetLoadContextFunction = ({ ip, method, path }) =>
    contextOf(method === "GET" && ruleOf(path) ? shownSite(app) : app, plainAddress(ip));
  // In development a page changes with its source too, so nothing is prepared or kept.
  const isBuilt = typeof build !== "function";
  const siteIn = (language: Language): Site => {
    const prepared = (whole: ServerBuild): ServerBuild => {
      const site = siteBuild(whole, language);
      return language === DEFAULT_LANGUAGE ? site : { ...site, routes: listingUntranslated(site.routes) };
    };
    const visitorsBuild = isBuilt ? prepared(build) : async () => prepared(await build());
    return {
      handle: createRequestHandler({ build: visitorsBuild, getLoadContext }),
      render: createRouterHandler(visitorsBuild, process.env.NODE_ENV),
      ruleOf: cacheRules(typeof visitorsBuild === "function" ? {} : visitorsBuild.routes),
    };
  };
  const sites: Partial<Record<Language, Site>> = {};
  const siteFor = (language: Language): Site => (sites[language] ??= siteIn(language));
  const ruleOf: Site["ruleOf"] = (path) => siteFor(languageOfPath(path)).ruleOf(path);
  const siteOf = async (path: string, source = app): Promise<Site> =>
    siteFor(
      languageOfPath(path) === "en" && ((await englishSetting.get(source)).isOn || MAILED.test(path))
        ? "en"
        : DEFAULT_LANGUAGE,
    );
  const panel = createRequestHandler({ build, getLoadContext: ({ ip }) => contextOf(app, plainAddress(ip)) });
  const pages = new PageCache(
    app,
    async (request, shown) =>
      (await siteOf(new URL(request.url).pathname, shown)).render(request, contextOf(shown, "")),
    ruleOf,
  );
  const handler = express()
    .disable("x-powered-by")
    .set("trust proxy", app.config.trustProxy)
    .use(logRequests)
    .use(securityHeaders)
    .use(discardUnreadBody)
    .use(pinOrigin(app.config))
    .use(keepToHttps)
    .use("/uploads", documentDownloads(app), bareVideos(app))
    .use("/uploads", onlyPictures, immutableFiles(app.uploadsDir), missingSizes(app))
    .use(assets)
    .use(pages.fill)
    .use(compression({ ...QUICK_COMPRESSION, filter: isWorthCompressing }))
    .use(async (request, response, next) =>
      (isPanelPath(request.url) ? panel : (await siteOf(request.url)).handle)(request, response, next),
    )
    .use(plainErrors);
  return countingVisits(app, isBuilt ? pages.inFrontOf(handler) : handler);
}

/** Not a stored file that is being downloaded, which is packed already and should keep its length. */
function isWorthCompressing(request: ExpressRequest, response: ExpressResponse): boolean {
  return (
    response.getHeader("Content-Type") !== "application/octet-stream" && compression.filter(request, response)
  );
}

/** For files whose names change with their content. */
export function immutableFiles(folder: string): RequestHandler {
  return express.static(folder, {
    immutable: true,
    maxAge: "1y",
    index: false,
    redirect: false,
    fallthrough: false,
  });
}

const plainErrors: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  if (response.headersSent) return next(error);
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status >= 500) logError(error);
  // A static file's headers may be set already, and an error must not be cached as the file would be.
  response.set("Cache-Control", "no-store").removeHeader("Content-Encoding");
  response.removeHeader("Content-Disposition");
  if (status < 500) return void response.sendStatus(status);
  const reference = t("errors.reference", { id: response.get("X-Request-Id") ?? "" });
  response
    .status(status)
    .type("text")
    .send(`${t("errors.generic")} ${reference}`);
};

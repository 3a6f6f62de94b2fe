import type { RequestListener } from "node:http";
import { createRequestHandler } from "@react-router/express";
import compression from "compression";
import express, { type ErrorRequestHandler, type RequestHandler } from "express";
import {
  createRequestHandler as createRouterHandler,
  RouterContextProvider,
  type ServerBuild,
} from "react-router";
import { t } from "~/locales/translate";
import { plainAddress } from "~/platform/addresses.server";
import type { App } from "~/platform/app.server";
import { addressContext, appContext } from "~/platform/context.server";
import { logError } from "~/platform/log.server";
import { discardUnreadBody, keepToHttps, onlyMedia, securityHeaders } from "./guards";
import { pinOrigin } from "./origin";
import { PageCache } from "./page-cache/page-cache";
import { logRequests } from "./request-log";

/** The router's build and its static files: compiled in production, and Vite's in development. */
export interface Frontend {
  build: ServerBuild | (() => Promise<ServerBuild>);
  assets: RequestHandler;
}

export function createHttpHandler(app: App, { build, assets }: Frontend): RequestListener {
  const contextOf = (address: string): RouterContextProvider => {
    const context = new RouterContextProvider();
    context.set(appContext, app);
    context.set(addressContext, address);
    return context;
  };
  const route = createRouterHandler(build, process.env.NODE_ENV);
  const pages = new PageCache(app, (request) => route(request, contextOf("")));
  const handler = express()
    .disable("x-powered-by")
    .set("trust proxy", app.config.trustProxy)
    .use(logRequests)
    .use(securityHeaders)
    .use(discardUnreadBody)
    .use(pinOrigin(app.config))
    .use(keepToHttps)
    .use(pages.fill)
    .use("/uploads", onlyMedia, immutableFiles(app.uploadsDir))
    .use(assets)
    .use(compression())
    .use(createRequestHandler({ build, getLoadContext: ({ ip }) => contextOf(plainAddress(ip)) }))
    .use(plainErrors);
  // In development a page changes with its source too.
  return typeof build === "function" ? handler : pages.inFrontOf(handler);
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
  if (status < 500) return void response.sendStatus(status);
  const reference = t("errors.reference", { id: response.get("X-Request-Id") ?? "" });
  response
    .status(status)
    .type("text")
    .send(`${t("errors.generic")} ${reference}`);
};

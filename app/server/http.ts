import { createRequestHandler } from "@react-router/express";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { RouterContextProvider, type ServerBuild } from "react-router";
import { t } from "~/locales/translate";
import { plainAddress } from "~/platform/addresses.server";
import type { App } from "~/platform/app.server";
import { addressContext, appContext } from "~/platform/context.server";
import { logError } from "~/platform/log.server";
import { discardUnreadBody, keepToHttps, onlyMedia, securityHeaders } from "./guards";
import { pinOrigin } from "./origin";
import { logRequests } from "./request-log";

/** The router's build and its static files: compiled in production, and Vite's in development. */
export interface Frontend {
  build: ServerBuild | (() => Promise<ServerBuild>);
  assets: RequestHandler;
}

export function createHttpHandler(app: App, frontend: Frontend): Express {
  return express()
    .disable("x-powered-by")
    .set("trust proxy", app.config.trustProxy)
    .use(logRequests)
    .use(securityHeaders)
    .use(discardUnreadBody)
    .use(pinOrigin(app.config))
    .use(keepToHttps)
    .use("/uploads", onlyMedia, immutableFiles(app.uploadsDir))
    .use(compression())
    .use(frontend.assets)
    .use(
      createRequestHandler({
        build: frontend.build,
        getLoadContext: (request) => {
          const context = new RouterContextProvider();
          context.set(appContext, app);
          context.set(addressContext, plainAddress(request.ip));
          return context;
        },
      }),
    )
    .use(plainErrors);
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
  response.set("Cache-Control", "no-store");
  if (status < 500) return void response.sendStatus(status);
  const reference = t("errors.reference", { id: response.get("X-Request-Id") ?? "" });
  response
    .status(status)
    .type("text")
    .send(`${t("errors.generic")} ${reference}`);
};

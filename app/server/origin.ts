import type { RequestHandler } from "express";
import { t } from "~/locales/translate";
import type { Config } from "~/platform/config.server";
import { log } from "~/platform/log.server";

/**
 * Settles the one origin that a request is for, so that links, cookies and the router's own check agree on
 * it, and refuses writes from any other. The router alone would leave resource routes unchecked.
 */
export function pinOrigin(config: Config): RequestHandler {
  return (request, response, next) => {
    const address = config.publicUrl ?? `${request.protocol}://${request.host ?? ""}`;
    if (!/^https?:/.test(address) || !URL.canParse(address) || !request.originalUrl.startsWith("/")) {
      response.sendStatus(400);
      return;
    }
    const url = new URL(address);
    request.headers.host = url.host;
    delete request.headers["x-forwarded-host"];
    Object.defineProperty(request, "protocol", { value: url.protocol.slice(0, -1) });

    const { origin, "sec-fetch-site": site } = request.headers;
    const isForeign = origin ? origin !== url.origin : site === "cross-site" || site === "same-site";
    if (isForeign && request.method !== "GET" && request.method !== "HEAD") {
      log.warn(
        { from: origin ?? site, to: url.origin },
        "Refused a write from another origin. If that is this site's address, check PUBLIC_URL and TRUST_PROXY.",
      );
      response.status(403).type("text").send(t("foreignOrigin"));
      return;
    }
    next();
  };
}

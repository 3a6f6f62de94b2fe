import { randomUUID } from "node:crypto";
import type { RequestHandler } from "express";
import { currentRequest, log, type LoggedRequest } from "~/platform/log.server";

const SLOW_MS = 1000;

/** Gives every request an id. Only writes, refusals, failures and slow answers get a line: a page view costs none. */
export const logRequests: RequestHandler = (request, response, next) => {
  const startedAt = performance.now();
  // Short enough to read out on the phone. randomUUID draws on a pool, which makes it the cheapest source.
  const logged: LoggedRequest = { requestId: randomUUID().slice(0, 13), isOver: false };
  response.setHeader("X-Request-Id", logged.requestId);
  response.on("close", () => {
    logged.isOver = true;
    const { method } = request;
    const status = response.headersSent ? response.statusCode : undefined;
    const ms = Math.round(performance.now() - startedAt);
    const isWrite = method !== "GET" && method !== "HEAD";
    const isTrouble = status !== undefined && status >= 400 && status !== 404;
    // Streams and files last as long as their reader likes.
    const isSlow =
      ms >= SLOW_MS &&
      logged.route !== undefined &&
      response.getHeader("Content-Type") !== "text/event-stream";
    if (isWrite || isTrouble || isSlow)
      log.info({ requestId: logged.requestId, route: logged.route, method, status, ms }, "Request");
  });
  currentRequest.run(logged, next);
};

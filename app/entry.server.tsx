import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { renderToPipeableStream } from "react-dom/server";
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleDataRequestFunction,
  type HandleErrorFunction,
} from "react-router";
import { failureMessage } from "~/lib/errors";
import "~/locales/texts.server";
import { allowMarkedScripts } from "~/platform/content-policy.server";
import { currentRequest, logError } from "~/platform/log.server";

// All that the router lets out of an unexpected error. It has no hook for adding to it, so the text is replaced.
const HIDDEN_ERROR = "Unexpected Server Error";

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  for (const error of Object.values<unknown>(context.staticHandlerContext.errors ?? {}))
    if (error instanceof Error) error.message = withRequestId(error.message);

  const mark = randomUUID();
  const page = await render(request, context, mark);
  const { html, policy } = allowMarkedScripts(status >= 500 ? withRequestId(page) : page, mark);
  headers.set("Content-Type", "text/html; charset=utf-8");
  headers.set("Content-Security-Policy", policy);
  return new Response(html, { status, headers });
}

export const handleDataRequest: HandleDataRequestFunction = async (response) =>
  response.status >= 500 ? new Response(withRequestId(await response.text()), response) : response;

/** Mistaken requests and visitors who left are not the owner's problem, so they are not logged as errors. */
export const handleError: HandleErrorFunction = (error, { request }) => {
  const isMistake = isRouteErrorResponse(error) && error.status < 500;
  if (!isMistake && !request.signal.aborted) logError(error);
};

function render(request: Request, context: EntryContext, nonce: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const router = <ServerRouter context={context} url={request.url} nonce={nonce} />;
    const { pipe } = renderToPipeableStream(router, {
      nonce,
      // Otherwise React streams large Suspense boundaries hidden, and only a script would reveal them.
      progressiveChunkSize: Infinity,
      // In one piece: the page is complete, and the compressor works best on the whole of it.
      onAllReady: () => resolve(text(pipe(new PassThrough()))),
      onShellError: reject,
      onError: logError,
    });
  });
}

function withRequestId(body: string): string {
  return body.replaceAll(HIDDEN_ERROR, failureMessage(currentRequest.getStore()?.requestId ?? ""));
}

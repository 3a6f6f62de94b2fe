import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { renderToPipeableStream } from "react-dom/server";
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleErrorFunction,
} from "react-router";
import "~/locales/texts.server";
import { logError } from "~/platform/log.server";

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(<ServerRouter context={context} url={request.url} />, {
      // Otherwise React streams large Suspense boundaries hidden, and only a script would reveal them.
      progressiveChunkSize: Infinity,
      onAllReady() {
        headers.set("Content-Type", "text/html; charset=utf-8");
        // In one piece: the page is complete, and the compressor works best on the whole of it.
        resolve(text(pipe(new PassThrough())).then((html) => new Response(html, { status, headers })));
      },
      onShellError: reject,
    });
  });
}

/** Mistaken requests and visitors who left are not the owner's problem, so they stay out of the log. */
export const handleError: HandleErrorFunction = (error, { request }) => {
  const isMistake = isRouteErrorResponse(error) && error.status < 500;
  if (!isMistake && !request.signal.aborted) logError(error);
};

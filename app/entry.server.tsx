import {
  isRouteErrorResponse,
  type EntryContext,
  type HandleDataRequestFunction,
  type HandleErrorFunction,
} from "react-router";
import { failureMessage } from "~/lib/errors";
import { isPanelPath } from "~/lib/panel-path";
import "~/locales/texts.server";
import { currentRequest, logError } from "~/platform/log.server";
import { renderDocument } from "~/platform/render-document.server";
import { acceptedEncoding, compressNow } from "~/server/encoding";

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

  const options = {
    deferScripts: import.meta.env.PROD && !isPanelPath(new URL(request.url).pathname),
    rewrite: status >= 500 ? withRequestId : (text: string) => text,
  };
  return renderDocument(request, context, options, (body, policy) => {
    headers.set("Content-Type", "text/html; charset=utf-8");
    headers.set("Content-Security-Policy", policy);
    const encoding = acceptedEncoding(request.headers.get("Accept-Encoding"));
    if (encoding) headers.set("Content-Encoding", encoding);
    const bytes = encoding ? compressNow(body, encoding) : Buffer.from(body);
    // Without a length, the end of the body is a second write to the socket.
    headers.set("Content-Length", String(bytes.length));
    return new Response(bytes, { status, headers });
  });
}

export const handleDataRequest: HandleDataRequestFunction = async (response) =>
  response.status >= 500 ? new Response(withRequestId(await response.text()), response) : response;

/** Mistaken requests and visitors who left are not the owner's problem, so they are not logged as errors. */
export const handleError: HandleErrorFunction = (error, { request }) => {
  const isMistake = isRouteErrorResponse(error) && error.status < 500;
  if (!isMistake && !request.signal.aborted) logError(error);
};

function withRequestId(body: string): string {
  return body.replaceAll(HIDDEN_ERROR, failureMessage(currentRequest.getStore()?.requestId ?? ""));
}

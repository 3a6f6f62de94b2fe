import { randomUUID } from "node:crypto";
import { renderToString } from "react-dom/server";
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleDataRequestFunction,
  type HandleErrorFunction,
} from "react-router";
import { failureMessage } from "~/lib/errors";
import { isPanelPath } from "~/lib/panel-path";
import { scriptJson } from "~/lib/script-json";
import "~/locales/texts.server";
import { allowMarkedScripts } from "~/platform/content-policy.server";
import { loadScriptsLate } from "~/platform/late-scripts.server";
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
  return new Response(Buffer.from(html), { status, headers });
}

export const handleDataRequest: HandleDataRequestFunction = async (response) =>
  response.status >= 500 ? new Response(withRequestId(await response.text()), response) : response;

/** Mistaken requests and visitors who left are not the owner's problem, so they are not logged as errors. */
export const handleError: HandleErrorFunction = (error, { request }) => {
  const isMistake = isRouteErrorResponse(error) && error.status < 500;
  if (!isMistake && !request.signal.aborted) logError(error);
};

/**
 * Rendering to a string costs much less than streaming, and a page is sent whole anyway. It cannot wait for the
 * router's stream of loader data, so that is written here as the router would write it.
 */
async function render(request: Request, context: EntryContext, nonce: string): Promise<string> {
  const { serverHandoffStream, ...rest } = context;
  const rendered = renderToString(<ServerRouter context={rest} url={request.url} nonce={nonce} />);
  const isLate = import.meta.env.PROD && !isPanelPath(new URL(request.url).pathname);
  const page = isLate ? loadScriptsLate(rendered, nonce) : rendered;
  const loaderData = scriptJson(await new Response(serverHandoffStream).text());
  const stream = "window.__reactRouterContext.streamController";
  const script = `<script nonce="${nonce}">${stream}.enqueue(${loaderData});${stream}.close()</script>`;
  const end = page.lastIndexOf("</body>");
  return `<!DOCTYPE html>${page.slice(0, end)}${script}${page.slice(end)}`;
}

function withRequestId(body: string): string {
  return body.replaceAll(HIDDEN_ERROR, failureMessage(currentRequest.getStore()?.requestId ?? ""));
}

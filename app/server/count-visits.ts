import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { tallyOf } from "~/features/panel/statistics/tally.server";
import type { App } from "~/platform/app.server";
import { hasReadersHeaders } from "~/platform/readers.server";

const UNCOUNTED = /^\/(admin|assets|uploads)\b/;

/** In front of the page cache, so that its pages count too. Monitors and scripts do not call themselves Mozilla. */
export function countingVisits(app: App, handler: RequestListener): RequestListener {
  function onFinish(this: ServerResponse): void {
    tallyOf(app).note(this.req.url ?? "", this.statusCode, this.req.headers);
  }
  return (request, response) => {
    if (isCounted(request)) response.on("finish", onFinish);
    handler(request, response);
  };
}

function isCounted({ method, url = "", headers }: IncomingMessage): boolean {
  return (
    method === "GET" &&
    !UNCOUNTED.test(url) &&
    headers["user-agent"]?.startsWith("Mozilla/") === true &&
    !headers.cookie?.includes("vitrin_session=") &&
    hasReadersHeaders(headers)
  );
}

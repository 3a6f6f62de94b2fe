import { once } from "node:events";
import { createServer } from "node:http";
import { MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { createHttpHandler, type Frontend } from "./http";

export interface RunningServer {
  /** Where a browser reaches the site. */
  url: string;
  stop(): Promise<void>;
}

const SHUTDOWN_GRACE_MS = 3500;
// Five phone photos over a weak mobile connection take longer than Node's default of five minutes.
const REQUEST_TIMEOUT_MS = 30 * MINUTE;
// For a sender or a reader that has stalled. Streams are pinged far more often.
const SILENCE_TIMEOUT_MS = 5 * MINUTE;

export async function listen(app: App, frontend: Frontend): Promise<RunningServer> {
  const { host, port, publicUrl } = app.config;
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, createHttpHandler(app, frontend));
  server.setTimeout(SILENCE_TIMEOUT_MS);
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const inUse = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw new Refusal(
      inUse
        ? `Port ${port} is in use. Stop the other program, or set PORT to another number.`
        : `Cannot listen on HOST ${host} and PORT ${port}. ${String(error)}`,
    );
  }

  const address = server.address();
  const boundPort = typeof address === "object" && address ? address.port : port;
  return {
    url: publicUrl ?? `http://${browsableHost(host)}:${boundPort}`,
    async stop() {
      const closed = once(server.close(), "close");
      // close() waits for every connection, and event streams never finish by themselves.
      app.changes.endSubscriptions();
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
      await closed;
      clearInterval(idle);
      clearTimeout(deadline);
    },
  };
}

function browsableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return host.includes(":") ? `[${host}]` : host;
}

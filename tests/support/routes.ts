import type { RouteConfigEntry } from "@react-router/dev/routes";
import { createStaticHandler, matchRoutes, RouterContextProvider, type RouteObject } from "react-router";
import { languageOfPath, prefixOf } from "~/lib/language";
import type { App } from "~/platform/app.server";
import { addressContext, appContext } from "~/platform/context.server";
import routeTable from "~/routes";

const modules = import.meta.glob<RouteObject>(["/app/root.tsx", "/app/routes/**/*.{ts,tsx}"]);

type Fields = Record<string, string> | URLSearchParams | FormData;

/**
 * A visitor who calls an address's middleware, action and loaders in this process, and keeps cookies. Nothing is
 * rendered, and neither Express nor the page cache takes part.
 */
export function routeClient(app: App) {
  const cookies = new Map<string, string>();

  async function send(address: string, init: RequestInit, isFile = false) {
    const Cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const answer = await query(
      app,
      new Request(`http://localhost${address}`, { ...init, headers: { Cookie } }),
      isFile,
    );
    for (const line of answer.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) cookies.set(name!, value);
      else cookies.delete(name!);
    }
    return answer;
  }

  return {
    get: (address: string) => send(address, {}),
    /** For a route that answers with a file, whose `bytes` a page's request would read as data. */
    download: (address: string) => send(address, {}, true),
    post: (address: string, fields: Fields = {}) =>
      send(address, {
        method: "POST",
        body: fields instanceof FormData ? fields : new URLSearchParams(fields),
      }),
  };
}

/** `data` is what the innermost route's action or loader gave, or else what was thrown. */
async function query(app: App, request: Request, isFile: boolean) {
  const requestContext = new RouterContextProvider();
  requestContext.set(appContext, app);
  requestContext.set(addressContext, "127.0.0.1");
  const { pathname } = new URL(request.url);
  const path = prefixOf(languageOfPath(pathname)).slice(1);
  const root: RouteConfigEntry = { path, file: "root.tsx", children: routeTable };
  const branch = matchRoutes([root], pathname)!.map(({ route }) => route);
  const handler = createStaticHandler(await importBranch(branch));
  let data: unknown;
  const response = (await (isFile
    ? handler.queryRoute(request, { requestContext, generateMiddlewareResponse: (run) => run(request) })
    : handler.query(request, {
        requestContext,
        async generateMiddlewareResponse(run) {
          const result = await run(request);
          if (result instanceof Response) return result;
          const { id } = result.matches.at(-1)!.route;
          data = result.errors
            ? Object.values(result.errors)[0]
            : (result.actionData ?? result.loaderData)[id];
          const headers = result.actionHeaders[id] ?? result.loaderHeaders[id];
          return new Response(null, { status: result.statusCode, headers });
        },
      }))) as Response;
  const bytes = async () => Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: response.headers, data, text: () => response.text(), bytes };
}

/** Only the routes that match, since compiling them all takes seconds. */
async function importBranch([entry, ...inner]: RouteConfigEntry[]): Promise<RouteObject[]> {
  const { id, file, path, index } = entry!;
  const { middleware, loader, action, handle } = await modules[`/app/${file}`]!();
  const route = { id: id ?? file.replace(/\.tsx?$/, ""), path, middleware, loader, action, handle };
  return [index ? { ...route, index } : { ...route, children: inner[0] && (await importBranch(inner)) }];
}

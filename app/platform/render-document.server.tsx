// The only server code that depends on the markup of the router's <Scripts> and of its stream of loader data.
// tests/unit/render-document.test.ts compares it with the router's own streaming, so run that after an upgrade.
import { randomUUID } from "node:crypto";
import { renderToString } from "react-dom/server";
import { ServerRouter, type EntryContext } from "react-router";
import { allowMarkedScripts } from "./content-policy.server";

const DATA_ID = "loader-data";
const HEAD_END = "</head>";
const STREAM = "window.__reactRouterContext.streamController";
const MODULE_PRELOAD = /<link rel="modulepreload"[^>]*? href="([^"]+)"[^>]*>/g;
const STATIC_IMPORT = /^import (?:\* as (\w+) from )?("[^"]+");$/gm;
// A picture on a dead host could hold the load event back for good.
const LONGEST_WAIT_MS = 2000;

const AFTER_PAINT = `await new Promise((go) => {
const paint = () => new PerformanceObserver(() => requestAnimationFrame(go)).observe({ type: "paint", buffered: true });
setTimeout(go, ${LONGEST_WAIT_MS});
document.readyState === "complete" ? paint() : addEventListener("load", paint);
});`;

const decoder = new TextDecoder();
const scratch = Buffer.allocUnsafe(1024 * 1024);

interface Options {
  /** Starts the scripts after the first paint, for pages that work without them. */
  deferScripts: boolean;
  /** Applied to the HTML and to the serialised loader data. */
  rewrite: (text: string) => string;
}

/**
 * Renders a page with `renderToString`, which takes less CPU than `renderToPipeableStream`, and calls `send` with it
 * and its content security policy. The next page overwrites `body`, so `send` must copy or compress it at once.
 */
export async function renderDocument(
  { url }: Request,
  { serverHandoffStream, ...context }: EntryContext,
  { deferScripts, rewrite }: Options,
  send: (body: Buffer<ArrayBuffer>, policy: string) => Response,
): Promise<Response> {
  const mark = randomUUID();
  const html = rewrite(
    renderToString(<ServerRouter context={withMatchedRoutes(context)} url={url} nonce={mark} />),
  );
  // `renderToString` cannot wait for this stream, so its script is written below.
  const loaderData = rewrite(await textOf(serverHandoffStream));

  // The content, which is most of a page and holds none of the router's scripts, is neither searched nor copied.
  const contentStart = html.indexOf(HEAD_END) + HEAD_END.length;
  const contentEnd = html.lastIndexOf("<script", html.indexOf(mark, contentStart));
  const shell = html.slice(0, contentStart) + html.slice(contentEnd, html.lastIndexOf("</body>"));

  // In a block that is never run, so that the policy holds when the page cache writes a visitor's data into it.
  const data = `<script type="application/json" id="${DATA_ID}">${loaderData.replaceAll("<", "\\u003c")}</script>`;
  const start = `<script nonce="${mark}">${STREAM}.enqueue(document.getElementById("${DATA_ID}").text);${STREAM}.close()</script>`;
  const scripted = deferScripts ? loadScriptsAfterPaint(shell, mark) : shell;
  const { html: ends, policy } = allowMarkedScripts(`<!DOCTYPE html>${scripted}${start}`, mark);
  const cut = ends.indexOf(HEAD_END) + HEAD_END.length;
  const startAt = ends.lastIndexOf("<script");
  return send(
    encodeUtf8([
      ends.slice(0, cut),
      html.slice(contentStart, contentEnd),
      ends.slice(cut, startAt),
      data,
      ends.slice(startAt),
      "</body></html>",
    ]),
    policy,
  );
}

/** `ServerRouter` builds every route of the manifest for each page. A browser gets the whole manifest as a file. */
function withMatchedRoutes(context: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = context;
  const routes = Object.fromEntries(
    staticHandlerContext.matches.map(({ route: { id } }) => [id, manifest.routes[id]]),
  );
  return { ...context, manifest: { ...manifest, routes } };
}

/** Cheaper than a `Response`. The router encodes each chunk from a whole string, so none ends inside a letter. */
async function textOf(stream: EntryContext["serverHandoffStream"]): Promise<string> {
  const reader = stream?.getReader();
  let text = "";
  for (let chunk; (chunk = (await reader?.read())?.value);) text += decoder.decode(chunk);
  return text;
}

/**
 * Rewrites the router's scripts so that they start loading once the page has been painted. A public page works
 * without them, and on a slow connection they would compete with its styles, fonts and main picture.
 */
function loadScriptsAfterPaint(page: string, nonce: string): string {
  const headEnd = page.indexOf("</head>");
  const files: string[] = [];
  const head = page
    .slice(0, headEnd)
    .replace(MODULE_PRELOAD, (_link, file: string) => (files.push(file), ""));
  const start = page.indexOf(">", page.lastIndexOf(`<script nonce="${nonce}" type="module"`)) + 1;
  const end = page.indexOf("</script>", start);
  const imports = page
    .slice(start, end)
    .replace(
      STATIC_IMPORT,
      (_line, name: string | undefined, file: string) =>
        `${name ? `const ${name} = ` : ""}await import(${file});`,
    );
  const preload = `for (const href of ${JSON.stringify(files)}) document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));`;
  return `${head}${page.slice(headEnd, start)}${AFTER_PAINT}\n${preload}\n${imports}${page.slice(end)}`;
}

/** Encodes into a buffer that fits the worst case, which saves a pass to measure the text. */
function encodeUtf8(parts: string[]): Buffer<ArrayBuffer> {
  const room = parts.reduce((sum, part) => sum + part.length * 3, 0);
  const bytes = room <= scratch.length ? scratch : Buffer.allocUnsafe(room);
  return bytes.subarray(
    0,
    parts.reduce((written, part) => written + bytes.write(part, written), 0),
  );
}

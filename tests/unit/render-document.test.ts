import { runInNewContext } from "node:vm";
import { createElement as h } from "react";
import { renderToReadableStream } from "react-dom/server";
import { createRequestHandler, Scripts, ServerRouter, useLoaderData, type ServerBuild } from "react-router";
import { expect, test } from "vitest";
import { renderDocument } from "~/platform/render-document.server";

type Entry = ServerBuild["entry"]["module"]["default"];

const SCRIPT = /<script([^>]*)>([^]*?)<\/script>/g;
const TEXT = "Işık </script></head></body> $& \u2028";

function Page() {
  const content = h("p", null, useLoaderData<{ text: string }>().text);
  return h("html", null, h("head", null, h("title", null, "a")), h("body", null, content, h(Scripts)));
}

async function render(entry: Entry) {
  const modules = { module: "/root.js", imports: ["/shared.js"], clientActionModule: "/action.js" };
  const build = {
    ssr: true,
    future: {},
    prerender: [],
    routeDiscovery: { mode: "initial" },
    entry: { module: { default: entry } },
    routes: { root: { id: "root", path: "", module: { default: Page, loader: () => ({ text: TEXT }) } } },
    assets: {
      url: "/manifest.js",
      entry: { module: "/entry.js", imports: ["/react.js"] },
      routes: { root: { id: "root", path: "", hasLoader: true, ...modules } },
    },
  };
  const response = await createRequestHandler(build as unknown as ServerBuild)(
    new Request("http://localhost"),
  );
  expect(response.status).toBe(200);
  return response.text();
}

const streamed = () =>
  render(async ({ url }, _status, _headers, context) => {
    const stream = await renderToReadableStream(h(ServerRouter, { context, url }));
    await stream.allReady;
    return new Response(stream);
  });

const ours = (deferScripts: boolean) =>
  render((request, _status, _headers, context) =>
    renderDocument(request, context, { deferScripts, rewrite: String }, (body) => new Response(String(body))),
  );

/** Runs the classic scripts, and gives what they leave for `HydratedRouter`. */
async function handoffOf(html: string) {
  const window: { __reactRouterContext?: { stream: ReadableStream } } = {};
  const document = {
    getElementById: (id: string) => ({ text: new RegExp(`id="${id}">([^<]*)`).exec(html)![1] }),
  };
  for (const [, attributes, code] of html.matchAll(SCRIPT))
    if (!attributes!.includes("type="))
      runInNewContext(code!, { window, document, ReadableStream, TextEncoderStream });
  const { stream, ...context } = window.__reactRouterContext!;
  return { context: JSON.stringify(context), loaderData: (await new Response(stream).json()) as unknown };
}

const moduleScriptOf = (html: string) => /<script type="module"[^>]*>([^]*?)<\/script>/.exec(html)![1]!;
const preloadsOf = (html: string) =>
  [...html.matchAll(/<link rel="modulepreload" href="([^"]+)"/g)].map(([, href]) => href);

test("a page has the markup, modules and loader data that the router's own streaming gives it", async () => {
  const [expected, actual] = [await streamed(), await ours(false)];
  const markupOf = (html: string) => html.replace(SCRIPT, "").replace(/<!--\/?\$-->/g, "");
  expect(markupOf(actual)).toBe(markupOf(expected));
  expect(moduleScriptOf(actual)).toBe(moduleScriptOf(expected));
  expect(await handoffOf(actual)).toEqual(await handoffOf(expected));
  expect((await handoffOf(actual)).loaderData).toContain(TEXT);
});

test("deferred scripts ask for nothing before the first paint, and then for all that the router would", async () => {
  const [expected, actual] = [await streamed(), await ours(true)];
  expect(actual.replace(SCRIPT, "")).not.toContain(".js");
  expect(await handoffOf(actual)).toEqual(await handoffOf(expected));

  const [preloaded, imported]: [string[], string[]] = [[], []];
  let onLoad!: () => void;
  // A static import that was left in would be a syntax error here.
  const code = `(async () => {${moduleScriptOf(actual).replaceAll("import(", "load(")}})()`;
  const finished = runInNewContext(code, {
    window: {},
    document: {
      createElement: () => ({}),
      head: { append: ({ href }: { href: string }) => preloaded.push(href) },
    },
    load: (file: string) => imported.push(file),
    addEventListener: (_name: string, listener: () => void) => (onLoad = listener),
    setTimeout: () => undefined,
    requestAnimationFrame: queueMicrotask,
    PerformanceObserver: class {
      constructor(readonly observe: () => void) {}
    },
  });
  await new Promise(setImmediate);
  expect([preloaded, imported]).toEqual([[], []]);
  onLoad();
  await finished;
  expect(preloaded).toEqual(preloadsOf(expected));
  expect(imported).toEqual(["/manifest.js", "/action.js", "/root.js", "/entry.js"]);
  expect(imported).toEqual(moduleScriptOf(expected).match(/\/\w+\.js/g));
});

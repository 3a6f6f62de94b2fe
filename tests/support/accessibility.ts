import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, type Page } from "playwright/test";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const BLANK = '<svg xmlns="http://www.w3.org/2000/svg"/>';

/** The shapes that have passed in this worker. */
const passed = new Set<number>();

export async function expectAccessible(page: Page) {
  const shapes = await page.evaluate(markKnownShapes, [...passed]);
  if (shapes.length === 0) return;
  const { violations } = await (test.info().project.use.javaScriptEnabled === false
    ? analyzeCopy(page)
    : analyze(page));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);
  for (const shape of shapes) passed.add(shape);
}

/**
 * axe takes most of the suite's time, and most of a page repeats: the frame, and one card 24 times. So a part is
 * checked once for each shape: its markup but for words and addresses, its ancestors, the width and the theme.
 * Runs in the page, and gives the shapes that are new.
 */
function markKnownShapes(known: number[]) {
  const hash = (text: string) => {
    let [high, low] = [17, 31];
    for (let index = 0; index < text.length; index++) {
      high = Math.imul(high ^ text.charCodeAt(index), 2654435761);
      low = Math.imul(low ^ text.charCodeAt(index), 16777619);
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  };
  const tagOf = (element: Element) =>
    element.tagName +
    [...element.attributes]
      .map(({ name, value }) =>
        /^(class|role|type|tabindex|data-theme)$/.test(name) || /^(true|false|)$/.test(value)
          ? `${name}=${value}`
          : name,
      )
      .join();
  const shapes = new Map<Element, number>();
  const measure = (element: Element, ancestors: number): number => {
    element.removeAttribute("data-checked-shape");
    const own = hash(ancestors + tagOf(element));
    const inside = [...element.childNodes].map((node) =>
      node instanceof Element ? measure(node, own) : Boolean(node.textContent?.trim()),
    );
    shapes.set(element, hash(`${own}${inside.join()}`));
    return shapes.get(element)!;
  };
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  // What lies behind an open dialog is not checked, so it has not passed either.
  const overlays = document.querySelectorAll("dialog[open], :popover-open").length;
  const view = [innerWidth, isDark, overlays, Boolean(document.title)];
  measure(document.body, hash(view.join() + tagOf(document.documentElement)));

  const seen = new Set(known);
  const mark = (element: Element) => {
    const shape = shapes.get(element)!;
    if (seen.has(shape)) return element.setAttribute("data-checked-shape", "");
    seen.add(shape);
    for (const child of element.children) mark(child);
  };
  mark(document.body);
  return [...seen].slice(known.length);
}

function analyze(page: Page) {
  // Legacy mode runs in the page itself, which is enough without frames and much quicker.
  return new AxeBuilder({ page, axeSource })
    .exclude("[data-checked-shape]")
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
}

/** axe is a script itself, so it checks a copy of the page, without the page's scripts and styled as if none ran. */
async function analyzeCopy(page: Page) {
  const { html, isDark } = await page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true) as HTMLElement;
    for (const script of copy.querySelectorAll("script, link[rel=modulepreload]")) script.remove();
    return {
      html: `<!doctype html>${copy.outerHTML}`,
      isDark: matchMedia("(prefers-color-scheme: dark)").matches,
    };
  });
  const copy = await (copyPage ??= openCopyPage(page));
  copyHtml = html;
  await copy.setViewportSize(page.viewportSize()!);
  await copy.emulateMedia({ colorScheme: isDark ? "dark" : "light" });
  await copy.goto(new URL("/copy", page.url()).href);
  return analyze(copy);
}

// One page serves a worker's every copy, and goes with its browser.
let copyPage: Promise<Page> | undefined;
let copyHtml = "";

async function openCopyPage(page: Page) {
  const context = await page.context().browser()!.newContext({ javaScriptEnabled: true });
  const copy = await context.newPage();
  await copy.route("**/*", async (route) => {
    const type = route.request().resourceType();
    if (type === "document") return route.fulfill({ contentType: "text/html", body: copyHtml });
    // Pictures keep their place without their pixels.
    if (type === "image" || type === "media")
      return route.fulfill({ contentType: "image/svg+xml", body: BLANK });
    if (type !== "stylesheet") return route.continue();
    const css = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/css",
      body: css.replaceAll("scripting:none", "scripting:enabled"),
    });
  });
  return copy;
}

import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type Axe from "axe-core";
import { expect, test, type Page } from "playwright/test";

const ASSETS = "build/client/assets";
const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page: Page) {
  // The shapes that have passed in this run, in any worker. The two projects differ in their styles.
  const file = path.join(process.env.SAMPLE_DATA_DIR!, `passed-shapes-${test.info().project.name}`);
  const passed = readFileSync(file, { encoding: "utf8", flag: "a+" });
  const shapes = await page.evaluate(markKnownShapes, passed);
  if (shapes.length === 0) return;
  const violations = await analyzeCopy(page);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);
  appendFileSync(file, `${shapes.join()},`);
}

/**
 * axe is slow, and most of a page repeats: the frame, and one card 24 times. So a part is
 * checked once for each shape: its markup but for words and addresses, its ancestors, the width and the theme.
 * Runs in the page, and gives the shapes that are new.
 */
function markKnownShapes(passed: string) {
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

  const seen = new Set(passed.split(",").map(Number));
  const known = seen.size;
  const mark = (element: Element) => {
    const shape = shapes.get(element)!;
    if (seen.has(shape)) return element.setAttribute("data-checked-shape", "");
    seen.add(shape);
    for (const child of element.children) mark(child);
  };
  mark(document.body);
  return [...seen].slice(known);
}

/**
 * axe checks a copy of the page, in one tab that serves the whole worker. There it is compiled once rather than for
 * every page, and can also check what was rendered without JavaScript.
 */
async function analyzeCopy(page: Page) {
  const { isDark, ...snapshot } = await page.evaluate(takeSnapshot);
  const copy = await (copyPage ??= openCopyPage(page));
  await copy.setViewportSize(page.viewportSize()!);
  await copy.emulateMedia({ colorScheme: isDark ? "dark" : "light" });
  return copy.evaluate(async ({ html, scrolled }) => {
    const { documentElement: root, body, title } = new DOMParser().parseFromString(html, "text/html");
    for (const name of document.documentElement.getAttributeNames())
      document.documentElement.removeAttribute(name);
    for (const { name, value } of root.attributes) document.documentElement.setAttribute(name, value);
    document.title = title;
    document.querySelector("meta[name=viewport]")?.remove();
    document.head.append(...root.querySelectorAll("meta[name=viewport]"));
    document.body = body;
    for (const dialog of document.querySelectorAll<HTMLDialogElement>("[data-was-modal]")) dialog.showModal();
    for (const popover of document.querySelectorAll<HTMLElement>("[data-was-shown]")) popover.showPopover();
    scrollTo(0, scrolled);
    const { axe } = window as unknown as { axe: typeof Axe };
    const results = await axe.run(
      { exclude: ["[data-checked-shape]"] },
      { resultTypes: ["violations"], iframes: false },
    );
    return results.violations;
  }, snapshot);
}

/** Runs in the page. What is state rather than markup becomes an attribute, and pictures keep only their place. */
function takeSnapshot() {
  const root = document.documentElement.cloneNode(true) as HTMLElement;
  const originals = document.documentElement.querySelectorAll("*");
  root.querySelectorAll("*").forEach((element, index) => {
    const original = originals[index]!;
    if (original.matches("script")) element.remove();
    if (original.matches(":popover-open")) element.setAttribute("data-was-shown", "");
    if (original.matches("dialog:modal")) {
      element.removeAttribute("open");
      element.setAttribute("data-was-modal", "");
    }
    if (original instanceof HTMLInputElement) element.toggleAttribute("checked", original.checked);
    if (original.matches("img, source, video, iframe"))
      for (const name of ["src", "srcset", "poster"]) element.removeAttribute(name);
    if (original.matches("img"))
      element.setAttribute("src", 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>');
  });
  return {
    html: `<!doctype html>${root.outerHTML}`,
    scrolled: scrollY,
    isDark: matchMedia("(prefers-color-scheme: dark)").matches,
  };
}

// It goes with the worker's browser.
let copyPage: Promise<Page> | undefined;

async function openCopyPage(page: Page) {
  const context = await page.context().browser()!.newContext({ javaScriptEnabled: true });
  const copy = await context.newPage();
  // The panel's sheet holds the site's too.
  const sheets = readdirSync(ASSETS).filter((name) => /^(?!site-).*\.css$/.test(name));
  const css = sheets.map((name) => readFileSync(path.join(ASSETS, name), "utf8")).join("");
  const hasScripts = test.info().project.use.javaScriptEnabled !== false;
  await copy.goto(new URL("/robots.txt", page.url()).href);
  await copy.setContent(
    `<!doctype html><style>${hasScripts ? css : css.replaceAll(":has(>head>noscript>meta)", ":root")}</style>`,
  );
  await copy.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load().catch(() => null))).then(() => null),
  );
  await copy.evaluate(axeSource);
  return copy;
}

import { test as base, expect, type Locator, type Page } from "playwright/test";
import { expectAccessible } from "./accessibility";
import type { Server } from "./command-line";
import { lendSite, serveCopy, type Site } from "./sample-site";

export { expect };

export const PHONE = { width: 390, height: 844 };

interface Fixtures {
  /** The sample site, as it was before any test changed it. */
  site: Site;
  /** The page, signed in as an admin. */
  admin: Page;
  /** Console errors that this test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

const OWN_HOSTS = ["127.0.0.1", "vitrin.localhost"];

const sample = { dataDir: process.env.SAMPLE_DATA_DIR!, session: process.env.SAMPLE_SESSION! };

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    ({}, provide) => serveCopy(sample, provide),
    { scope: "worker" },
  ],

  site: ({ server }, provide) => lendSite(sample, server, provide),

  baseURL: ({ site }, provide) => provide(site.url),

  // oxlint-disable-next-line no-empty-pattern -- as above
  expectedErrors: ({}, provide) => provide([]),

  page: async ({ page, context, expectedErrors, javaScriptEnabled }, provide, testInfo) => {
    const problems: string[] = [];
    context.on("weberror", (error) => problems.push(error.error().stack || String(error.error())));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type()))
        problems.push(`${message.text()} ${message.location().url}`);
    });
    context.on("request", (request) => {
      if (request.url().startsWith("http") && !OWN_HOSTS.includes(new URL(request.url()).hostname))
        problems.push(`Another host: ${request.url()}`);
    });
    if (javaScriptEnabled) waitForHydrationAfterLoads(page);
    // Shows a step that acts on the previous page, which otherwise fails only now and then.
    if (process.env.SLOW_DATA && javaScriptEnabled)
      await context.addInitScript(`{
        const send = fetch;
        window.fetch = (...args) => new Promise((go) => setTimeout(go, 300)).then(() => send(...args));
      }`);

    await provide(page);

    if (testInfo.status === "passed" && page.url().startsWith("http")) await expectAccessible(page);
    expect(problems.filter((problem) => !expectedErrors.some((pattern) => pattern.test(problem)))).toEqual(
      [],
    );
  },

  admin: async ({ page, site }, provide) => {
    await page.context().addCookies([{ name: "vitrin_session", value: sample.session, url: site.url }]);
    await provide(page);
  },
});

/** Otherwise a test could act before React does, and pass on the no-JavaScript path by accident. */
function waitForHydrationAfterLoads(page: Page) {
  for (const method of ["goto", "reload"] as const) {
    const load = page[method].bind(page) as (...args: unknown[]) => ReturnType<Page["reload"]>;
    page[method] = async (...args: unknown[]) => {
      const response = await load(...args);
      if (response) await page.evaluate(untilHydrated);
      return response;
    };
  }
}

/** Runs in the page. `waitForFunction` would first load Playwright's selector engine into it. */
async function untilHydrated() {
  while (!document.documentElement.hasAttribute("data-hydrated"))
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.documentElement, { attributes: true }),
    );
}

export function toast(page: Page) {
  return page.getByRole("status").filter({ has: page.getByLabel("Kapat") });
}

export function dialog(page: Page) {
  return page.getByRole("dialog");
}

export function field(page: Page, label: string) {
  return dialog(page).getByLabel(label, { exact: true });
}

export function button(scope: Pick<Page, "getByRole">, name: string) {
  return scope.getByRole("button", { name, exact: true });
}

export function link(scope: Pick<Page, "getByRole">, name: string) {
  return scope.getByRole("link", { name, exact: true });
}

/** The names on a list's cards, in order. */
export function cardNames(page: Page) {
  return page.locator("main li").getByRole("heading");
}

/** Drags a row of a sortable list by its handle onto another row. */
export async function drag(page: Page, row: Locator, target: Locator) {
  await target.scrollIntoViewIfNeeded();
  await row.getByTitle("Sıralamak için sürükleyin").hover();
  const { x, y, height } = (await target.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + 20, y + height / 2, { steps: 10 });
  await page.mouse.up();
}

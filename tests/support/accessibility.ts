import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, type Page } from "playwright/test";

export async function expectAccessible(page: Page) {
  const { violations } = await (test.info().project.use.javaScriptEnabled === false
    ? analyzeCopy(page)
    : analyze(page));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found, `accessibility of ${page.url()}`).toEqual([]);
}

function analyze(page: Page) {
  // Legacy mode runs in the page itself, which is enough without frames and much quicker.
  return new AxeBuilder({ page })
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
  const context = await page
    .context()
    .browser()!
    .newContext({
      javaScriptEnabled: true,
      viewport: page.viewportSize(),
      colorScheme: isDark ? "dark" : "light",
    });
  try {
    const copy = await context.newPage();
    const address = new URL("/copy", page.url()).href;
    await copy.route(address, (route) => route.fulfill({ contentType: "text/html", body: html }));
    await copy.route("**/*.css", async (route) => {
      const css = await (await route.fetch()).text();
      await route.fulfill({
        contentType: "text/css",
        body: css.replaceAll("scripting:none", "scripting:enabled"),
      });
    });
    await copy.goto(address);
    return await analyze(copy);
  } finally {
    await context.close();
  }
}

import { exec } from "node:child_process";
import { ensureBrowser } from "./browser.js";
import { ensureBuilt, ensureInstalled, fail, root, succeeds } from "./checkout.js";

ensureInstalled();
const CHROMIUM_PATH = await ensureBrowser();
if (!succeeds("npx", ["react-router", "typegen"])) fail("The routes' types could not be generated.");

// Side by side, because each leaves a core idle for much of its time.
const checks = [
  check("Lint", "npx oxlint"),
  check("Types", "npx tsc --checkers 1"),
  check("Browser support", "node scripts/check-browsers.js"),
  check("Format", "npx oxfmt --check"),
  check("Unused code", "npx knip"),
];
ensureBuilt();
checks.push(check("Unit and integration tests", "npx vitest run"));
if ((await Promise.all(checks)).includes(false)) fail("\nA check failed.");

console.log("\n== Browser tests");
if (!succeeds("npx", ["playwright", "test"], { CHROMIUM_PATH })) fail("\nBrowser tests failed.");
console.log("\nAll checks passed.");

/**
 * Shows a command's output in one piece, when it ends.
 * @param {string} title
 * @param {string} command
 * @returns {Promise<boolean>}
 */
function check(title, command) {
  return new Promise((resolve) => {
    exec(command, { cwd: root, maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`\n== ${title}${error ? " failed" : ""}\n${stdout}${stderr}`.trimEnd());
      resolve(!error);
    });
  });
}

import { exec } from "node:child_process";
import { ensureBrowser } from "./browser.js";
import { ensureBuilt, ensureInstalled, fail, root, succeeds } from "./checkout.js";

ensureInstalled();
const CHROMIUM_PATH = await ensureBrowser();
ensureBuilt();

// Side by side, because each leaves a core idle for much of its time.
if (!succeeds("npx", ["react-router", "typegen"])) fail("The routes' types could not be generated.");
const checks = await Promise.all([
  check("Lint", "npx oxlint"),
  check("Browser support", "node scripts/check-browsers.js"),
  check("Format", "npx prettier --check ."),
  check("Types", "npx tsc"),
  check("Unused code", "npx knip"),
]);
if (checks.includes(false)) fail("\nA check failed.");

runTests("Unit and integration tests", ["vitest", "run"]);
runTests("Browser tests", ["playwright", "test"]);
console.log("\nAll checks passed.");

/**
 * Shows a command's output in one piece, when it ends.
 * @param {string} title
 * @param {string} command
 * @returns {Promise<boolean>}
 */
function check(title, command) {
  return new Promise((resolve) => {
    exec(command, { cwd: root }, (error, stdout, stderr) => {
      console.log(`\n== ${title}${error ? " failed" : ""}\n${stdout}${stderr}`.trimEnd());
      resolve(!error);
    });
  });
}

/**
 * @param {string} title
 * @param {string[]} args
 * @returns {void}
 */
function runTests(title, args) {
  console.log(`\n== ${title}`);
  if (!succeeds("npx", args, { CHROMIUM_PATH })) fail(`\n${title} failed.`);
}

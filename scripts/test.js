import { exec } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, setPriority, tmpdir } from "node:os";
import path from "node:path";
import { ensureBrowser } from "./browser.js";
import { ensureInstalled, fail, replaceBuild, root, succeeds } from "./checkout.js";
import { buildImage } from "./dockerfile.js";
import { missingForOffsiteTests } from "./programs.js";

const { PRIORITY_LOW } = constants.priority;

ensureInstalled();
process.env.CHROMIUM_PATH = await ensureBrowser();
const missing = missingForOffsiteTests().join(" and ");
if (missing && process.argv.includes("--skip-none")) fail(`The tests of off-site backups need ${missing}.`);
if (!succeeds("react-router", ["typegen"])) fail("The routes' types could not be generated.");

// npm puts the tools on PATH. These take whatever time the build and the tests leave a core idle.
const checks = [
  check("Lint", "oxlint", PRIORITY_LOW),
  check("Types", "tsc --checkers 1", PRIORITY_LOW),
  check("Browser support", "node scripts/check-browsers.js", PRIORITY_LOW),
  check("Format", "oxfmt --check", PRIORITY_LOW),
  check("Unused code", "knip", PRIORITY_LOW),
];

// One build serves every test: the one that the Dockerfile's steps make.
const folder = mkdtempSync(path.join(tmpdir(), "vitrin-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
console.log("Building…");
await replaceBuild(async () => {
  process.env.VITRIN_TEST_IMAGE = await buildImage(folder);
  return path.join(process.env.VITRIN_TEST_IMAGE, "app/build");
});

// Each of these fills both cores, and together they take a fifth longer than in turn.
const tests = [
  await check("Unit and integration tests", "vitest run"),
  await check("Browser tests", "playwright test"),
];
if ([...tests, ...(await Promise.all(checks))].includes(false)) fail("\nA check failed.");
console.log(
  missing
    ? `\nSKIPPED: the tests of off-site backups, which need ${missing}. All other checks passed.`
    : "\nAll checks passed.",
);

/**
 * Shows a command's output in one piece, when it ends.
 * @param {string} title
 * @param {string} command
 * @param {number} [priority]
 * @returns {Promise<boolean>}
 */
function check(title, command, priority) {
  return new Promise((resolve) => {
    const { pid } = exec(command, { cwd: root, maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`\n== ${title}${error ? " failed" : ""}\n${stdout}${stderr}`.trimEnd());
      resolve(!error);
    });
    if (pid && priority) setPriority(pid, priority);
  });
}

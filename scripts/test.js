import { ensureBrowser } from "./browser.js";
import { ensureBuilt, ensureInstalled, fail, succeeds } from "./checkout.js";

/** @type {[title: string, command: string, ...args: string[]][]} */
const STEPS = [
  ["Lint", "npm", "run", "--silent", "lint"],
  ["Format", "npx", "prettier", "--check", "."],
  ["Types", "npm", "run", "--silent", "typecheck"],
  ["Unit and integration tests", "npx", "vitest", "run"],
  ["Browser tests", "npx", "playwright", "test"],
];

ensureInstalled();
const CHROMIUM_PATH = await ensureBrowser();
ensureBuilt();

for (const [title, command, ...args] of STEPS) {
  console.log(`\n== ${title}`);
  if (!succeeds(command, args, { CHROMIUM_PATH })) fail(`\n${title} failed.`);
}
console.log("\nAll checks passed.");

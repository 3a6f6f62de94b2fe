import { existsSync } from "node:fs";
import path from "node:path";
import { fail, succeeds } from "./checkout.js";

// The headless shell is the same engine, and runs the tests about a quarter faster.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/**
 * The path of a Chromium for the browser tests, installing one if there is none.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen)
    return existsSync(chosen) ? chosen : fail(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  return (
    findOnPath() ??
    (await downloadWithPlaywright()) ??
    installFromDebian() ??
    fail(
      "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH.",
    )
  );
}

/** @returns {string | undefined} */
function findOnPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) =>
    existsSync(file),
  );
}

/** @returns {Promise<string | undefined>} */
async function downloadWithPlaywright() {
  const file = (await import("playwright")).chromium.executablePath();
  if (existsSync(file)) return file;
  console.log("No Chromium found. Trying Playwright's download…");
  const withLibraries = canUseApt() ? ["--with-deps"] : [];
  return succeeds("npx", ["playwright", "install", ...withLibraries, "--no-shell", "chromium"])
    ? file
    : undefined;
}

/** @returns {string | undefined} */
function installFromDebian() {
  if (!canUseApt()) return undefined;
  console.log("Installing Debian's chromium package…");
  succeeds("apt-get", ["update", "-qq"]);
  // One at a time, because older releases have no headless shell.
  for (const name of ["chromium", "chromium-headless-shell"]) {
    succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  }
  return findOnPath();
}

/** @returns {boolean} */
function canUseApt() {
  return process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
}

// Gets a clone ready to run. It imports no package, because none may be installed yet.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const BUILD_FOLDERS = ["app", "database", "public", "scripts/build", "scripts/cli"];
const BUILD_FILES = [
  "docs/kilavuz.md",
  "package.json",
  "package-lock.json",
  "react-router.config.ts",
  "tsconfig.json",
  "vite.config.ts",
];
const RUN_TIME_FILES = /vitrin\.sqlite|secret\.key/;
const STAMP = path.join(root, "build/sources.sha256");

/** @returns {void} */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (!(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19)))
    fail(`Vitrin needs Node.js 20.19+, 22.13+ or 24 to 26; this is ${process.version}.`);
  if (isInstalled()) return;
  console.log("Installing dependencies. This takes a few minutes where SQLite has to be compiled…");
  // JOBS lets that compilation use every core. The caller builds, if it needs a build.
  const env = { JOBS: "max", VITRIN_SKIP_BUILD: "1" };
  const installed = succeeds("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], env);
  if (!installed)
    fail("The installation failed. If it was compiling better-sqlite3, install python3, make and g++.");
}

/** @returns {void} */
export function ensureBuilt() {
  const sources = hashSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  // Standard output belongs to `npm pack`, which prints the tarball's name there.
  console.error("Building…");
  const env = { ...process.env, NODE_ENV: "production" };
  const build = spawnSync("npm run build", { cwd: root, shell: true, env, encoding: "utf8" });
  if (build.status !== 0) fail(`${build.stdout}${build.stderr}\nThe build failed.`);
  writeFileSync(STAMP, sources);
}

/**
 * Replaces the checkout's build with one that is made elsewhere from the same sources.
 * @param {() => Promise<string>} build Gives the folder that it built.
 * @returns {Promise<void>}
 */
export async function replaceBuild(build) {
  const sources = hashSources();
  const built = await build();
  rmSync(path.dirname(STAMP), { recursive: true, force: true });
  cpSync(built, path.dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, sources);
}

/**
 * Runs a command in the project's root, showing its output.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean}
 */
export function succeeds(command, args, env = {}) {
  const shell = process.platform === "win32";
  return (
    spawnSync(command, args, { cwd: root, stdio: "inherit", shell, env: { ...process.env, ...env } })
      .status === 0
  );
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {boolean} */
function isInstalled() {
  const installed = lockedPackages("node_modules/.package-lock.json");
  const hasEveryPackage = Object.entries(lockedPackages("package-lock.json")).every(
    ([name, { version, optional }]) => name === "" || optional || installed[name]?.version === version,
  );
  // The SQLite addon stops loading when Node.js is upgraded to another major version.
  const probe = ["-e", "new (require('better-sqlite3'))(':memory:')"];
  return hasEveryPackage && spawnSync(process.execPath, probe, { cwd: root }).status === 0;
}

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

/**
 * @param {string} lockfile
 * @returns {LockedPackages}
 */
function lockedPackages(lockfile) {
  const file = path.join(root, lockfile);
  if (!existsSync(file)) return {};
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(file, "utf8"));
  return /** @type {{ packages: LockedPackages }} */ (lock).packages;
}

/**
 * What the build is made from, as paths from the root.
 * @returns {string[]}
 */
function sourceFiles() {
  const nested = BUILD_FOLDERS.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" }).map((name) =>
      path.join(folder, name),
    ),
  );
  return [...BUILD_FILES, ...nested]
    .filter((name) => !RUN_TIME_FILES.test(name) && statSync(path.join(root, name)).isFile())
    .sort();
}

/** @returns {string} */
function hashSources() {
  const hash = createHash("sha256");
  for (const name of sourceFiles()) hash.update(name).update(readFileSync(path.join(root, name)));
  return hash.digest("hex");
}

#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const bundle = new URL("build/server/index.js", root);

if (!existsSync(bundle)) {
  console.error("vitrin: not built yet. Run `npm start` or `npm run build` first.");
  process.exit(1);
}

// From Node.js 22 on, the young heap grows to 130 MB on a large machine, and only a flag at the start limits it.
const YOUNG_HEAP = "--max-semi-space-size=16";
const { execve } = /** @type {{ execve?: (file: string, args: string[], env: object) => never }} */ (process);
if (process.argv[2] === "serve" && process.platform === "linux" && !process.execArgv.includes(YOUNG_HEAP)) {
  const args = [...process.execArgv, YOUNG_HEAP, fileURLToPath(import.meta.url), ...process.argv.slice(2)];
  execve?.(process.execPath, [process.execPath, ...args], process.env);
}

// React and Express choose their fast paths by this when they are first imported.
process.env.NODE_ENV = "production";

/** @type {unknown} */
const loaded = await import(bundle.href);
const { main } = /** @type {typeof import("./cli/main")} */ (loaded);
process.exitCode = await main(process.argv.slice(2), fileURLToPath(root));

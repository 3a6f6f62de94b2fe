#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const bundle = new URL("build/server/index.js", root);

if (!existsSync(bundle)) {
  console.error("vitrin: not built yet. Run `npm start` or `npm run build` first.");
  process.exit(1);
}

// React and Express choose their fast paths by this when they are first imported.
process.env.NODE_ENV = "production";

/** @type {unknown} */
const loaded = await import(bundle.href);
const { main } = /** @type {typeof import("./cli/main")} */ (loaded);
process.exitCode = await main(process.argv.slice(2), fileURLToPath(root));

// npm runs this after installing in a checkout, before packing, and in its own clone of a git URL.
import { existsSync } from "node:fs";
import path from "node:path";
import { ensureBuilt, fail, root, succeeds } from "./checkout.js";

const hasBuildTools = existsSync(path.join(root, "node_modules/@react-router/dev"));
const isProductionInstall = existsSync(path.join(root, "node_modules")) && process.env.npm_command !== "pack";

if (hasBuildTools) {
  ensureBuilt();
} else if (!isProductionInstall) {
  // The build needs no SQLite addon. The last two options undo what an outer npm command hands down.
  const options = ["--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false"];
  if (!succeeds("npm", ["ci", ...options])) fail("The build tools could not be installed.");
  ensureBuilt();
}

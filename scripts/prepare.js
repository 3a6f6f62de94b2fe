// npm runs this after installing in a checkout, before packing, and in its own clone of a git URL.
// An install without development tools, such as `npm ci --omit=dev`, builds nothing.
import { existsSync } from "node:fs";
import path from "node:path";
import { ensureBuilt, fail, root, succeeds } from "./checkout.js";

if (existsSync(path.join(root, "node_modules/@react-router/dev"))) {
  if (!process.env.VITRIN_SKIP_BUILD) ensureBuilt();
} else if (process.env.npm_command === "pack") {
  // The build needs no SQLite addon, and needs its tools even under `npm pack --dry-run`.
  if (!succeeds("npm", ["ci", "--include=dev", "--ignore-scripts", "--dry-run=false"]))
    fail("The build tools could not be installed.");
  ensureBuilt();
} else if (process.env.npm_config_global === "true") {
  // npm hands --global down to the install in its temporary clone, and links that clone into place.
  fail(
    "npm cannot build Vitrin during a global install. Leave out --global, or run `npm pack` in a clone and install the tarball.",
  );
}

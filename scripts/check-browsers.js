// Fails when code that may reach a browser uses a built-in or web API that one of the oldest browsers lacks.
import path from "node:path";
import ts from "typescript";
import { findUnsupportedUses } from "./browser-support/find-uses.js";
import { fail, root } from "./checkout.js";

const SERVER_ONLY = ["app/server", "**/*.server.*"];

const { options, fileNames } = ts.parseJsonConfigFileContent(
  { extends: "./tsconfig.json", include: ["app"], exclude: SERVER_ONLY },
  ts.sys,
  root,
);
const uses = findUnsupportedUses(fileNames, options);
for (const { file, line, feature, browsers } of uses) {
  console.error(`${path.relative(root, file)}:${line}: ${feature} is not in ${browsers.join(", ")}`);
}
if (uses.length > 0) fail("Use something older, or see “Browsers” in docs/development.md.");

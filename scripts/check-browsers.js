// Fails when code that may reach a browser uses a built-in or web API that one of the oldest browsers lacks.
// With --types it also reports what `tsc` would, which saves reading the whole program a second time.
import path from "node:path";
import ts from "typescript";
import { findUnsupportedUses } from "./browser-support/find-uses.js";
import { fail, root } from "./checkout.js";

const SERVER_ONLY = ["app/server", "**/*.server.*"];

const tsconfig = ts.readConfigFile(path.join(root, "tsconfig.json"), (file) => ts.sys.readFile(file));
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(tsconfig.config, ts.sys, root);
const host = ts.createCompilerHost(options);
// As in `tsc`. The default parses every comment of every package.
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
const program = ts.createProgram({
  rootNames: fileNames,
  options,
  host,
  configFileParsingDiagnostics: errors,
});

const typeErrors = process.argv.includes("--types") ? ts.getPreEmitDiagnostics(program) : [];
if (typeErrors.length > 0) fail(ts.formatDiagnostics(typeErrors, host));

const browserFiles = ts.sys.readDirectory(root, [".ts", ".tsx", ".js", ".jsx"], SERVER_ONLY, ["app/**/*"]);
const uses = findUnsupportedUses(browserFiles, program);
for (const { file, line, feature, browsers } of uses) {
  console.error(`${path.relative(root, file)}:${line}: ${feature} is not in ${browsers.join(", ")}`);
}
if (uses.length > 0) fail("Use something older, or see “Browsers” in docs/development.md.");

// Fails when code that may reach a browser uses a built-in or web API that one of the oldest browsers lacks.
import path from "node:path";
import { API } from "typescript/sync";
import { findUnsupportedUses } from "./browser-support/find-uses.js";
import { fail, root } from "./checkout.js";

const compiler = new API({ cwd: root });
const tsconfig = path.join(root, "tsconfig.json");
const project = compiler.createSnapshot({ openProjects: [tsconfig] }).getConfiguredProject(tsconfig);
if (!project) fail(`${tsconfig} could not be read.`);

const uses = findUnsupportedUses(project.program.getRootFileNames().filter(mayReachBrowser), project);
compiler.close();
for (const { file, line, feature, browsers } of uses) {
  console.error(`${path.relative(root, file)}:${line}: ${feature} is not in ${browsers.join(", ")}`);
}
if (uses.length > 0) fail("Use something older, or see “Browsers” in docs/development.md.");

/**
 * @param {string} file
 * @returns {boolean}
 */
function mayReachBrowser(file) {
  const [top, folder] = path.relative(root, file).split(path.sep);
  return top === "app" && folder !== "server" && !path.basename(file).includes(".server.");
}

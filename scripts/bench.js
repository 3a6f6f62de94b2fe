import { ensureBuilt, ensureInstalled, root } from "./checkout.js";
import { emptyClientModules } from "./empty-client-modules.js";

ensureInstalled();
ensureBuilt();
process.env.BENCHMARK = "1";

// Node.js 20 cannot run TypeScript by itself.
const { runnerImport } = await import("vite");
/** @type {{ module: typeof import("./bench/main") }} */
const bench = await runnerImport("/scripts/bench/main.ts", {
  root,
  resolve: { tsconfigPaths: true },
  plugins: [emptyClientModules],
});
process.exitCode = await bench.module.main(process.argv.slice(2));

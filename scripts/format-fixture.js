// Rewrites this version's data folder in tests/fixtures/formats, or in the folder that is given.
import { runnerImport } from "vite";
import { root } from "./checkout.js";

await runnerImport("/tests/support/write-format-fixture.ts", { root, resolve: { tsconfigPaths: true } });

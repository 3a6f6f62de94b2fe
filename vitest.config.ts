import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { emptyClientModules } from "./scripts/empty-client-modules.js";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  plugins: [emptyClientModules],
  test: {
    include: ["tests/unit/**/*.test.ts", "tests/integration/**/*.test.ts", "tests/forms/**/*.test.ts"],
    setupFiles: ["tests/support/vitest-setup.ts"],
    // One more than there are cores, because tests wait for servers and disks. Each imports the application once.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    execArgv: ["--max-semi-space-size=64"],
    reporters: ["dot"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

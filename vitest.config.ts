import { defineConfig } from "vitest/config";
import { emptyClientModules } from "./scripts/empty-client-modules.js";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  plugins: [emptyClientModules],
  test: {
    include: ["tests/unit/**/*.test.ts", "tests/integration/**/*.test.ts", "tests/forms/**/*.test.ts"],
    setupFiles: ["tests/support/vitest-setup.ts"],
    // Vitest would leave one of two cores idle, and import the application again for every file.
    maxWorkers: "100%",
    isolate: false,
    execArgv: ["--max-semi-space-size=64"],
    reporters: ["dot"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

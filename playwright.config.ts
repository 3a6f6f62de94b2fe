import { defineConfig } from "playwright/test";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/e2e-setup.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    locale: "tr-TR",
    // Neither the server's zone nor Istanbul's, so that a date which depends on one shows as a mismatch.
    timezoneId: "America/Los_Angeles",
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // No page lives long enough to repay the optimising compilers.
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--js-flags=--no-opt --no-maglev --single-threaded-gc --min-semi-space-size=32",
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2",
        "--num-raster-threads=1",
      ],
    },
  },
  projects: [
    { name: "javascript", grepInvert: /@no-js/ },
    { name: "no-javascript", grep: /@no-js|@both/, use: { javaScriptEnabled: false } },
  ],
});

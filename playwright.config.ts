import { defineConfig } from "playwright/test";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/e2e-setup.ts",
  fullyParallel: true,
  // One more than the cores, because a test spends a sixth of its time waiting.
  workers: 3,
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
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: ["--disable-gpu", "--disable-quic"] },
  },
  // Every test runs in both, unless a tag says that it is about one of them.
  projects: [
    { name: "javascript", grepInvert: process.env.EVERY_MODE ? /@no-js/ : /@no-js|@plain/ },
    { name: "no-javascript", grepInvert: /@js/, use: { javaScriptEnabled: false } },
  ],
});

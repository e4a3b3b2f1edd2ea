import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./test/browser/support/installed.js";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  // A test that needs its second try is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    launchOptions: { executablePath: chromiumPath() },
  },
});

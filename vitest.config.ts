import { defineConfig } from "vitest/config";

/** One mocks a module. The other takes longest, and has to start first. */
const alone = ["test/campaign/disks.test.ts", "test/package.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    // A server that a test starts must not connect somebody's real bot.
    env: { LEYLINE_DISCORD_TOKEN: "" },
    // A worker loads the rules once for all its files, and keeps them compiled.
    isolate: false,
    experimental: { fsModuleCache: true },
    // These start in the order of their names.
    projects: [
      { extends: true, test: { name: "alone", include: alone, isolate: true } },
      { extends: true, test: { name: "integration", include: ["test/**/*.test.ts"], exclude: alone } },
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"] } },
    ],
  },
});

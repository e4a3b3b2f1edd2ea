import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, mergeConfig } from "vite";
import { appConfig } from "../../../vite.config.js";
import { serving, test as withApp } from "./app.js";
import { rulesets } from "./toy-registry.js";

/** Builds the app with the toy rule set in place of the registry, and nothing else changed. */
export function buildToyApp(outDir, games = rulesets) {
  const alias = [{ find: /^.*\/rulesets\/index\.js$/, replacement: resolve("test/browser/support/toy-registry.ts") }];
  return build(
    mergeConfig(appConfig(games), { configFile: false, logLevel: "error", resolve: { alias }, build: { outDir } }),
  );
}

/** Serves the toy app from a sub-path, as a static host might. */
export const test = withApp.extend({
  folder: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "leyline-toy-"));
      await buildToyApp(join(folder, "games/leyline"));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
  address: [({ folder }, use) => serving(folder, (address) => use(`${address}games/leyline/`)), { scope: "worker" }],
});

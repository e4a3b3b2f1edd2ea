import react from "@vitejs/plugin-react";
import type { Plugin, UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import type { RuleSet } from "./src/engine/ruleset.js";
import { rulesets } from "./src/rulesets/index.js";

const night = "#0d0b1c";

const workerUrl = "virtual:advice-worker";

/** Vite would bundle a worker apart, with its own copy of the rules. As a chunk of the app, it shares the app's. */
function adviceWorker(): Plugin {
  return {
    name: "advice-worker",
    resolveId: (id) => (id === workerUrl ? `\0${workerUrl}` : undefined),
    load(id) {
      if (id !== `\0${workerUrl}`) return undefined;
      if (this.environment.mode === "dev") return 'export default "/advice/worker.ts?worker_file&type=module";';
      const chunk = this.emitFile({ type: "chunk", id: `${this.environment.config.root}/advice/worker.ts` });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}

export function appConfig(games: readonly RuleSet[]): UserConfig {
  return {
    root: "src/web",
    // Relative addresses let one build work from any host and any path.
    base: "./",
    // The first screen names the games without loading their rules.
    define: { GAMES: JSON.stringify(games.map(({ id, name, summary }) => ({ id, name, summary }))) },
    build: {
      outDir: "../../dist/web",
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      // Zod has to be configured before any module makes a schema, whichever chunk that lands in.
      rolldownOptions: {
        output: { strictExecutionOrder: true },
        // The XML parser asks for Node's streams, and does without them.
        onLog: (level, log, show) => (/"stream".*sax\.js/s.test(log.message) ? undefined : show(level, log)),
      },
      // Preloading needs a document, which the worker does not have.
      modulePreload: { resolveDependencies: (_, files, { hostId }) => (/\bworker-/.test(hostId) ? [] : files) },
      license: { fileName: "licenses.txt" },
    },
    plugins: [
      react(),
      adviceWorker(),
      VitePWA({
        injectRegister: false,
        workbox: {
          globPatterns: ["**/*.{html,js,css,svg,png,woff2,txt}"],
          clientsClaim: true,
          navigateFallbackDenylist: [/\/api\//],
        },
        manifest: {
          name: "Leyline",
          short_name: "Leyline",
          description: "Magic at the table, with exact odds.",
          theme_color: night,
          background_color: night,
          icons: [
            { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
            { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
          ],
        },
      }),
    ],
  };
}

export default appConfig(rulesets);

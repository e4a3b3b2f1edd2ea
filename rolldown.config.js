// Loading some hundreds of small modules, ours and Zod's, would be most of a cast's time, so the command is bundled.
import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const zodNotice = `/*! This file includes Zod.\n\n${readFileSync("node_modules/zod/LICENSE", "utf8")}*/`;

export default defineConfig({
  input: { leyline: "dist/cli/main.js" },
  platform: "node",
  external: (id, importer, isResolved) => importer !== undefined && !isResolved && !id.startsWith(".") && id !== "zod",
  output: {
    dir: "dist/bin",
    footer: ({ moduleIds }) => (moduleIds.some((id) => /node_modules.zod/.test(id)) ? zodNotice : ""),
  },
});

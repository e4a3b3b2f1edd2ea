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
    // What every command needs is one file, which Node reads fastest as plain ASCII with nothing to skip. The entry
    // stays out of it: it awaits the lazy parts, which would in turn wait for it.
    codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !id.endsWith("main.js") }] },
    charset: "ascii",
    comments: false,
    footer: ({ moduleIds }) => (moduleIds.some((id) => /node_modules.zod/.test(id)) ? zodNotice : ""),
  },
});

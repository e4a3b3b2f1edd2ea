// Loading some hundreds of small modules would be most of a cast's time, so the command is bundled, with the libraries
// that every cast needs.
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const bundled = ["zod", "commander", "picocolors", "leven", "pure-rand"];

function noticeOf(name) {
  const license = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
  return `/*! This file includes ${name}.\n\n${readFileSync(`node_modules/${name}/${license}`, "utf8")}*/`;
}

const isIn = (name, id) => id.replaceAll("\\", "/").includes(`node_modules/${name}/`);

export default defineConfig({
  input: { leyline: "dist/cli/main.js" },
  platform: "node",
  external: (id, importer, isResolved) =>
    importer !== undefined && !isResolved && !id.startsWith(".") && !bundled.includes(id.split("/")[0]),
  output: {
    dir: "dist/bin",
    // A cast loads two files, which Node reads fastest as plain ASCII with nothing to skip: what every game needs, and
    // its own game. The entry stays out of them: it awaits the lazy parts, which would in turn wait for it.
    codeSplitting: {
      groups: [
        { name: "start", tags: ["$initial"], test: (id) => !id.endsWith("main.js") },
        { name: "start", test: /dist.(dice|engine)[\\/]/ },
      ],
    },
    charset: "ascii",
    comments: false,
    postFooter: ({ moduleIds }) =>
      bundled
        .filter((name) => moduleIds.some((id) => isIn(name, id)))
        .map(noticeOf)
        .join("\n"),
  },
});

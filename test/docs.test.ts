import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { rulesetPage } from "../scripts/ruleset-page.js";
import { rulesets } from "../src/rulesets/index.js";
import { scratchFolder } from "./support/campaigns.js";
import { leyline } from "./support/command.js";

const read = (path) => readFileSync(path, "utf8");
const written = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(rulesets)("the page for $id is what `npm run docs` writes", (ruleset) => {
  expect(read(`docs/rules/${ruleset.id}.md`)).toBe(rulesetPage(ruleset));
});

test.each(written)("links in %s lead to files", (page) => {
  const targets = read(page).match(/(?<=\]\()(?!http|#)[^)#]+/g) ?? [];
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});

test("the command lines in the docs run", async () => {
  const lines = written.flatMap(
    (page) => read(page).match(/(?<=^(leyline|node scripts\/start\.js) )(?!.*[A-Z]{4}|serve)[^#\n]*/gm) ?? [],
  );
  const folder = scratchFolder();
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines) {
    const { status, stderr } = await leyline(`${line} --data ${folder}`, { typed: new Array(20).fill("") });
    expect(status, `${line}: ${stderr}`).toBe(0);
  }
});

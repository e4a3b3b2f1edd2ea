import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/campaigns.js";

const pages = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []))];
const examples = pages.flatMap((page) => readFileSync(page, "utf8").match(/(?<=```ts\n).*?(?=```)/gs) ?? []);

/** Each line under `@ts-expect-error` has to be refused, or the compiler complains of the comment. */
const program = `
import { advise, campaigns, cast, memoryStore } from "leyline";
import { openTable } from "leyline/table";

const store = campaigns(memoryStore());
// @ts-expect-error
store.create("a", { ruleset: "gurpz" });
// @ts-expect-error
advise("gurps", { nonsense: 1 });
// @ts-expect-error
cast("fate", { sorcery: 3, difficulty: 2 }, { dice: { nope: 3 } });

const gurps = await store.create("a", { ruleset: "gurps", sample: true });
const bolt = { as: "mage", at: "guard", spell: "manabolt", force: 5 };
const { result } = await gurps.run(bolt, { dice: { cast: 9, "resist-2": 12 } });
const drain: number | undefined = result?.drain.amount;
const success: number = (await gurps.odds(bolt)).odds.success;
const magic: number | undefined = (await gurps.state()).characters.mage?.sheet.magic;
await gurps.run({ as: "mage", at: "guard", favorite: "bolt" });
await gurps.run({ action: "pass-time", span: "8h", rest: true });
advise("gurps", { ...bolt, goal: "damage" }, await gurps.state());
// @ts-expect-error
gurps.run({ action: "nonsense" });
// @ts-expect-error
gurps.run({ action: "pass-time" });
// @ts-expect-error
gurps.run({ as: "mage", spell: "armor", forse: 3 });
// @ts-expect-error
gurps.run({ action: "counterspell", as: "mage" });
// @ts-expect-error
result?.hitches;
// @ts-expect-error
(await store.open("a")).run({ action: "nonsense" });

const table = await openTable(gurps);
await table.order("gm", { type: "begin", command: bolt });
const will: number | undefined = table.view("gm").state.characters.mage?.sheet.will;
// @ts-expect-error
table.order("gm", { type: "begin", command: { action: "nonsense" } });
// @ts-expect-error
table.order("gm", { type: "begin", command: { as: "mage", spell: "armor", forse: 3 } });
${["genesys", "gurps", "cortex", "fate", "megaworld"]
  .map(
    (game) => `
const ${game}Campaign = await store.open("a", "${game}");
// @ts-expect-error
${game}Campaign.run({ as: "mage", favorite: "usual" }, { dice: { nope: 3 } });
// @ts-expect-error
${game}Campaign.run({ as: "mage", favorite: "usual" }, { choices: { nope: "yes" } });`,
  )
  .join("")}
`;

test("against the built package, the docs' examples compile under strict, and wrong calls do not", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/leyline"), "junction");
  const files = [program, ...examples].map((text, index) => {
    writeFileSync(join(folder, `${index}.mts`), text);
    return `${index}.mts`;
  });
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--types", "node"];
  const roots = ["--typeRoots", resolve("node_modules/@types")];
  const compiler = [resolve("node_modules/typescript/bin/tsc"), ...options, ...roots, ...files];
  const { stdout } = await promisify(execFile)(process.execPath, compiler, { cwd: folder }).catch((error) => error);
  expect(stdout).toBe("");
  expect(examples.length).toBeGreaterThan(5);
});

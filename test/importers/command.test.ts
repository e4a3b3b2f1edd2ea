import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importCharacter } from "../../src/index.js";
import { scratchFolder } from "../support/campaigns.js";
import { json, leyline } from "../support/command.js";
import { chummerFile } from "./files.js";

async function setUp(text = chummerFile()) {
  const folder = scratchFolder();
  const file = join(folder, "runner.chum5");
  writeFileSync(file, text);
  const run = (line) => leyline(`${line} --data ${folder}`);
  await run("campaign new friday --ruleset fate");
  const characters = async () => (await json(`campaign show friday --data ${folder}`)).state.characters;
  return { folder, file, run, characters };
}

test("an import shows what it read, proposes and left out, and saves nothing", async () => {
  const { file, run, characters } = await setUp(chummerFile({ alias: "Ash\u009b2J" }));
  const { stdout } = await run(`import ${file} --ruleset fate`);
  expect(stdout).toMatch(/^Ash\\u009b2J[\s\S]*Read[\s\S]*Spellcasting 6[\s\S]*Proposed[\s\S]*Sorcery 4[\s\S]*Left out/);
  expect(await characters()).toEqual({});
});

test("--json gives what the library does", async () => {
  const { file } = await setUp();
  expect(await json(`import ${file} --ruleset gurps`)).toEqual(importCharacter(chummerFile(), { ruleset: "gurps" }));
});

test("a corrected sheet is saved, casts, and is replaced only when asked", async () => {
  const { file, run, characters } = await setUp();
  expect((await run(`import ${file} --campaign friday --name Ash --set skills.sorcery=2`)).stdout).toContain(
    "Ash joins",
  );
  expect((await run("cast fate --campaign friday --as ash --favorite 'Ice Wall' --seed 1")).status).toBe(0);
  const again = await run(`import ${file} --campaign friday --name Ash`);
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining("--id ash-2 to keep both") });
  expect((await characters()).ash.sheet.skills.Sorcery).toBe(2);
  await run(`import ${file} --campaign friday --id ash`);
  expect((await characters()).ash.sheet.skills.Sorcery).toBe(4);
});

test("a correction that breaks a rule takes an override", async () => {
  const { file, run, characters } = await setUp();
  const line = `import ${file} --campaign friday --set aspects=`;
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("--override") });
  await run(`${line} --override`);
  expect((await characters()).éclair.sheet.aspects).toEqual([]);
});

test("the proposal as YAML carries its notes, and loads", async () => {
  const { folder, file, run, characters } = await setUp();
  const { stdout } = await run(`import ${file} --ruleset fate --yaml`);
  expect(stdout).toContain("# Left out");
  writeFileSync(join(folder, "sheet.yaml"), stdout);
  await run(`campaign load friday ${join(folder, "sheet.yaml")}`);
  expect(Object.keys((await characters()).éclair.favorites)).toContain("Fireball");
});

test.each([
  ["FILE", "--ruleset: Say which game"],
  ["FILE --ruleset gurps --campaign friday", "a Fate Core campaign"],
  ["FILE --ruleset fate --set refresh=lots", "refresh"],
  ["FILE.gone --ruleset fate", "cannot be read"],
])("import %s is refused", async (flags, problem) => {
  const { file, run } = await setUp();
  const refusal = await run(`import ${flags.replace("FILE", file)}`);
  expect(refusal).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(problem) });
});

test("a file over the limit is refused", async () => {
  const { file, run } = await setUp("x".repeat(21 * 2 ** 20));
  expect((await run(`import ${file} --ruleset fate`)).stderr).toContain("over 20 MB");
});

test("a sheet copied from a web page loads, and an empty one is refused by name", async () => {
  const { file, run, characters } = await setUp("name:\u00a0Ash\rsheet:\r\u00a0\u00a0kind: mundane\r");
  await run(`campaign load friday ${file}`);
  expect((await characters()).ash.sheet.kind).toBe("mundane");
  writeFileSync(file, "\n");
  expect((await run(`campaign load friday ${file}`)).stderr).toContain("is empty");
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/campaigns.js";
import { json, leyline } from "../support/command.js";
import { chummerFile, foundryFile, gcsFile, gcsRow, item, skill, spell } from "./files.js";

async function setUp(ruleset) {
  const folder = scratchFolder();
  const run = async (line) => {
    const { stdout, stderr } = await leyline(`${line} --data ${folder}`);
    expect(stderr).toBe("");
    return stdout;
  };
  await run(`campaign new ours --ruleset ${ruleset}`);
  return {
    run,
    bring(text, flags = "--id hero") {
      writeFileSync(join(folder, "hero.file"), text);
      return run(`import ${join(folder, "hero.file")} --campaign ours ${flags}`);
    },
    character: async (id = "hero") => (await json(`campaign show ours --data ${folder}`)).state.characters[id],
  };
}

test("an update drops what the file dropped, keeps what it has no place for, and lists the changes", async () => {
  const { run, bring, character } = await setUp("gurps");
  await bring(gcsFile({ spells: [], traits: [{ id: "t1", name: "Magic Resistance", levels: 3 }] }));
  await run("play ours edit-character --at hero --set age=40");
  const report = await bring(gcsFile({ spells: [], traits: [], skills: [] }));
  expect(report).toMatch(/Changes[\s\S]*Magic Resistance: 3 → 0/);
  const { sheet } = await character();
  expect([sheet.magicResistance, sheet.skills, sheet.age]).toEqual([0, {}, 40]);
});

test("a guess never replaces a correction, and a saved level does", async () => {
  const { run, bring, character } = await setUp("gurps");
  await bring(gcsFile());
  const corrections = ["magic=6", "spells.Spark.force=2", "customSpells.Spark.type=mana"];
  await run(`play ours edit-character --at hero ${corrections.map((edit) => `--set ${edit}`).join(" ")}`);
  await run("play ours spell --as hero --at hero --spell Spark --force 1 --save Spark --seed 1 --override");
  const { favorites } = await character();
  const report = await bring(gcsFile({ spells: [gcsRow("p2", "Spark", 17), gcsRow("p4", "Fireball", 12)] }));
  const updated = await character();
  expect(updated.sheet).toMatchObject({
    magic: 6,
    spells: { Spark: { skill: 17, force: 2 }, fireball: { skill: 12, force: 5 } },
    customSpells: { Spark: { type: "mana" } },
  });
  expect(Object.keys(updated.sheet.spells)).toEqual(["Spark", "fireball"]);
  expect(updated.favorites.Spark).toEqual(favorites.Spark);
  expect(report).toContain("Magic Rating stays 6, where the file suggests 5.");
  expect(report).toContain('favorite "Hush" no longer works');
});

test.each([
  ["gurps", gcsFile(), "Hush", { type: "mana", drainCode: "(F/2)D" }],
  ["genesys", chummerFile({ spells: { spell: [spell("Hush", "Odd")] } }), "Hush", { difficulty: 4 }],
])("in %s, a pack's spell is used in place of a guess at it", async (ruleset, text, name, entry) => {
  const { run, bring } = await setUp(ruleset);
  await bring(JSON.stringify({ ruleset, name: "Ours", spells: { [name]: entry } }), "");
  expect(await bring(text)).toContain(`used in place of a guess: ${name}.`);
  expect(await run(`play ours spell --as hero --spell ${name} --seed 1`)).toContain('is from the pack "Ours"');
});

const stripped = chummerFile({ spells: {}, foci: {}, gears: {}, armors: {}, powers: {}, spirits: {} });
const armed = foundryFile({
  items: [skill("Arcana", "magic", "intellect", 2), item("weapon", "Knife", {}), item("talent", "Adversary 2", {})],
});

test.each([
  ["genesys", chummerFile(), stripped],
  ["gurps", chummerFile(), stripped],
  ["cortex", chummerFile(), stripped],
  ["fate", chummerFile(), stripped],
  ["genesys", armed, foundryFile({ items: [] })],
  ["gurps", gcsFile(), gcsFile({ spells: [], traits: [] })],
])("in %s, an uncorrected sheet is updated to what a first import gives (%#)", async (ruleset, first, second) => {
  const { bring, character } = await setUp(ruleset);
  await bring(first);
  expect(await bring(first)).toMatch(/Changes\s+• Nothing\./);
  await bring(second);
  await bring(second, "--id fresh");
  // Karma that has been awarded is never taken back.
  const sheetOf = async (id) => ({ ...(await character(id)).sheet, karmaAwarded: undefined });
  expect(await sheetOf("hero")).toEqual(await sheetOf("fresh"));
});

test("an update puts natural soak in place of a whole soak, and drops it with the cyberware", async () => {
  const { run, bring, character } = await setUp("genesys");
  const plating = { improvementttype: "Armor", improvementsource: "Cyberware", val: 6 };
  await bring(chummerFile());
  await run("play ours edit-character --at hero --set soak=9");
  await bring(chummerFile({ armors: {}, improvements: { improvement: [plating] } }));
  const { sheet } = await character();
  expect([sheet.soak, sheet.naturalSoak]).toEqual([undefined, 1]);
  await bring(chummerFile());
  expect((await character()).sheet.naturalSoak).toBeUndefined();
});

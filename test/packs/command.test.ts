import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/campaigns.js";
import { json, leyline } from "../support/command.js";
import { examplePack } from "./examples.js";

const stunbolt = "gurps --spell stunbolt --skill 15 --magic 6 --will 14 --target-will 12";

test("cast, odds, advise and rules take a pack's file", async () => {
  const pack = "--pack packs/gurps.yaml --pack packs/gurps-spells.csv";
  expect((await json(`cast ${stunbolt} --force 4 ${pack}`)).title).toBe("Stunbolt at Force 4");
  expect((await json(`odds ${stunbolt} --force 4 ${pack}`)).unused).toEqual([]);
  expect((await json(`advise ${stunbolt} --max-force 6 --goal damage ${pack}`)).options[0].input.force).toBe(6);
  expect((await leyline(`rules gurps stunball ${pack}`)).stdout).toContain('The pack "gurps-spells"');
});

test("a pack is shown, added, listed, exported and removed", async () => {
  const folder = scratchFolder();
  const run = (line) => leyline(`${line} --data ${folder}`);
  const packs = async () => (await json(`pack list demo --data ${folder}`)).packs;
  const file = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  await run("campaign new demo --ruleset gurps --sample");

  const asJson = file("pack.json", JSON.stringify(examplePack("gurps")));
  expect((await run(`import ${asJson} --ruleset gurps`)).stdout).toMatch(/Fireball +changed spell.*Nothing is saved/s);
  const refused = await run("import packs/fate.yaml --campaign demo");
  expect(refused).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("fate.yaml, line 3: ruleset"),
  });
  expect(await packs()).toEqual([]);

  await run("import packs/gurps-spells.csv --campaign demo --name Grimoire");
  const [kept] = await packs();
  for (const [ending, flag] of [
    ["csv", "--csv"],
    ["yaml", ""],
  ]) {
    const saved = file(`Grimoire.${ending}`, (await run(`pack export demo grimoire ${flag}`)).stdout);
    expect((await json(`import ${saved} --ruleset gurps`)).pack).toEqual(kept);
  }
  expect((await run("cast gurps --campaign demo --as mage --pack packs/gurps.yaml")).stderr).toContain("its own packs");
  expect((await run("pack remove demo grimoire")).stdout).toBe('The pack "Grimoire" is removed.\n');
  expect(await packs()).toEqual([]);
});

test("a table's custom content is saved as a pack", async () => {
  const data = `--data ${scratchFolder()}`;
  await leyline(`campaign new demo --ruleset megaworld --sample ${data}`);
  expect((await json(`pack save demo Ours ${data}`)).spells).toEqual({
    "Static Lash": { sphere: "energy", quotient: 2, damaging: true },
  });
});

import { expect, test } from "vitest";
import { createAdviser } from "../../src/api/advice.js";
import { examples } from "../../src/cli/advice/examples.js";
import { odds } from "../../src/index.js";
import { scratchFolder } from "../support/campaigns.js";
import { json, leyline } from "../support/command.js";
import { toy } from "../support/toy.js";

const powerBolt = "gurps --spell power-bolt --skill 14 --magic 6 --will 14";

test.each(Object.values(examples).flat())("the help's example runs: %s", async (_, line) => {
  const { status, stdout, stderr } = await leyline(line.replace("leyline ", ""));
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/\d\.\d/);
  expect(stdout).not.toMatch(/NaN|undefined|Infinity/);
});

test("each option's input is what odds takes, and among equals the lower Force comes first", async () => {
  const { options } = await json(`advise ${powerBolt} --max-force 6 --goal success`);
  expect(options.map(({ input }) => input.force)).toEqual([3, 4, 5, 6, 2, 1]);
  expect(options[0].input).toEqual({ spell: "power-bolt", skill: 14, magic: 6, will: 14, force: 3 });
  for (const option of options) expect(option.odds).toEqual(odds("gurps", option.input).odds);
});

test("in a campaign, advice names the flags to cast with and warns of physical drain", async () => {
  const data = `--data ${scratchFolder()}`;
  await leyline(`campaign new demo --ruleset gurps --sample ${data}`);
  const { stdout } = await leyline(
    `advise gurps --campaign demo --as mage --at troll --favorite bolt --goal take-out ${data}`,
  );
  expect(stdout).toMatch(/^Best by Target out: Force \d · GURPS\n--force \d\n7 legal options/);
  expect(stdout).toContain("Force 7 is above Magic 6, so drain is injury.");
  expect((await leyline(`advise fate --campaign demo --as mage ${data}`)).stderr).toMatch(/gurps campaign/);
});

test("flags that have no effect are reported", async () => {
  const { unused } = await json("advise megaworld --spell fireball --power 3 --skill 2 --max-force 3 --override");
  expect(unused.map(({ name }) => name).sort()).toEqual(["maxForce", "override"]);
});

test.each([
  [`advise ${powerBolt}`, /--max-force.*needed/],
  [`advise ${powerBolt} --max-force 3 --goal damge`, /--goal.*damge.*damage/],
  [`advise ${powerBolt} --max-force 3 --max-collapse 10`, /--max-collapse.*10% or 0\.1/],
  [`advise ${powerBolt} --max-force 3 --max-collapse 10%`, /no chance of collapse/],
  ["advise gurps --spell manabolt --skill 14 --magic 6 --will 14 --max-force 3", /--target-will/],
  ["advise genesys --spell attack --skill qi --characteristic 3 --ranks 1", /Qi cannot cast Attack/],
  ["advise genesys check --pool yy", /no options/],
  [`sweep ${powerBolt} --vary force=1..3 --csv --json`, /one of/],
  ["compare --assume force=3", /gurps\.force=5/],
])("%s is refused", async (line, message) => {
  const { status, stdout, stderr } = await leyline(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});

test("a goal that is also a stake gets one column", async () => {
  const { stdout } = await leyline(`advise ${powerBolt} --max-force 3 --goal damage`);
  expect(stdout).toMatch(/│ Option +│ Damage +│ Success +│ Drain +│/);
});

test("a rule set with no advisor says so", () => {
  expect(() => createAdviser([{ ...toy, advisor: undefined }]).advise("hedge", {})).toThrow(/no advice/);
});

test("a campaign is weighed with its warnings first, and as JSON", async () => {
  const data = `--data ${scratchFolder()}`;
  await leyline(`campaign new demo --ruleset megaworld --sample ${data}`);
  const { stdout } = await leyline(`campaign weigh demo ${data}`);
  expect(stdout).toMatch(
    /^On stage · MegaWorld\n\nParty members who can fall in one action\n +Moth +80% \(Sergeant: Sword\)/,
  );
  expect(stdout).toMatch(/Moth +│ Sergeant +│ Cannot hurt/);
  expect((await json(`campaign weigh demo ${data}`)).unhurt).toEqual([
    { target: "sergeant", by: ["apprentice"], byAnyone: false },
  ]);
  expect((await leyline(`campaign weigh demo --scene Nowhere ${data}`)).stderr).toMatch(/scene/);
});

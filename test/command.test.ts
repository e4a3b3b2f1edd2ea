import { describe, expect, test } from "vitest";
import { cast, odds } from "../src/index.js";
import { rulesets } from "../src/rulesets/index.js";
import { scratchFolder } from "./support/campaigns.js";
import { json, leyline, words } from "./support/command.js";

const manabolt = "gurps --spell manabolt --skill 15 --force 5 --magic 6 --will 14 --target-will 15";
const manaboltInput = { spell: "manabolt", skill: 15, force: 5, magic: 6, will: 14, targetWill: 15 };
const ESC = "\u001b";

describe("a rule set that the product knows nothing of", () => {
  test("is cast, with its working line by line", async () => {
    const { stdout } = await leyline("cast hedge --kind hex --knack 2 --ward 1 --dice charm=3,4 --dice sparks=2");
    expect(stdout.split("\n")).toEqual([
      "A hex · Hedge Magic",
      "",
      "  text       Bonus: 2 Knack − 1 ward = 1",
      "  typed      Charm (2d4): 3 4",
      "  typed      Sparks (d4): 2",
      "  text       2 sparks.",
      "",
      "It takes hold, with 2 sparks.",
      "",
    ]);
  });

  test("has odds, as a chart and as fractions", async () => {
    expect((await leyline("odds hedge --kind charm")).stdout).toMatch(/Success +18\.75% {2}█{7}▌\n/);
    expect((await json("odds hedge --kind charm --switch 'Easy Charms' --exact")).exact.success).toBe("3/8");
  });

  test("has help and a reference", async () => {
    expect((await leyline("cast hedge --help")).stdout).toMatch(/--knack <N> +The caster's Knack\. \(0 to 10\)/);
    expect((await leyline("rules hedge candle")).stdout).toMatch(
      /^Charms\n {2}ruling +A caster who misses by 1[^\n]*\n$/,
    );
  });

  test("offers an open choice with the dice to keep, and takes it as a flag", async () => {
    const { stdout } = await leyline("cast hedge --kind charm --dice charm=2,4");
    expect(stdout).toMatch(/\(--push\)\n {2}burn-candle {2}Burn a candle[\s\S]*--dice charm=2,4\n/);
    expect((await json("cast hedge --kind charm --dice charm=2,4 --push burn-candle")).result.candles).toBe(1);
  });
});

test("the command and the library give the same objects", async () => {
  expect(await json(`cast ${manabolt} --seed 7`)).toEqual(cast("gurps", manaboltInput, { seed: 7 }));
  expect(await json(`odds ${manabolt} --exact`)).toEqual(odds("gurps", manaboltInput, { exact: true }));
});

test.each([
  ["cst", /unknown command 'cst'.*Did you mean cast/],
  ["cast", /genesys, gurps, cortex, fate, megaworld/],
  ["cast gurbs", /"gurbs".*Did you mean "gurps"/],
  ["cast fate sumon", /"sumon".*Did you mean "summon"/],
  [`cast ${manabolt} --sustainng 1`, /Did you mean --sustaining/],
  ["cast gurps --spell manabot", /--spell: .*Did you mean "manabolt"/],
  ["cast hedge --kind charm --switch easy-charm", /--switch: .*Did you mean "easy-charms"/],
  ["cast hedge --kind charm --dice chram=7", /--dice: .*Did you mean "charm"/],
  ["cast hedge --kind charm --dice charm=6 --push burn-candel", /--push: .*Did you mean "burn-candle"/],
  ["rules gurps manablot", /Did you mean "Manabolt"/],
  ["rules hedge charmz", /Did you mean "charms"/],
  ["cast hedge", /--kind: This is needed/],
  ["cast hedge --kind hex", /--ward: This is needed, because/],
  ["cast hedge --kind charm --knack 11", /--knack: 11 is not allowed.*0 to 10/],
  ["cast hedge --kind charm --knack 1.5", /--knack: "1.5" is not allowed/],
  ["cast hedge --kind charm --knack 1 --knack 2", /--knack: .*"1" and "2"/],
  ["cast hedge --kind charm --seed x", /--seed: "x" is not allowed/],
  ["cast hedge --kind charm --dice 7", /ROLL=FACES/],
  ["cast hedge --kind charm --dice charm=7 --dice Charm=8", /"charm" was given twice/],
  ["cast hedge --kind charm --dice charm=5,1", /cannot show "5"/],
  ["cast hedge --kind hex --ward 6", /ward of 6.*\n.*--override/],
])("%s is refused", async (line, message) => {
  expect(await leyline(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  ["cast hedge --kind charm --ward 2", "--ward"],
  ["cast hedge --kind charm --exact", "--exact"],
  ["cast hedge --kind charm --override", "--override"],
  ["cast hedge --kind charm --dice charm=2 --dice sparks=1", "--dice sparks"],
  ["cast hedge --kind charm --dice charm=2 --seed 1", "--seed"],
  ["cast hedge --kind charm --dice charm=2 --push give-up", "--push"],
  ["odds hedge --kind charm --dice charm=2 --seed 1 --push give-up", "--dice, --seed, --push"],
  ["odds fate --sorcery 3 --difficulty 2 --force 4", "--force"],
  [`odds ${manabolt} --target-dr 4`, "--target-dr"],
])("%s reports %s as unused", async (line, flags) => {
  expect((await leyline(line)).stdout.split("\n").at(-2)).toBe(`Unused here: ${flags}`);
});

test("an override allows what a rule forbids, and the working says so", async () => {
  const { stdout } = await leyline("cast hedge --kind hex --ward 6 --override");
  expect(stdout).toContain("! The GM overrides this: No hex gets past a ward of 6.");
});

test("--ask takes typed dice and choices, and asks again after a slip", async () => {
  const typed = ["9", "2 4", "Burn Candle", "3"];
  const { stdout, stderr } = await leyline("cast hedge --kind charm --ask --json", { typed });
  expect(stderr).toContain("2d4 cannot total 9");
  expect(JSON.parse(stdout).result).toEqual({ success: true, candles: 1, sparks: 3 });
  expect(await leyline("cast hedge --kind charm --ask")).toMatchObject({ status: 2, stdout: "" });
});

test("color is used only where the terminal has it", async () => {
  expect((await leyline(`odds ${manabolt}`, { colors: true })).stdout).toContain(ESC);
  expect((await leyline(`odds ${manabolt}`)).stdout).not.toContain(ESC);
});

test("control characters in users' text never reach the terminal", async () => {
  const hostile = `${ESC}[2J\u009b\u202e\r`;
  const adjusted = ["cast", "hedge", "--kind", "charm", "--adjust", `charm:1:a${hostile}b`];
  for (const args of [adjusted, [...adjusted, "--json"], ["cast", hostile], ["cast", "hedge", `--${hostile}`]]) {
    const { stdout, stderr } = await leyline(args);
    expect([...hostile].filter((one) => !"[2J".includes(one) && (stdout + stderr).includes(one))).toEqual([]);
  }
  expect((await json(adjusted)).working[0].modifiers[0].source).toBe(`a${hostile}b`);
});

const helpPages = [
  "",
  "cast",
  "odds",
  "rules",
  ...rulesets.flatMap(({ id, actions }) =>
    Object.keys(actions).flatMap((action) => [`cast ${id} ${action}`, `odds ${id} ${action}`]),
  ),
];

test.each(helpPages)("leyline %s --help has examples that run", async (page) => {
  const examples = (await leyline(`${page} --help`)).stdout.split("Examples:")[1].match(/(?<=^ {2}leyline ).*/gm);
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const { status, stdout, stderr } = await leyline([
      ...words(example),
      ...(page === "" ? ["--data", scratchFolder()] : []),
    ]);
    expect({ example, status, stderr }).toEqual({ example, status: 0, stderr: "" });
    expect(stdout).not.toMatch(/undefined|NaN|Unused here: (?!--data\n)/);
  }
});

test.each(rulesets.flatMap(({ id, topics }) => topics.map((topic) => [id, topic.id, topic.name])))(
  "leyline rules %s %s shows the topic",
  async (id, topic, name) => {
    const { stdout } = await leyline(["rules", id, topic]);
    expect(stdout.split("\n")[0]).toBe(name);
    expect(stdout).not.toMatch(/undefined|NaN/);
  },
);

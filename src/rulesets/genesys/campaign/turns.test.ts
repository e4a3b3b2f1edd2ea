import { expect } from "vitest";
import { open, test } from "../../../../test/support/genesys-table.js";

/** The mage's turn, with a Barrier and a Curse both about to lapse. */
async function sustainingTwo(switches = []) {
  const table = await open(switches);
  await table.cast("mage", "barrier");
  await table.cast("mage", "curse", { at: "guard" });
  await table.play("next-turn", { at: "mage" });
  return { ...table, strain: async () => (await table.status("mage")).strain - 4 };
}

const act = ["spell", { as: "mage", spell: "utility" }, { check: "s" }];
const move = ["maneuver", { as: "mage" }];
const buy = ["spell", { as: "mage", spell: "utility" }, { check: "aa" }, { spend: ["maneuver"] }];

test.each([
  ["the action pays for the second", [], [], 0, ["barrier", "curse"]],
  ["after an action, strain does", [], [act], 2 + 2, ["barrier", "curse"]],
  ["or else advantage", [], [buy], 2, ["barrier", "curse"]],
  ["a move leaves room for one", [], [act, move], 2 + 2, ["barrier"]],
  ["two moves leave none", [], [move, move], 2, []],
  ["a switch lets one hold both", ["shared-concentration"], [act], 2, ["barrier", "curse"]],
])("concentrating on two spells: %s", async (_, switches, commands, cost, kept) => {
  const { play, strain, effectIds } = await sustainingTwo(switches);
  for (const command of commands) await play(...command);
  await play("next-turn");
  expect([await strain(), await effectIds()]).toEqual([cost, kept]);
});

test("nothing is paid to keep a spell as the scene ends", async () => {
  const { play, strain, effectIds } = await sustainingTwo();
  await play(...act);
  await play("next-scene");
  expect([await strain(), await effectIds()]).toEqual([2, []]);
});

test("Haste frees the second maneuver, and allows no third", async ({ play, status }) => {
  await play("next-turn", { at: "adept" });
  await play("spell", { as: "adept", effects: ["haste"] }, { check: "s" });
  for (const _ of [1, 2]) await play("maneuver", { as: "adept" });
  expect((await status("adept")).strain).toBe(2);
  await expect(play("maneuver", { as: "adept" })).rejects.toThrow(/limit/);
});

test("a counterspell reaches enemy spells alone, through its maker's next turn", async ({ play, cast, pool }) => {
  const upgrades = async (as) => (await cast(as, "utility")).result.pool.challenge;
  await play("counterspell", { as: "mage" });
  expect([await upgrades("wage-mage"), await upgrades("shaman")]).toEqual([1, 0]);
  expect((await pool("wage-mage", "discipline")).challenge).toBe(0);
  await play("maneuver", { as: "mage" });
  expect(await upgrades("wage-mage")).toBe(0);
});

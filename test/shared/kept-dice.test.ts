import { expect, test } from "vitest";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { earlierRoll, withRollsOf } from "../../src/table/fallen.js";
import { sharedTable } from "../support/shared.js";

test("a target keeps their own resistance roll when the one before them is dropped", async () => {
  const { gm, playOut } = await sharedTable(gurps, { plays: {} });
  async function resistances(...at) {
    await gm.begin("spell", { as: "mage", at, spell: "sleep" }, { typed: true });
    await gm.answer("cast", 7);
    await playOut();
    return gm.last.working.filter(({ id }) => id?.startsWith("resist")).map(({ by, text }) => [by, text]);
  }
  const both = await resistances("guard", "troll");
  await gm.undo({ keepDice: true });
  expect(both).toHaveLength(2);
  expect(await resistances("troll")).toEqual([both[1]]);
});

const roll = (id, text, at?) => ({ kind: "roll", id, by: "mage", at, dice: ["d6"], text, source: "auto" });

test("one character's rolls of a kind are kept by whom they are for, and then in turn", () => {
  const working = [roll("damage", "1", "guard"), roll("damage-2", "2", "troll"), roll("damage-3", "3", "troll")];
  const fallen = withRollsOf({}, { working });
  const first = roll("damage", "2", "troll");
  expect(earlierRoll(fallen, first, () => [])?.text).toBe("2");
  expect(earlierRoll(fallen, { ...first, id: "damage-2" }, () => [first])?.text).toBe("3");
  expect(earlierRoll(fallen, { ...first, at: "shaman" }, () => [])).toBeUndefined();
});

test("dice that were stored under a roll's id still apply", () => {
  const stored = { "damage-2": { dice: ["d6"], text: "5", source: "typed" } };
  expect(earlierRoll(stored, roll("damage-2", ""), [roll("damage", "1")])?.text).toBe("5");
});

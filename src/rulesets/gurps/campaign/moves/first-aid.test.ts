import { beforeEach, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../../test/support/campaigns.js";
import { expectOddsAsPlayed } from "../../../../../test/support/command-odds.js";
import { gurps } from "../../index.js";

let campaign, character, edit, play;
beforeEach(async () => {
  ({ campaign, character, edit, play } = await sampleTable(gurps));
  await edit("guard", "skills.first-aid=12");
  await edit("troll", "injury=8");
});
const treat = (input, dice) => play("first-aid", { as: "guard", at: "troll", ...input }, dice);
const injury = async () => (await character("troll")).status.injury;

test.each([
  [{}, { check: 12, healed: 4 }, 4, 10],
  [{ techLevel: 7 }, { check: 12, healed: 4 }, 5, 20],
  [{ techLevel: 7 }, { check: 12, healed: 1 }, 7, 20],
  [{}, { check: 4 }, 2, 10],
  [{}, { check: 13 }, 7, 30],
  [{}, { check: 17 }, 10, 10],
  [{ bandage: true }, {}, 7, 30],
])("%j with %j leaves %i of 8 injury, in %i minutes", async (input, dice, left, minutes) => {
  expect((await treat(input, dice)).result.minutes).toBe(minutes);
  expect(await injury()).toBe(left);
});

test("only the injury since the last try is healed", async () => {
  await treat({}, { check: 9, healed: 2 });
  await expect(treat()).rejects.toMatchObject({ rule: "one-try" });
  await edit("troll", "injury=3");
  await play("hit", { at: "troll", damage: 2, ignoreDr: true });
  await treat({}, { check: 9, healed: 6 });
  expect(await injury()).toBe(3);
});

test("the untrained roll IQ−5, and nobody has the time in a fight", async () => {
  expect(wordsOf(await treat({ as: "mage" }, { check: 9 }))).toContain("9 against 9");
  await play("hit", { at: "troll", damage: 2, ignoreDr: true });
  await play("next-turn", { at: "guard" });
  await expect(treat()).rejects.toThrow("End the fight first");
});

test("the odds are those of play", async () => {
  const { healed } = await expectOddsAsPlayed(campaign, { action: "first-aid", as: "guard", at: ["troll"] });
  expect(healed.mean).toBeCloseTo((4 * 6 + 156 * 3.5 + 52) / 216, 12);
});

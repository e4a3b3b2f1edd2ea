import { beforeEach, expect, test } from "vitest";
import { sampleTable } from "../../../../test/support/campaigns.js";
import { megaworld } from "../index.js";

let campaign, play, edit, character, effectIds;
beforeEach(async () => {
  ({ campaign, play, edit, character, effectIds } = await sampleTable(megaworld));
  await edit("guard", "guns.SMG=3", "skills.SMG=2");
});

// The warlock's Defense is 7, so each of the guard's 3 dice has to beat 5.
const shot = { as: "guard", at: "warlock", weapon: "SMG" };
const chance = async (more) => (await campaign.odds({ action: "attack", ...shot, ...more })).odds.success;
const hitting = (dice, toBeat) => expect.closeTo(1 - (toBeat / 6) ** dice, 12);

test("aiming adds one die to the next attack alone", async () => {
  await play("aim", { as: "guard" });
  await play("aim", { as: "guard" });
  expect(await chance()).toEqual(hitting(4, 5));
  await play("attack", shot, { roll: "1,1,1,1" });
  expect(await chance()).toEqual(hitting(3, 5));
});

test("aiming takes the turn's action, and another action wastes it", async () => {
  await play("next-turn", { at: "guard" });
  await play("aim", { as: "guard" });
  await expect(play("attack", shot)).rejects.toThrow("has used this turn's one action");
  await play("next-turn", { at: "mage" });
  expect(await effectIds()).toEqual(["aiming"]);
  await play("check", { as: "guard", attribute: "reflexes", taskNumber: 4, reaction: true });
  expect(await effectIds()).toEqual(["action-spent"]);
});

test.each([
  [{ fire: "burst" }, 5, 5],
  [{ fire: "full auto" }, 5, 7],
  [{ fire: "burst", forAccuracy: true }, 3, 3],
  [{ fire: "full-auto", forAccuracy: true }, 1, 3],
])("with %j a die must beat %i, and a hit deals %i", async (more, toBeat, damage) => {
  expect(await chance(more)).toEqual(hitting(3, toBeat));
  await play("attack", { ...shot, ...more }, { roll: "6,1,1,1" });
  expect((await character("warlock")).status.damage).toBe(damage);
});

test("only a gun fires bursts", async () => {
  await expect(play("attack", { ...shot, weapon: "Baton", fire: "burst" })).rejects.toThrow("Baton is none");
});

test("armor hampers its wearer's attacks and spells", async () => {
  const cast = async () => (await campaign.preview({ as: "mage", spell: "telepathy" })).result.taskNumber;
  const unarmored = await cast();
  for (const id of ["guard", "mage"]) await edit(id, "armorPenalty=2");
  expect(await chance({ fire: "full-auto", forAccuracy: true })).toEqual(hitting(3, 3));
  expect(await cast()).toBe(unarmored + 2);
});

test("first aid heals a hit point for each success, once in a fight", async () => {
  const aid = () => play("first-aid", { as: "apprentice", at: "mage" }, { roll: "4,5,2" });
  await edit("apprentice", "skills.Medicine=1");
  await play("mark", { at: "mage", track: "hit-points", amount: -5 });
  await aid();
  expect((await character("mage")).status.damage).toBe(3);
  await expect(aid()).rejects.toThrow("has had first aid");
  await play("start-fight", { at: ["mage", "guard"] });
  await play("end-fight");
  await aid();
  expect((await character("mage")).status.damage).toBe(1);
});

test("marked hit points pass armor by, and put out and wake", async () => {
  await play("mark", { at: "sergeant", track: "hit-points", amount: -10 });
  expect((await character("sergeant")).condition).toBe("out");
  await play("mark", { at: "sergeant", track: "hit-points", amount: 1 });
  expect(await character("sergeant")).toMatchObject({ condition: "active", status: { damage: 9 } });
});

test("a woken object takes its place in the turns, and attacks", async () => {
  await play("start-fight", { at: ["enchanter", "sergeant"] });
  await play("next-turn", { at: "enchanter" });
  const spell = { as: "enchanter", spell: "animate-object", object: "dancing sword", keepUp: true, reaction: true };
  await play("spell", spell, { roll: "5,5,5,1,1" });
  expect((await campaign.state()).clock.order).toEqual(["sergeant", "dancing-sword", "enchanter"]);
  await play("next-turn", { at: "dancing-sword" });
  const { result } = await play("attack", { as: "dancing-sword", at: "guard" }, { roll: "5,1,1,1" });
  expect(result.damage).toBe(6);
});

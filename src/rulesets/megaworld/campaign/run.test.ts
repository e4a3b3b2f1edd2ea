import { expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { megaworld } from "../index.js";

test("a whole run", async () => {
  const { play, character, effectIds } = await sampleTable(megaworld);
  const stateOf = async (id) => {
    const { condition, status } = await character(id);
    return [condition, status.damage];
  };

  // The enchanter wakes a servant, and the mage keeps a link open and a jet of flame ready.
  const broom = { as: "enchanter", spell: "animate-object", object: "Broom", duration: "1h" };
  await play("spell", broom, { roll: "6,6,1,1,1,1,1" });
  expect((await character("broom")).sheet.intellect).toBe(1);
  await play("spell", { as: "mage", at: "apprentice", spell: "telepathy", keepUp: true }, { roll: "1,2,3,4,5" });
  await play("spell", { as: "mage", favorite: "Jet at the ready" }, { roll: "4,4,3,2,1" });

  // The jet's 6 damage opens the fight, and the warlock answers with a hurried one.
  await play("turn-order", { at: ["mage", "warlock", "sergeant"] });
  await play("next-turn");
  await play("release", { as: "mage", at: "warlock" });
  expect(await stateOf("warlock")).toEqual(["active", 6]);
  await play("next-turn");
  const answer = await play("spell", { as: "warlock", at: "mage", favorite: "Jet", actions: 2 }, { roll: "6,1,1,1,1" });
  expect(answer.result).toMatchObject({ taskNumber: 15, damage: 4 });
  await play("next-round");
  const fireball = { as: "mage", at: ["warlock", "guard", "sergeant"], favorite: "Fireball", actions: 2 };
  expect((await play("spell", fireball, { roll: "6,6,6,1,1,6,1,1,1" })).result).toMatchObject({
    taskNumber: 25,
    damage: 8,
  });
  await play("next-round");
  expect(await stateOf("mage")).toEqual(["active", 4]);
  await play("next-turn", { at: "sergeant" });
  expect(await Promise.all(["warlock", "guard", "sergeant"].map(stateOf))).toEqual([
    ["out", 14],
    ["out", 8],
    ["active", 6],
  ]);

  // The sergeant's sword takes the mage's last 7 hit points, and the link with them.
  const blow = await play("attack", { as: "sergeant", at: "mage" }, { roll: "6,1,1,1,1" });
  expect(await stateOf("mage")).toEqual(["out", 11]);
  expect(wordsOf(blow)).toContain("Telepathy ends");
  await expect(play("use-item", { as: "mage" })).rejects.toThrow(/out of action/);

  await play("next-scene");
  await play("heal", { at: "mage", points: 2 });
  expect(await stateOf("mage")).toEqual(["active", 9]);
  await play("pass-time", { span: "8h", rest: true });
  expect(await stateOf("mage")).toEqual(["active", 6]);
  expect([await character("broom"), await effectIds()]).toEqual([undefined, []]);

  await play("next-session");
  await play("edit-character", { at: "mage", edits: ["spheres.energy+=1"] });
  const next = await play("spell", { as: "mage", spell: "flame-jet", scenery: true });
  expect(wordsOf(next)).toContain("Task number 5 − 5 skill = 0");
});

import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { megaworld } from "../index.js";

let play, edit, character;

beforeEach(async () => {
  ({ play, edit, character } = await sampleTable(megaworld));
});

const damageOf = async (id) => (await character(id)).status.damage;

describe("costs and limits", () => {
  const plain = ["build=4", "reflexes=4", "intellect=4", "power=4", "charisma=4"];
  const create = async (edits, kind = "hero") =>
    play("add-character", { name: "Newcomer", kind, edits: [...plain, ...edits] });

  test.each([
    [["power=5"], /add up to 21, over the budget of 20/],
    [["power=9", "budget=25"], /Power is 9/],
    [["charisma="], /Charisma is missing/],
    [["budget=22"], /15, 20, 25, 30, 40/],
    [["spheres.flow=4"], /Flow 4 needs a specialization/],
    [["spheres.flow=5", "specializations=flow"], /for a new hero is 4/],
    [["spheres.flow=4", "specializations=flow", "skills.Lore=2", "power=5", "points=17"], /costs 18 character points/],
    [["spells.fireball.sphere=mind", "spells.fireball.quotient=1"], /is a listed spell/],
  ])("a new hero with %j is refused", async (edits, message) => {
    await expect(create(edits)).rejects.toThrow(message);
  });

  test("do not hold an extra", async () => {
    expect(wordsOf(await create(["power=12", "spheres.flow=9"], "extra"))).toContain("joins the campaign");
  });

  test("advancement reaches 5, and an attribute point costs 10", async () => {
    const advance = (...edits) => play("edit-character", { at: "mage", edits });
    await advance("spheres.energy=5");
    await expect(advance("spheres.energy=6")).rejects.toThrow(/The most is 5/);
    await expect(advance("power=6")).rejects.toThrow(/costs 27 character points of 20/);
    expect(wordsOf(await advance("power=6", "points+=7"))).toContain("beyond a normal human");
  });

  test("what the GM allowed does not block a later edit", async () => {
    await edit("mage", "power=12");
    await play("edit-character", { at: "mage", edits: ["damage=2"] });
    expect(await damageOf("mage")).toBe(2);
  });
});

describe("harm", () => {
  test.each([
    [2, 2],
    [3, 3],
    [6, 4],
    [9, 5],
    [10, 5],
  ])("%i of 11 hit points lost makes a task number of 2 into %i", async (damage, taskNumber) => {
    await play("hit", { at: "mage", damage });
    expect((await play("spell", { as: "mage", spell: "telepathy" })).result.taskNumber).toBe(taskNumber);
  });

  test("an attack is rolled against Defense, and deals Build and weapon less resistance", async () => {
    // Defense 7 − Baton 2 leaves only sixes.
    await play("attack", { as: "guard", at: "sergeant" }, { roll: "5,5,5" });
    expect(await damageOf("sergeant")).toBe(0);
    await play("attack", { as: "guard", at: "sergeant" }, { roll: "6,1,1,1" });
    expect(await damageOf("sergeant")).toBe(2);
  });

  test("set by hand, it fells and wakes", async () => {
    await edit("guard", "damage=8");
    expect((await character("guard")).condition).toBe("out");
    await edit("guard", "damage=7");
    expect((await character("guard")).condition).toBe("active");
  });

  test("rest heals Build in 8 unbroken hours, however they are cut up", async () => {
    await play("hit", { at: "guard", damage: 9 });
    for (const rest of [true, false, true]) await play("pass-time", { span: "4h", rest });
    expect(await damageOf("guard")).toBe(9);
    await play("pass-time", { span: "4h", rest: true });
    expect(await character("guard")).toMatchObject({ condition: "active", status: { damage: 6 } });
  });

  test("a bare name takes damage, and a number that a roll needs is asked for", async () => {
    await play("add-character", { name: "Thug" });
    expect(wordsOf(await play("hit", { at: "thug", damage: 3 }))).toContain("sheet to set Build and Power");
    await expect(play("attack", { as: "guard", at: "thug" })).rejects.toThrow(/sheet to set Reflexes/);
  });
});

// The guard has Build 3, and a baton that adds 1.
test.each([
  ["weapons.Knife=2", "Knife", 5],
  ["guns.Roomsweeper=5", "Roomsweeper", 5],
  ["weapons.Heavy Pistol=5", "Heavy Pistol", 8],
  ["guns.Derringer=2", undefined, 4],
  ["guns.Rifle=5", undefined, 5],
])("with %s, an attack with %s deals %i", async (entry, weapon, damage) => {
  await edit("guard", entry);
  await play("attack", { as: "guard", at: "mage", weapon }, { roll: "6,1,1,1" });
  expect(await damageOf("mage")).toBe(damage);
});

test("the table's own effects reach spells and plain rolls", async () => {
  await play("add-effect", {
    name: "Fog",
    at: "mage",
    modifiers: ["task-number:+2", "dice:-1", "power:+3", "damage:+1"],
  });
  const { result } = await play("spell", { as: "mage", spell: "flame-jet", scenery: true }, { roll: "2,1,1,1,1,1,1" });
  expect(result).toMatchObject({ taskNumber: 5, dice: 7, damage: 9 });
  const words = wordsOf(await play("check", { as: "mage", attribute: "build", taskNumber: 1 }));
  expect(words).toMatch(/1 task \+ 2 Fog = 3\nDice: 3 Build − 1 Fog = 2/);
});

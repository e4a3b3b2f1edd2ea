import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../test/support/campaigns.js";
import { megaworld } from "../index.js";

let campaign, play, edit, character, effectIds;

async function open(switches) {
  ({ campaign, play, edit, character, effectIds } = await sampleTable(megaworld, switches));
}

beforeEach(() => open());

const taskNumberOf = async (input, dice) => (await play("spell", input, dice)).result.taskNumber;
const damageOf = async (id) => (await character(id)).status.damage;

const asksWhom = { code: "missing-value", field: "at" };
// The mage has Power 5, Energy 4, Matter 3 and Mind 2. At these task numbers each 5 succeeds.
const five = { roll: "5,5,5,5,5" };
const jet = { as: "mage", at: "guard", spell: "flame-jet", range: "5m" };
const link = { as: "mage", spell: "telepathy", keepUp: true };
const look = { as: "mage", attribute: "intellect", skill: "perception", taskNumber: 4 };

async function inTurns() {
  await play("turn-order", { at: ["mage", "guard"] });
  await play("next-turn");
}

describe("a casting's actions", () => {
  test("pass at once while nobody is taking turns", async () => {
    await play("spell", jet, { roll: "3,4,1,1,1" });
    expect(await damageOf("guard")).toBe(6);
    expect(await effectIds()).toEqual([]);
  });

  test.each([2, 4, 8])("are one a turn, and the spell lands as the last of %i ends", async (actions) => {
    await inTurns();
    await play("spell", { ...jet, range: "touch", actions }, five);
    const last = await play("next-round", { rounds: actions - 1 });
    expect(wordsOf(last)).toContain(`action ${actions} of ${actions}`);
    expect(await damageOf("guard")).toBe(0);
    await play("next-turn");
    expect(await damageOf("guard")).toBe(9);
  });

  test("one action lands at once, and leaves none for the turn", async () => {
    await inTurns();
    await play("spell", { ...jet, reaction: true }, { roll: "3,1,1,1,1" });
    expect(await damageOf("guard")).toBe(5);
    await expect(play("use-item", { as: "mage" })).rejects.toThrow(/one action/);
    await play("next-round");
    await play("use-item", { as: "mage", at: "guard" });
  });

  test("a reaction out of turn uses the next turn's action", async () => {
    await inTurns();
    await play("check", { as: "guard", attribute: "reflexes", taskNumber: 3, reaction: true });
    await play("next-turn");
    await expect(play("attack", { as: "guard", at: "mage" })).rejects.toThrow(/one action/);
  });

  test("a failure takes as long", async () => {
    await inTurns();
    await play("spell", jet, { roll: "1,1,1,1,1" });
    await play("next-round", { rounds: 3 });
    await expect(play("spell", jet)).rejects.toThrow(/is busy/);
    expect(wordsOf(await play("next-turn"))).toContain("comes to nothing");
  });

  test.each([
    ["end-effect", { effect: "casting-flame-jet" }],
    ["knockout", { at: "mage" }],
    ["remove-character", { at: "mage" }],
    ["use-item", { as: "mage", at: "sergeant", override: true }],
  ])("are lost to %s", async (action, input) => {
    await inTurns();
    await play("spell", jet, five);
    await play(action, input);
    await play("next-scene");
    expect([await damageOf("guard"), await effectIds()]).toEqual([0, []]);
  });

  test("that are still owed pass when the turns stop", async () => {
    await inTurns();
    await play("spell", jet, five);
    await play("next-scene");
    expect(await damageOf("guard")).toBe(9);
  });

  test("outlive a target who leaves", async () => {
    await inTurns();
    await play("spell", { ...jet, spell: "fireball", range: "2m", area: "2m", at: ["guard", "sergeant"] }, five);
    await play("remove-character", { at: "guard" });
    await play("next-round", { rounds: 4 });
    expect(await damageOf("sergeant")).toBe(7);
  });
});

describe("keeping up", () => {
  test("adds 1 a spell to every later roll, once", async () => {
    expect(await taskNumberOf(link, five)).toBe(2);
    expect(await taskNumberOf({ ...jet, ready: true }, five)).toBe(7);
    expect(wordsOf(await play("check", look))).toContain("4 task + 1 Readied Flame Jet + 1 Telepathy = 6");
    expect((await campaign.odds(jet)).title).toContain("task number 8");
    await play("release", { as: "mage" });
    await play("end-effect", { effect: "telepathy" });
    expect(await taskNumberOf(jet)).toBe(6);
  });

  test("a paid duration costs nothing, outlasts a knockout and ends on time", async () => {
    await play("spell", { ...link, duration: "5 turns" }, five);
    expect(await taskNumberOf({ ...jet, at: "sergeant" })).toBe(6);
    await play("knockout", { at: "mage" });
    await play("pass-time", { span: "4s" });
    expect(await effectIds()).toEqual(["telepathy"]);
    await play("pass-time", { span: "1s" });
    expect(await effectIds()).toEqual([]);
  });

  test.each([
    ["by default", {}, [], {}, 6],
    ["by choice", {}, [], { upkeep: "keep" }, 7],
    ["as said at the casting", { keepUp: true }, [], {}, 7],
    ["as said later", {}, ["keep-up"], {}, 7],
  ])("past the paid duration, %s", async (_, flags, moves, choices, taskNumber) => {
    await play("spell", { as: "mage", spell: "telepathy", duration: "1 turn", ...flags }, five);
    for (const move of moves) await play(move, { as: "mage" });
    await play("pass-time", { span: "1min" }, {}, choices);
    expect(await taskNumberOf(jet)).toBe(taskNumber);
  });

  test("a duration in turns leaves out the round in which it starts", async () => {
    await inTurns();
    await play("spell", { as: "mage", at: "guard", spell: "slow-time", duration: "1 turn", reaction: true }, five);
    await play("next-round");
    expect(await effectIds()).toEqual(["slow-time"]);
    await play("next-round");
    expect(await effectIds()).toEqual([]);
  });

  test("a knockout drops all that is held, and undo brings it back", async () => {
    await play("spell", link, five);
    await play("spell", { ...jet, ready: true }, five);
    await play("next-turn", { at: "mage" });
    await play("spell", jet);
    const before = await campaign.state();
    await play("hit", { at: "mage", damage: 11 });
    expect([(await character("mage")).condition, await effectIds()]).toEqual(["out", ["action-spent"]]);
    await campaign.undo();
    expect(await campaign.state()).toEqual(before);
  });
});

describe("a readied spell", () => {
  test("keeps its result for whoever it is released at", async () => {
    await play("spell", { ...jet, ready: true }, five);
    expect(await damageOf("guard")).toBe(0);
    await play("release", { as: "mage", at: "sergeant" });
    expect([await damageOf("guard"), await damageOf("sergeant")]).toEqual([0, 7]);
    await expect(play("release", { as: "mage" })).rejects.toThrow(/no spell ready/);
  });

  test.each([
    ["5,1", 8],
    ["6,6,6,6,5,1", 0],
  ])("is resisted on release: %s leaves %i damage", async (resist, damage) => {
    await open(["resisted-spells"]);
    await play("spell", { ...jet, range: "touch", ready: true }, five);
    await play("release", { as: "mage" }, { resist });
    expect(await damageOf("guard")).toBe(damage);
  });
});

describe("targets", () => {
  test("are bought with extras, as far as those go", async () => {
    const receipt = await play(
      "spell",
      { ...link, range: "5m", at: ["guard", "sergeant", "wisp"] },
      { roll: "5,5,1,1,1" },
    );
    expect((await campaign.state()).effects.telepathy.on).toEqual(["guard", "sergeant"]);
    expect(wordsOf(receipt)).toContain("leaves out Wisp");
  });

  test("resist through the strongest, under their own wounds", async () => {
    await open(["resisted-spells"]);
    await edit("warlock", "damage=2");
    const burst = { ...jet, spell: "fireball", range: "2m", area: "2m", at: ["guard", "warlock"] };
    // 6 + 1 wounds − Energy 3: the warlock needs a 5.
    expect((await play("spell", burst, { ...five, resist: "5,5,4,4" })).result.successes).toBe(3);
    expect((await play("spell", { ...jet, at: "sergeant", willing: true }, five)).result.successes).toBe(5);
  });

  test.each([
    ["5,5,1,1,1", true],
    ["5,5,5,1,1", false],
  ])("a spirit of Power 3 against %s stays: %s", async (roll, stays) => {
    await play("spell", { as: "enchanter", at: "wisp", favorite: "banish" }, { roll });
    expect(Boolean(await character("wisp"))).toBe(stays);
  });

  test("an animated object is a character while the spell lasts", async () => {
    await play("spell", { as: "enchanter", spell: "animate-object", object: "Broom", keepUp: true }, five);
    expect((await character("broom")).sheet).toMatchObject({ kind: "object", intellect: 2 });
    await play("knockout", { at: "enchanter" });
    expect(await character("broom")).toBeUndefined();
  });
});

describe("Enhance Attribute", () => {
  const enhance = { as: "mage", spell: "enhance-attribute", duration: "1 turn" };

  test("adds dice and damage, with only the strongest counting, and is never baked in", async () => {
    await play("spell", { ...enhance, attribute: "power" }, five);
    await play(
      "spell",
      { ...enhance, as: "enchanter", at: "mage", attribute: "power", duration: "1h" },
      { roll: "6,1,1,1,1,6,1" },
    );
    expect((await play("spell", jet, { roll: "3,1,1,1,1,1,1" })).result).toMatchObject({ dice: 7, damage: 7 });
    await edit("mage", "power=6");
    await play("pass-time", { span: "1min" });
    expect((await play("spell", jet)).result.dice).toBe(7);
    await play("pass-time", { span: "1h" });
    expect((await play("spell", jet)).result.dice).toBe(6);
  });

  test("lends hit points, whose loss can fell its bearer", async () => {
    await play("spell", enhance, five);
    await play("hit", { at: "mage", damage: 14 });
    expect((await character("mage")).condition).toBe("active");
    await play("pass-time", { span: "1s" });
    expect((await character("mage")).condition).toBe("out");
  });
});

describe("a ritual", () => {
  const ritual = { ...jet, helpers: ["Old Tallow", "apprentice", "warlock"] };
  const one = { roll: `5${",1".repeat(14)}` };

  test("takes its shares from the sheets, and bears fruit after 15 minutes", async () => {
    expect(wordsOf(await play("ritual", ritual, one))).toContain(
      "5 Power + 5 Old Tallow (by Prime) + 1 Moth (half) + 4 Warlock = 15",
    );
    await play("pass-time", { span: "14min" });
    await expect(play("spell", { as: "warlock", favorite: "jet" })).rejects.toThrow(/is busy/);
    expect(await damageOf("guard")).toBe(0);
    await play("pass-time", { span: "1min" });
    expect(await damageOf("guard")).toBe(5);
  });

  test("is lost with a helper", async () => {
    await play("ritual", ritual, one);
    await play("knockout", { at: "apprentice" });
    await play("pass-time", { span: "1h" });
    expect(await damageOf("guard")).toBe(0);
  });

  test("has no place for one without magic", async () => {
    await expect(play("ritual", { ...jet, helpers: ["sergeant"] })).rejects.toThrow(/a point in some sphere/);
  });
});

describe("a spell that is not listed", () => {
  test("is cast from the sheet under its name", async () => {
    const { title } = await play("spell", { as: "mage", at: "guard", spell: "static-lash" }, five);
    expect([title, await damageOf("guard")]).toEqual(["Cinder: Static Lash at task number 2, in 4 actions → Guard", 9]);
  });

  test("needs a sphere when it is made up, and recalls the examples", async () => {
    await expect(play("spell", { as: "mage", quotient: 2 })).rejects.toThrow(/sphere/);
    expect(wordsOf(await play("spell", { as: "mage", quotient: 2, sphere: "flow" }))).toMatch(
      /space and time.*wood becomes plastic/s,
    );
  });
});

test("an area spell is not offered more targets, even when nobody is named", async () => {
  const { working } = await play("spell", { as: "warlock", spell: "slow-time", area: "2m" }, { roll: "5,5,5,5" });
  expect(working.filter(({ kind }) => kind === "choice")).toEqual([]);
});

test.each([
  ["spell", { spell: "flame-jet" }],
  ["spell", { favorite: "Fireball" }],
  ["spell", { spell: "dispel-spirit" }],
  ["ritual", { spell: "Static Lash" }],
  ["use-item", {}],
  ["release", {}],
])("%s %j asks for a target, unless it is at the scenery", async (move, input) => {
  await play("spell", { as: "mage", favorite: "Jet at the ready" }, five);
  await expect(play(move, { as: "mage", ...input })).rejects.toMatchObject(asksWhom);
  await play(move, { as: "mage", ...input, scenery: true });
});

test("a readied spell asks again once its target has left", async () => {
  await play("spell", { as: "mage", at: "guard", favorite: "Jet at the ready" }, five);
  await play("remove-character", { at: "guard" });
  await expect(play("release", { as: "mage" })).rejects.toMatchObject(asksWhom);
});

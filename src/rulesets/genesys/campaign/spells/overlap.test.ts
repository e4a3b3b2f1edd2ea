import { describe, expect } from "vitest";
import { wordsOf } from "../../../../../test/support/campaigns.js";
import { open, test } from "../../../../../test/support/genesys-table.js";
import { viewOf } from "../../../../campaign/view.js";
import { genesys } from "../../index.js";

const notesOn = async ({ campaign }, id) => {
  const state = await campaign.state();
  return genesys.campaign.portray(viewOf(genesys, state), state.characters[id]).notes;
};

describe("spells that meet", () => {
  test("Restoration ends a paralysis, and leaves the Curse", async ({ cast, pool, campaign }) => {
    await cast("wage-mage", "curse", { at: "mage", effects: ["paralyzed"] });
    await cast("shaman", "heal", { at: "mage", effects: ["restoration"] });
    await cast("mage", "utility");
    expect((await pool("mage", "arcana")).ability).toBe(1);
    expect(Object.values((await campaign.state()).effects).map(({ note }) => note)).toEqual([
      "−1 ability die on all checks",
    ]);
  });

  test("Restoration frees its patient alone", async ({ cast, play }) => {
    await cast("wage-mage", "telekinesis", { at: ["mage", "adept"], effects: ["stasis", "additional-target"] });
    await cast("shaman", "heal", { at: "mage", effects: ["restoration"] });
    await play("maneuver", { as: "mage" });
    await expect(play("maneuver", { as: "adept" })).rejects.toThrow(/immobilizes/);
  });

  test("nobody else's Augment replaces an adept's powers", async ({ cast, effectIds }) => {
    await cast("shaman", "augment", { at: "adept" });
    await cast("adept", "augment", { effects: ["mystic-armor"] });
    await expect(cast("shaman", "augment", { at: "adept" })).rejects.toThrow(/has powers up/);
    expect(await effectIds()).toEqual(["qi-augment"]);
  });

  test("the Curses of two casters stand together, and what both give counts once", async () => {
    const { cast, pool, status, effectIds } = await open();
    await cast("wage-mage", "curse", { at: "shaman", effects: ["enervate"] });
    await cast("mage", "curse", { at: "shaman" });
    await cast("mage", "curse", { at: "shaman", effects: ["enervate"] });
    expect([(await effectIds()).length, (await pool("shaman", "primal")).ability]).toEqual([2, 1]);
    await cast("shaman", "utility");
    expect((await status("shaman")).strain).toBe(3);
  });
});

describe("as time passes, concentration", () => {
  const gills = { effects: ["water-breathing"] };

  test.each([
    ["keep", ["augment"]],
    ["drop", []],
  ])("is the caster's to %s", async (concentrate, left) => {
    const { cast, play, effectIds } = await open();
    await cast("shaman", "augment", gills);
    const { working } = await play("pass-time", { span: "2h" }, {}, { concentrate });
    expect([await effectIds(), working[0].id]).toEqual([left, "concentrate"]);
  });

  test("outlasts the rounds, and is due again on the caster's next turn", async ({ cast, play, effectIds }) => {
    await cast("shaman", "augment", gills);
    await play("next-turn", { at: "shaman" });
    await play("pass-time", { span: "10min" });
    expect(await effectIds()).toEqual(["augment"]);
    await play("maneuver", { as: "shaman" }, {}, { concentrate: "drop" });
    expect(await effectIds()).toEqual([]);
  });

  test.each([
    ["pass-time", { span: "10min", rest: true }],
    ["next-scene", {}],
  ])("ends with %s %j", async (action, input) => {
    const { cast, play, effectIds } = await open();
    await cast("shaman", "augment", gills);
    await play(action, input);
    expect(await effectIds()).not.toContain("augment");
  });
});

describe("a new shape", () => {
  test("takes weapons, foci and armor into itself", async ({ cast, play, status }) => {
    await cast("mage", "curse", { at: "guard", effects: ["polymorph"] });
    await expect(play("attack", { as: "guard", at: "mage", weapon: "Pistol" })).rejects.toThrow(/melded/);
    const swipe = await play("attack", { as: "guard", at: "mage" }, { check: "f" });
    expect([swipe.title, wordsOf(swipe)]).toEqual([expect.stringMatching(/unarmed/), expect.stringMatching(/melded/)]);
    await cast("wage-mage", "curse", { at: "mage", effects: ["polymorph"] });
    expect((await cast("mage", "attack", { at: "guard" })).result.damage).toBe(4 + 1);
    await play("hit", { at: "mage", damage: 3 });
    expect((await status("mage")).wounds).toBe(1);
  });

  test.each([{ effects: ["shapechange"], keepsGear: true }, { effects: ["shapechange", "illusion"] }])(
    "leaves the gear with %j",
    async (shape) => {
      const { cast, play } = await open();
      await cast("shaman", "augment", { at: "mystic", ...shape });
      expect((await play("attack", { as: "mystic", at: "guard" })).title).toMatch(/Pistol/);
    },
  );

  test("with gills ignores the setbacks of water alone", async ({ cast, pool }) => {
    const swim = async () => (await pool("shaman", "athletics", { water: 2, setback: 1 })).setback;
    expect(await swim()).toBe(3);
    await cast("shaman", "shape-shift", { effects: ["aquatic"] });
    expect(await swim()).toBe(1);
  });

  test("with wings is out of close reach while in the air", async ({ cast, play, effectIds }) => {
    await expect(play("maneuver", { as: "shaman", to: "take-off" })).rejects.toThrow(/cannot fly/);
    await cast("shaman", "shape-shift", { effects: ["flight"] });
    await play("maneuver", { as: "shaman", to: "take-off" });
    await expect(play("attack", { as: "gangers", at: "shaman" })).rejects.toThrow(/in the air/);
    await play("attack", { as: "guard", at: "shaman" }, { check: "f" });
    await play("end-effect", { effect: "shape-shift" });
    expect(await effectIds()).toEqual([]);
  });
});

test("a holy fog doubles the successes of any attack on an antithesis inside", async () => {
  const { cast, play, edit, status } = await open(["divine"]);
  await edit("shaman", "skills.divine=2");
  await cast("shaman", "deception", { at: "wage-mage", skill: "divine", effects: ["range", "holy"] });
  await play("attack", { as: "mystic", at: "wage-mage", antithesis: true }, { check: "ss" });
  expect((await status("wage-mage")).wounds).toBe(6 + 4 - 3);
  const bolt = async (at) => (await cast("mage", "attack", { at, antithesis: true }, "ss")).result.damage;
  expect([await bolt("wage-mage"), await bolt("guard")]).toEqual([8 + 4, 8 + 2]);
});

test("orders against a victim's nature help them to break free", async ({ cast, play }) => {
  await cast("mage", "beguilement", { at: "guard", effects: ["dominate"] });
  const { result } = await play("shake-off", { as: "guard", effect: "beguilement", againstNature: 2 }, { check: "f" });
  expect(result.pool.boost).toBe(2);
});

test("a telepathic link shows at both ends", async ({ table }) => {
  await table.cast("shaman", "telepathy", { at: "mage", effects: ["communication"], willing: true });
  expect(await notesOn(table, "mage")).toContain("talking mind to mind with Magpie");
  expect(await notesOn(table, "shaman")).toContain("talking mind to mind with Cinder");
});

test("an orb frees Additional Summon, and a circlet keeps any living creature", async ({ cast, edit }) => {
  await edit("shaman", "foci.Orb.type=orb", "foci.Wreath.type=circlet");
  const call = async (focus, ...effects) =>
    (await cast("shaman", "conjure", { creature: "Imp", focus, effects })).result;
  expect((await call("Orb", "additional-summon")).difficulty).toBe(1);
  expect(await call("Wreath", "summon-ally")).toMatchObject({ difficulty: 1, duration: { until: "encounter-ends" } });
  expect((await call("Wreath", "summon-ally", "necromancy")).difficulty).toBe(3);
});

import { beforeEach, describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../../test/support/campaigns.js";
import { viewOf } from "../../../../campaign/view.js";
import { total } from "../../../../engine/facts/index.js";
import { gurps } from "../../index.js";

let campaign, character, edit, effectIds, play;
beforeEach(async () => {
  ({ campaign, character, edit, effectIds, play } = await sampleTable(gurps));
});
const status = async (id) => (await character(id)).status;
const refused = (rule, playing) => expect(playing).rejects.toMatchObject({ rule });
const cast = (...command) => play("spell", ...command);

const bolt = { as: "mage", at: "guard", spell: "manabolt", force: 5 };
const armor = { as: "mage", spell: "armor" };
const miss = { cast: 18, drain: 3 };
const easy = { cast: 9, resist: 17, damage: 2, drain: 3 };

/** The total of the line of working that starts with `label`. */
function targetOf({ working }, label: string): number {
  return total(working.find(({ text, modifiers }) => modifiers && text.startsWith(label)).modifiers);
}

test("the text's Manabolt, from the sheets", async () => {
  const { result } = await cast(bolt, { cast: 14, resist: 11, damage: 7, drain: 14, death: 10 });
  expect(result).toMatchObject({ target: 20, points: 6, damage: 20 });
  expect((await status("guard")).injury).toBe(20);
  expect((await status("mage")).fatigueLost).toBe(9);
});

test("without a Force, the cast stays within Magic", async () => {
  expect((await cast({ ...bolt, force: undefined }, easy)).result.force).toBe(6);
});

test("a number that a target lacks is asked for, unless it is typed", async () => {
  await edit("guard", "will=");
  await expect(cast(bolt)).rejects.toThrow(/^Guard has no Will.*set will to a number/);
  expect(targetOf(await cast({ ...bolt, targetWill: 13 }, easy), "Resistance")).toBe(8);
});

describe("sustaining", () => {
  test("it lowers casting and drain by name, and not resistance", async () => {
    await cast(armor, easy);
    const own = await cast(bolt, easy);
    expect(wordsOf(own)).toContain("15 skill + 5 Force − 2 sustaining Armor = 18");
    expect(targetOf(own, "Drain")).toBe(10);
    const rivals = await cast({ as: "rival", at: "mage", spell: "mana-missile" }, easy);
    expect(targetOf(rivals, "Resistance")).toBe(10);
  });

  test("Armor stops blows while it lasts, and two casts do not add up", async () => {
    await cast(armor, easy);
    await cast(armor, easy);
    await play("hit", { at: "mage", damage: 7 });
    await play("end-effect", { effect: "armor" });
    await play("hit", { at: "mage", damage: 7 });
    expect((await status("mage")).injury).toBe(7 - 6 + (7 - 5));
  });

  test("a raised attribute is never written on the sheet", async () => {
    const roll = async () => wordsOf(await play("check", { as: "mage", trait: "dx" }, { check: 10 }));
    await cast({ as: "shaman", at: "mage", spell: "increase-attribute-2", attribute: "dx" }, easy);
    await edit("mage", "dx=12");
    expect(await roll()).toContain("10 against 14");
    await play("end-effect", { effect: "increase-attribute-2" });
    expect(await roll()).toContain("10 against 12");
  });

  test("an exclusive spell stands alone, either way round", async () => {
    const hide = { as: "mage", spell: "invisibility" };
    await cast(hide, easy);
    await refused("exclusive", cast(bolt));
    await play("end-effect", { effect: "invisibility" });
    await cast(armor, easy);
    await refused("exclusive", cast(hide));
  });
});

test("an expendable fetish counts once, and goes even on a miss", async () => {
  const sleep = { as: "mage", at: "guard", spell: "sleep" };
  await edit("mage", "fetishes.sleep=1");
  const receipt = await cast(sleep, miss);
  expect([receipt.result.effectiveForce, targetOf(receipt, "Drain")]).toEqual([6, 13]);
  await refused("fetish", cast(sleep));
});

test("a reusable fetish has to be in hand", async () => {
  await edit("shaman", "reusableFetishes=", "injury=2");
  await refused("fetish", cast({ as: "shaman", spell: "heal" }));
});

test("a custom spell casts as a listed one does", async () => {
  await cast({ as: "shaman", at: "guard", spell: "stunbolt" }, { ...easy, damage: 4 });
  expect(await status("guard")).toMatchObject({ fatigueLost: 8, injury: 0 });
});

test("a focus aids one test a turn, and a used power focus still raises Magic", async () => {
  const flame = { action: "spell", as: "rival", at: "troll", spell: "flamethrower", force: 5 };
  await play("next-turn", { at: "rival" });
  expect((await cast(flame, easy)).result.target).toBe(19);
  expect((await cast(flame, easy)).result).toMatchObject({ target: 18, drain: { track: "fatigue" } });
  await play("next-turn", { at: "rival" });
  expect(targetOf(await campaign.odds(flame), "Casting")).toBe(19);
});

describe("Spell Defense", () => {
  const defended = { ...bolt, defenders: ["shaman"] };
  const dice = { ...easy, defense: 3 };

  test("each further person protected is −1 until the defender's turn, and a miss needs no defense", async () => {
    const defense = async (input, typed = dice) => targetOf(await cast(input, typed), "Spell Defense");
    await play("next-turn", { at: "mage" });
    expect(await defense(defended, { ...dice, cast: 18 })).toBe(15);
    expect([await defense(defended), await defense(defended)]).toEqual([15, 15]);
    expect(await defense({ ...defended, spell: "sleep", force: 3, at: ["guard", "troll"] })).toBe(14);
    expect(await defense(defended)).toBe(14);
    expect(await defense({ ...defended, at: "rival" })).toBe(13);
    await play("next-turn", { at: "shaman" });
    expect(await defense(defended)).toBe(15);
  });

  test("a defender's Karma turns the spell, and returns with the next scene", async () => {
    const typed = { ...dice, cast: 14, defense: 16, "defense-karma": 9, "defense-karma-2": 12 };
    expect((await cast(defended, typed, { "reroll-defense": "karma" })).result.outcome).toBe("defended");
    expect((await status("shaman")).karmaUsed).toBe(1);
    await play("next-scene");
    expect((await status("shaman")).karmaUsed).toBe(0);
  });

  test("one point of Karma cannot both defend and resist", async () => {
    const choices = { "reroll-defense": "karma", "reroll-resist": "karma" };
    const typed = { ...easy, defense: 17, "defense-karma": 17, "defense-karma-2": 17 };
    expect((await cast({ ...defended, at: "shaman" }, typed, choices)).result.opposingKarma).toEqual(["shaman"]);
  });

  test("a mage is at no range from themselves", async () => {
    const defense = async (at) =>
      targetOf(await cast({ ...bolt, at, defenders: ["shaman range=10"] }, dice), "Spell Defense");
    expect([await defense("shaman"), await defense("guard")]).toEqual([15, 11]);
  });

  test("it takes a conscious defender", async () => {
    await play("knockout", { at: "shaman" });
    await refused("free-defense", cast(defended));
  });
});

test("range and speed count against another, and never against oneself", async () => {
  const far = { ...armor, range: 50, speed: 20 };
  const own = await cast(far, miss);
  expect([own.result.target, own.unused.flatMap(({ kind, name }) => (kind === "input" ? name : [])).sort()]).toEqual([
    16,
    ["range", "speed"],
  ]);
  expect((await cast({ ...far, at: "shaman" }, miss)).result.target).toBe(7);
});

describe("a target's Karma against the casting roll", () => {
  const flame = { as: "rival", at: "mage", spell: "flamethrower", force: 4, powerFocusOn: "drain" };

  test.each([
    [12, 10, 5, "effect"],
    [5, 6, 8, "effect"],
    [4, 18, 0, "missed"],
  ])("after a 9, a %i and a %i leave %i points", async (second, third, points, outcome) => {
    const dice = { ...easy, "cast-worst": second, "cast-worst-2": third };
    expect((await cast(flame, dice, { jinx: "karma" })).result).toMatchObject({ points, outcome });
    expect((await status("mage")).karmaUsed).toBe(1);
  });

  test("it is not offered against a spell for one's good", async () => {
    await cast({ ...armor, at: "shaman" }, easy, { jinx: "karma" });
    expect((await status("shaman")).karmaUsed).toBe(0);
  });
});

test("a spell lock keeps up one spell at no penalty, through a knockout, until it is switched off", async () => {
  const boltTarget = async () => targetOf(await campaign.odds(bolt), "Casting");
  await edit("mage", "foci.amulet.type=spell-lock", "foci.amulet.rating=1");
  await cast(armor, easy);
  expect(await boltTarget()).toBe(20);
  await cast({ ...armor, at: "shaman" }, easy);
  expect(await boltTarget()).toBe(18);
  await play("knockout", { at: "mage" });
  expect(await effectIds()).toEqual(["armor"]);
  await edit("mage", "foci.amulet.inactive=yes");
  expect(await effectIds()).toEqual([]);
});

test("a weapon focus adds to the skill that it is for", async () => {
  const roll = async (trait) => wordsOf(await play("check", { as: "mage", trait }, { check: 9 }));
  await edit("mage", "karmaAwarded=8", "skills.Knife=11", "skills.Guns=11");
  await edit("mage", "foci.fang.type=small-weapon", "foci.fang.rating=2", "foci.fang.for=knife");
  expect(await roll("knife")).toContain("9 against 13");
  expect(await roll("guns")).toContain("9 against 11");
});

test("physical drain is shock on the next turn alone", async () => {
  await play("next-turn", { at: "mage" });
  await cast({ ...bolt, force: 7 }, { cast: 18, drain: 8 });
  const targets = [];
  for (let turn = 0; turn < 3; turn++) {
    targets.push((await cast(bolt, miss)).result.target);
    await play("next-turn", { at: "mage" });
  }
  expect(targets).toEqual([20, 15, 20]);
});

test("a form is offered the caster's spells and foci, and those who could defend", async () => {
  expect(gurps.campaign.moves.spell.suggest(viewOf(gurps, await campaign.state()), await character("rival"))).toEqual({
    spell: ["Mana Missile", "Flamethrower"],
    focus: ["badge", "none"],
    defenders: ["mage", "shaman"],
  });
});

test.each([
  ["spell", bolt, /^Guard takes \d+ injury/],
  ["conjure", { as: "shaman" }, /^City spirit appears/],
])("what a %s did is told before what it cost", async (action, input, headline) => {
  const { outcome } = await play(action, { ...input, karmaRolls: ["cast"] }, { cast: 3 });
  expect(outcome[0]).toMatch(headline);
});

import { describe, expect, test } from "vitest";
import { sampleTable, wordsOf } from "../../../../../test/support/campaigns.js";
import { viewOf } from "../../../../campaign/view.js";
import { gurps } from "../../index.js";

const bolt = { as: "mage", at: "guard", spell: "manabolt", force: 5 };
const armor = { as: "mage", spell: "armor" };
const easy = { cast: 9, resist: 17, damage: 2, drain: 3 };

/** The total of the line of working that starts with `label`. */
function targetOf({ working }, label: string): number {
  const found = working.find(({ text, modifiers }) => modifiers && text.startsWith(label));
  return found.modifiers.reduce((sum, { amount }) => sum + amount, 0);
}

test("the text's Manabolt, from the sheets", async () => {
  const { play, character } = await sampleTable(gurps);
  const { result } = await play("spell", bolt, { cast: 14, resist: 11, damage: 7, drain: 14, death: 10 });
  expect(result).toMatchObject({ target: 20, points: 6, damage: 20 });
  expect((await character("guard")).status.injury).toBe(20);
  expect((await character("mage")).status.fatigueLost).toBe(9);
});

test("without a Force, the cast stays within Magic", async () => {
  const { play } = await sampleTable(gurps);
  expect((await play("spell", { ...bolt, force: undefined }, easy)).result.force).toBe(6);
});

test("a number that a target lacks is asked for, unless it is typed", async () => {
  const { play, edit } = await sampleTable(gurps);
  await edit("guard", "will=");
  await expect(play("spell", bolt)).rejects.toThrow(/^Guard has no Will.*set will to a number/);
  expect(targetOf(await play("spell", { ...bolt, targetWill: 13 }, easy), "Resistance")).toBe(8);
});

describe("sustaining", () => {
  test("it lowers casting and drain by name, and not resistance", async () => {
    const { play } = await sampleTable(gurps);
    await play("spell", armor, easy);
    const own = await play("spell", bolt, easy);
    expect(wordsOf(own)).toContain("15 skill + 5 Force − 2 sustaining Armor = 18");
    expect(targetOf(own, "Drain")).toBe(10);
    expect(targetOf(await play("spell", { as: "rival", at: "mage", spell: "mana-missile" }, easy), "Resistance")).toBe(
      10,
    );
  });

  test("Armor stops blows while it lasts, and two casts do not add up", async () => {
    const { play, character } = await sampleTable(gurps);
    await play("spell", armor, easy);
    await play("spell", armor, easy);
    await play("hit", { at: "mage", damage: 7 });
    await play("end-effect", { effect: "armor" });
    await play("hit", { at: "mage", damage: 7 });
    expect((await character("mage")).status.injury).toBe(7 - 6 + (7 - 5));
  });

  test("a raised attribute is never written on the sheet", async () => {
    const { play, edit } = await sampleTable(gurps);
    const roll = async () => wordsOf(await play("check", { as: "mage", trait: "dx" }, { check: 10 }));
    await play("spell", { as: "shaman", at: "mage", spell: "increase-attribute-2", attribute: "dx" }, easy);
    await edit("mage", "dx=12");
    expect(await roll()).toContain("10 against 14");
    await play("end-effect", { effect: "increase-attribute-2" });
    expect(await roll()).toContain("10 against 12");
  });

  test("an exclusive spell stands alone, either way round", async () => {
    const { play } = await sampleTable(gurps);
    const hide = { as: "mage", spell: "invisibility" };
    await play("spell", hide, easy);
    await expect(play("spell", bolt)).rejects.toMatchObject({ rule: "exclusive" });
    await play("end-effect", { effect: "invisibility" });
    await play("spell", armor, easy);
    await expect(play("spell", hide)).rejects.toMatchObject({ rule: "exclusive" });
  });
});

test("an expendable fetish counts once, and goes even on a miss", async () => {
  const { play, edit } = await sampleTable(gurps);
  const sleep = { as: "mage", at: "guard", spell: "sleep" };
  await edit("mage", "fetishes.sleep=1");
  const receipt = await play("spell", sleep, { cast: 18, drain: 3 });
  expect([receipt.result.effectiveForce, targetOf(receipt, "Drain")]).toEqual([6, 13]);
  await expect(play("spell", sleep)).rejects.toMatchObject({ rule: "fetish" });
});

test("a reusable fetish has to be in hand", async () => {
  const { play, edit } = await sampleTable(gurps);
  await edit("shaman", "reusableFetishes=", "injury=2");
  await expect(play("spell", { as: "shaman", spell: "heal" })).rejects.toMatchObject({ rule: "fetish" });
});

test("a custom spell casts as a listed one does", async () => {
  const { play, character } = await sampleTable(gurps);
  await play("spell", { as: "shaman", at: "guard", spell: "stunbolt" }, { ...easy, damage: 4 });
  expect((await character("guard")).status).toMatchObject({ fatigueLost: 8, injury: 0 });
});

test("a focus aids one test a turn, and a used power focus still raises Magic", async () => {
  const { play, campaign } = await sampleTable(gurps);
  const flame = { action: "spell", as: "rival", at: "troll", spell: "flamethrower", force: 5 };
  await play("next-turn", { at: "rival" });
  expect((await play("spell", flame, easy)).result.target).toBe(19);
  expect((await play("spell", flame, easy)).result).toMatchObject({ target: 18, drain: { track: "fatigue" } });
  await play("next-turn", { at: "rival" });
  expect(targetOf(await campaign.odds(flame), "Casting")).toBe(19);
});

describe("Spell Defense", () => {
  const defended = { ...bolt, defenders: ["shaman"] };
  const dice = { ...easy, defense: 3 };

  test("each further person protected is −1 until the defender's turn, and a miss needs no defense", async () => {
    const { play } = await sampleTable(gurps);
    const defense = async (input, typed = dice) => targetOf(await play("spell", input, typed), "Spell Defense");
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
    const { play, character } = await sampleTable(gurps);
    const typed = { ...dice, cast: 14, defense: 16, "defense-karma": 9, "defense-karma-2": 12 };
    expect((await play("spell", defended, typed, { "reroll-defense": "karma" })).result.outcome).toBe("defended");
    expect((await character("shaman")).status.karmaUsed).toBe(1);
    await play("next-scene");
    expect((await character("shaman")).status.karmaUsed).toBe(0);
  });

  test("one point of Karma cannot both defend and resist", async () => {
    const { play } = await sampleTable(gurps);
    const choices = { "reroll-defense": "karma", "reroll-resist": "karma" };
    const typed = { ...easy, defense: 17, "defense-karma": 17, "defense-karma-2": 17 };
    expect((await play("spell", { ...defended, at: "shaman" }, typed, choices)).result.opposingKarma).toEqual([
      "shaman",
    ]);
  });

  test("a mage is at no range from themselves", async () => {
    const { play } = await sampleTable(gurps);
    const defense = async (at) =>
      targetOf(await play("spell", { ...bolt, at, defenders: ["shaman range=10"] }, dice), "Spell Defense");
    expect([await defense("shaman"), await defense("guard")]).toEqual([15, 11]);
  });

  test("it takes a conscious defender", async () => {
    const { play } = await sampleTable(gurps);
    await play("knockout", { at: "shaman" });
    await expect(play("spell", defended)).rejects.toMatchObject({ rule: "free-defense" });
  });
});

test("range and speed count against another, and never against oneself", async () => {
  const { play } = await sampleTable(gurps);
  const far = { ...armor, range: 50, speed: 20 };
  const miss = { cast: 18, drain: 3 };
  const own = await play("spell", far, miss);
  expect([own.result.target, own.unused.flatMap(({ kind, name }) => (kind === "input" ? name : [])).sort()]).toEqual([
    16,
    ["range", "speed"],
  ]);
  expect((await play("spell", { ...far, at: "shaman" }, miss)).result.target).toBe(7);
});

describe("a target's Karma against the casting roll", () => {
  const flame = { as: "rival", at: "mage", spell: "flamethrower", force: 4, powerFocusOn: "drain" };

  test.each([
    [12, 10, 5, "effect"],
    [5, 6, 8, "effect"],
    [4, 18, 0, "missed"],
  ])("after a 9, a %i and a %i leave %i points", async (second, third, points, outcome) => {
    const { play, character } = await sampleTable(gurps);
    const dice = { ...easy, "cast-worst": second, "cast-worst-2": third };
    expect((await play("spell", flame, dice, { jinx: "karma" })).result).toMatchObject({ points, outcome });
    expect((await character("mage")).status.karmaUsed).toBe(1);
  });

  test("it is not offered against a spell for one's good", async () => {
    const { play, character } = await sampleTable(gurps);
    await play("spell", { ...armor, at: "shaman" }, easy, { jinx: "karma" });
    expect((await character("shaman")).status.karmaUsed).toBe(0);
  });
});

test("a spell lock keeps up one spell at no penalty, through a knockout, until it is switched off", async () => {
  const { play, edit, campaign, effectIds } = await sampleTable(gurps);
  const boltTarget = async () => targetOf(await campaign.odds(bolt), "Casting");
  await edit("mage", "foci.amulet.type=spell-lock", "foci.amulet.rating=1");
  await play("spell", armor, easy);
  expect(await boltTarget()).toBe(20);
  await play("spell", { ...armor, at: "shaman" }, easy);
  expect(await boltTarget()).toBe(18);
  await play("knockout", { at: "mage" });
  expect(await effectIds()).toEqual(["armor"]);
  await edit("mage", "foci.amulet.inactive=yes");
  expect(await effectIds()).toEqual([]);
});

test("a weapon focus adds to the skill that it is for", async () => {
  const { play, edit } = await sampleTable(gurps);
  const roll = async (trait) => wordsOf(await play("check", { as: "mage", trait }, { check: 9 }));
  await edit("mage", "karmaAwarded=8", "skills.Knife=11", "skills.Guns=11");
  await edit("mage", "foci.fang.type=small-weapon", "foci.fang.rating=2", "foci.fang.for=knife");
  expect(await roll("knife")).toContain("9 against 13");
  expect(await roll("guns")).toContain("9 against 11");
});

test("physical drain is shock on the next turn alone", async () => {
  const { play } = await sampleTable(gurps);
  await play("next-turn", { at: "mage" });
  await play("spell", { ...bolt, force: 7 }, { cast: 18, drain: 8 });
  const targets = [];
  for (let turn = 0; turn < 3; turn++) {
    targets.push((await play("spell", bolt, { cast: 18, drain: 3 })).result.target);
    await play("next-turn", { at: "mage" });
  }
  expect(targets).toEqual([20, 15, 20]);
});

test("a form is offered the caster's spells and foci, and those who could defend", async () => {
  const { campaign, character } = await sampleTable(gurps);
  expect(gurps.campaign.moves.spell.suggest(viewOf(gurps, await campaign.state()), await character("rival"))).toEqual({
    spell: ["flamethrower", "mana-missile"],
    focus: ["badge", "none"],
    defenders: ["mage", "shaman"],
  });
});

test.each([
  ["spell", bolt, "Manabolt takes effect."],
  ["conjure", { as: "shaman" }, "A spirit answers."],
])("what a %s did is told before what it cost", async (action, input, headline) => {
  const { play } = await sampleTable(gurps);
  const { outcome } = await play(action, { ...input, karmaRolls: ["cast"] }, { cast: 3 });
  expect(outcome[0]).toBe(headline);
});

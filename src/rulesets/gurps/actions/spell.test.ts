import { describe, expect, test } from "vitest";
import { total } from "../../../engine/facts/index.js";
import { createLeyline } from "../../../engine/library/leyline.js";
import { gurps } from "../index.js";

const { cast, odds, startCast, continueCast, rules } = createLeyline([gurps]);

const caster = { skill: 15, force: 5, magic: 6, will: 14 };
const manabolt = { ...caster, spell: "manabolt", targetWill: 15 };
const powerBolt = { ...caster, spell: "power-bolt" };
const dice = { cast: 14, resist: 11, damage: 7, drain: 14 };

const play = (input, typed = {}, choices = {}) =>
  cast("gurps", input, { dice: { ...dice, ...typed }, choices, seed: 1 });
const result = (input, typed = {}) => play(input, typed).result;
const bolt = (change = {}, typed = {}) => result({ ...manabolt, ...change }, typed);
const powered = (change, typed = {}) => result({ ...powerBolt, ...change }, typed);

/** The total of the line of working that starts with `label`. */
function targetOf(label: string, input): number {
  return total(odds("gurps", input).working.find(({ text }) => text.startsWith(label)).modifiers);
}

describe("the text's examples", () => {
  test("BulletBoy's Manabolt has 6 points, does 27 and costs 9 fatigue", () => {
    expect(result(manabolt)).toMatchObject({
      target: 20,
      points: 6,
      damage: 27,
      drain: { amount: 9, track: "fatigue" },
    });
    expect([targetOf("Resistance", manabolt), targetOf("Drain", manabolt)]).toEqual([10, 12]);
  });

  test("with Magic 4 the drain is injury", () => {
    expect(bolt({ magic: 4 })).toMatchObject({ drain: { amount: 9, track: "injury" }, shock: 9 });
  });

  test("the shaman's defense stops it, and the drain is still due", () => {
    const report = play({ ...manabolt, defenderSkill: 17 }, { defense: 9 });
    expect(report.result).toMatchObject({ outcome: "defended", points: 0, damage: 0, drain: { amount: 9 } });
    expect(report.unused.map(({ name }) => name)).toEqual(expect.arrayContaining(["resist", "damage"]));
  });
});

test.each([
  [{ modifier: "0" }, 20],
  [{ sustaining: 2, shock: 3, modifier: 1 }, 14],
  [{ restrictions: ["exclusive", "expendable-fetish", "reusable-fetish"] }, 25],
  [{ restrictions: ["exclusive", "exclusive"] }, 22],
  [{ range: 1 }, 20],
  [{ range: 50, speed: 30 }, 10],
  [{ size: 5, range: 40, speed: 15 }, 14],
  [{ range: 1000 }, 4],
  [{ size: "2 ft" }, 17],
  [{ size: "1.5" }, 19],
  [{ size: "1in" }, 14],
  [{ object: "high-tech" }, 15],
  [{ hitLocation: -5 }, 15],
  [{ focus: 2, powerFocus: 3 }, 22],
  [{ focus: 2, focusOn: "drain", powerFocus: 3 }, 23],
  [{ totem: "bear" }, 20],
  [{ totem: "bear", spell: "antidote", severity: "light" }, 22],
  [{ totem: "owl" }, 18],
  [{ totem: "owl", night: true }, 22],
  [{ totem: "raven", indoors: true }, 18],
  [{ totem: "snake", inCombat: true }, 19],
  [{ essenceLoss: 5, targetEssenceLoss: 6 }, 20],
  [{ essenceLoss: 5, targetEssenceLoss: 6, switches: ["essence-penalty"] }, 17],
  [{ targetMagicResistance: 3 }, 20],
  [{ targetMagicResistance: 3, switches: ["full-magic-resistance"] }, 17],
  [{ targetMagicResistance: 3, spell: "flamethrower", switches: ["full-magic-resistance"] }, 20],
  [{ switches: ["rule-of-sixteen"] }, 20],
  [{ ...manabolt, switches: ["rule-of-sixteen"] }, 16],
  [{ adjustments: ["cast:-2:smoke"] }, 18],
])("the casting target with %j is %i", (change, target) => {
  expect(powered(change).target).toBe(target);
});

test.each([
  ["Resistance", { force: 4, restrictions: ["expendable-fetish"] }, 9],
  ["Spell Defense", { force: 4, restrictions: ["expendable-fetish"], defenderSkill: 15 }, 12],
  ["Drain", { force: 4, restrictions: ["expendable-fetish"] }, 12],
  ["Resistance", { sustaining: 2, shock: 1, targetEssenceLoss: 3 }, 10],
  ["Resistance", { spell: "heal", severity: "light", targetEssenceLoss: 3 }, 13],
  ["Resistance", { spell: "manaball", targetMagicResistance: 2 }, 12],
  ["Resistance", { spell: "manaball", targetMagicResistance: 2, switches: ["full-magic-resistance"] }, 14],
  ["Spell Defense", { defenders: ["skill=20 specialty=health range=10 protected=2 sustaining=1 focus=3"] }, 9],
  ["Spell Defense", { defenders: ["Ana, skill = 15, specialty = combat"], size: 5, speed: 3 }, 15],
  ["Spell Defense", { spell: "manaball", targets: ["will=9", "will=9"], defenderSkill: 15 }, 11],
  ["Drain", { sustaining: 1, shock: 3 }, 7],
  ["Drain", { spell: "sleep", force: 1 }, 14],
  ["Drain", { spell: "hellblast" }, 6],
  ["Drain", { focus: 2, powerFocus: 3 }, 15],
  ["Drain", { powerFocus: 3, powerFocusOn: "none" }, 12],
])("%s with %j is against %i", (label, change, target) => {
  expect(targetOf(label, { ...manabolt, ...change })).toBe(target);
});

test.each([
  [20, 17, 0, "missed", "none"],
  [15, 17, 0, "missed", "failure"],
  [12, 12, 0, "made-exactly", "none"],
  [3, 4, 1, "effect", "success"],
  [15, 5, 10, "effect", "success"],
  [15, 6, 9, "effect", "none"],
  [5, 15, 0, "missed", "failure"],
])("against %i, a roll of %i gives %i points", (target, rolled, points, outcome, critical) => {
  expect(powered({ modifier: target - 20 }, { cast: rolled })).toMatchObject({
    points,
    outcome,
    critical,
  });
});

describe("damage", () => {
  test.each([
    [1, 9],
    [2, 13],
    [3, 18],
    [4, 18],
    [5, 27],
    [7, 36],
    [8, 36],
    [9, 45],
    [12, 45],
  ])("%i points make a 9 into %i", (points, damage) => {
    expect(powered({ modifier: points - 10 }, { cast: 10 }).damage).toBe(damage);
  });

  test.each([
    [{ ...manabolt, targetHt: 10, targetDr: 5 }, 7, 20],
    [{ targetHt: 10, targetDr: 4 }, 7, 23],
    [{ targetDr: 4, damageType: "cutting" }, 7, 34],
    [{ targetDr: 4, damageType: "impaling", targetHt: 10 }, 7, 46],
    [{ damageType: "impaling", targetHt: 10, switches: ["blow-through"] }, 7, 10],
    [{ spell: "fireball", targetHt: 10, switches: ["blow-through"] }, 7, 20],
    [{ spell: "power-dart" }, 1, 0],
    [{ spell: "power-dart", damageType: "impaling" }, 1, 6],
    [{ spell: "hellblast" }, 18, 54],
    [{ adjustments: ["damage:+1:blessing"] }, 7, 30],
  ])("6 points with %j and dice of %i do %i", (change, rolled, damage) => {
    expect(powered(change, { damage: rolled }).damage).toBe(damage);
  });
});

describe("drain", () => {
  test.each([
    [12, 9],
    [11, 9],
    [10, 7],
    [9, 5],
    [8, 5],
    [7, 3],
    [6, 3],
    [5, 1],
    [3, 1],
  ])("Serious drain against 12, on %i, is %i", (rolled, amount) => {
    expect(result(manabolt, { drain: rolled }).drain.amount).toBe(amount);
  });

  test.each([
    [{ magic: 5, restrictions: ["exclusive"] }, "fatigue"],
    [{ essenceLoss: 2 }, "injury"],
    [{ magic: 3, powerFocus: 2 }, "fatigue"],
    [{ magic: 4, adjustments: ["magic:+1:initiation"] }, "fatigue"],
  ])("Force 5 with %j is %s", (change, track) => {
    expect(bolt(change).drain.track).toBe(track);
  });

  test.each([
    [{ fatigue: 10 }, { collapse: false, overflow: 0, shock: 0 }],
    [{ fatigue: 9 }, { collapse: true, overflow: 0 }],
    [{ fatigue: 6 }, { collapse: true, overflow: 0, drain: { amount: 9 } }],
    [
      { fatigue: 6, switches: ["fatigue-overflow"] },
      { collapse: true, overflow: 3, shock: 3 },
    ],
  ])("9 drain with %j", (change, expected) => {
    expect(bolt(change)).toMatchObject(expected);
  });

  test("the Will limit fails a 14 for drain and for resistance", () => {
    const input = { ...manabolt, will: 20, targetWill: 22 };
    expect(result(input, { resist: 14 })).toMatchObject({ points: 3, drain: { amount: 5 } });
    expect(result({ ...input, switches: ["will-limit"] }, { resist: 14 })).toMatchObject({
      points: 6,
      drain: { amount: 9 },
    });
  });
});

test("each target of an area spell resists alone, after the best defense", () => {
  const input = {
    ...caster,
    spell: "sleep",
    targetWill: 10,
    targetHt: 4,
    targets: ["Ogre will=15", "will=20"],
    defenders: ["skill=14", "skill=16"],
  };
  const typed = { defense: 9, "defense-2": 10, resist: 12, "resist-2": 8, "resist-3": 5 };
  expect(result(input, typed)).toMatchObject({
    radius: 6,
    targets: [
      { name: "Target 1", points: 4, damage: { amount: 8, track: "fatigue" } },
      { name: "Ogre", points: 2, damage: { amount: 7, track: "fatigue" } },
      { name: "Target 3", points: 0, damage: { amount: 0 } },
    ],
  });
});

test.each([
  [{ spell: "armor" }, { modifier: { on: "dr", amount: 3 } }],
  [{ spell: "Decrease Attribute -2", attribute: "DX" }, { modifier: { on: "dx", amount: -2 } }],
  [{ spell: "Increase Reflexes +3" }, { modifier: { on: "reflexes", amount: 3 } }],
  [{ spell: "detect-life", targetWill: undefined, unresisted: true }, { successes: 3 }],
  [{ spell: "heal", severity: "deadly" }, { healed: 6 }],
  [{ spell: "heal", targetHt: 10, targetInjury: 4 }, { healed: 4 }],
])("6 points of %j", (change, expected) => {
  expect(bolt(change).targets[0]).toMatchObject(expected);
});

test.each([
  [1, 2],
  [2, 5],
  [3, 5],
  [4, 9],
  [6, 9],
  [7, 10],
])("healing %i of 10 HT drains %i", (targetInjury, amount) => {
  expect(bolt({ spell: "heal", targetHt: 10, targetInjury }).drain.amount).toBe(amount);
});

test.each([
  ["manabolt", { type: "mana", damageLevel: "serious", drainCode: "(F/2)S" }],
  ["sleep", { type: "mana", damageLevel: "M", stun: true, area: true, drainCode: "[(F÷2) − 1] serious" }],
  ["flame-bomb", { type: "physical", damageLevel: "moderate", area: true, drainCode: "f/2+1d" }],
])("%s can be given by its numbers", (spell, numbers) => {
  expect(odds("gurps", { ...caster, targetWill: 12, ...numbers }).odds).toEqual(
    odds("gurps", { ...caster, targetWill: 12, spell }).odds,
  );
});

describe("Karma", () => {
  test("it is offered after the roll, and keeps the best of three", () => {
    const step = startCast("gurps", { ...powerBolt, karma: 1 }, { dice: { ...dice, "cast-2": 11, "cast-3": 16 } });
    expect(step).toMatchObject({ status: "waiting", question: { id: "reroll-cast", suggested: "keep" } });
    // The one point is gone, so the later rolls ask nothing.
    expect(continueCast(step.progress, { answer: "karma" })).toMatchObject({ result: { points: 9, karmaSpent: 1 } });
  });

  test.each([
    ["none is given", powerBolt, dice],
    ["no roll could be better", { ...powerBolt, karma: 3 }, { cast: 3, damage: 12, drain: 4 }],
  ])("nothing is asked when %s", (_, input, typed) => {
    expect(startCast("gurps", input, { dice: typed }).status).toBe("finished");
  });

  test("committed to damage, it keeps the highest", () => {
    expect(powered({ karmaRolls: ["damage"] }, { "damage-2": 10, "damage-3": 2 })).toMatchObject({
      damage: 36,
      karmaSpent: 1,
    });
  });
});

test.each([
  ["least-force", { force: 0 }],
  ["learned-force", { learnedForce: 4 }],
  ["no-magic", { magic: 2, essenceLoss: 3 }],
  ["essence-limit", { essenceLoss: 7, powerFocus: 3 }],
  ["hopeless", { modifier: -18 }],
  ["exclusive", { restrictions: ["exclusive"], sustaining: 1 }],
  ["one-fetish", { restrictions: ["expendable-fetish", "reusable-fetish"], switches: ["one-fetish"] }],
  ["mana-and-objects", { object: "natural" }],
  ["aiming", { hitLocation: -3 }],
  ["aiming", { spell: "powerball", hitLocation: -3 }],
  ["area", { targets: ["will=10"] }],
  ["focus", { focus: 1, powerFocus: 1, powerFocusOn: "cast" }],
  ["karma", { karma: 1, karmaRolls: ["cast", "drain"] }],
])("the rule %s forbids %j, unless the GM overrides it", (rule, change) => {
  expect(() => play({ ...manabolt, ...change })).toThrow(expect.objectContaining({ code: "illegal", rule }));
  expect(play({ ...manabolt, ...change, override: true }).working).toContainEqual(
    expect.objectContaining({ rule: "override" }),
  );
});

test.each([
  [{ targetWill: undefined }, "missing-value", "targetWill"],
  [{ spell: undefined }, "missing-value", "spell"],
  [{ spell: undefined, type: "mana" }, "missing-value", "drainCode"],
  [{ spell: "antidote" }, "missing-value", "severity"],
  [{ spell: "manaball", targets: ["Guard ht=10"] }, "missing-value", "targets"],
  [{ drainCode: "(F/3)S" }, "bad-value", "drainCode"],
  [{ size: "big" }, "bad-value", "size"],
  [{ targets: ["Guard dr 4"] }, "bad-value", "targets"],
  [{ targets: ["will=0"] }, "bad-value", "targets"],
  [{ targets: ["will=9 will=10"] }, "bad-value", "targets"],
  [{ targets: ["wil=9"] }, "unknown-name", "targets"],
  [{ defenders: ["Ana"] }, "bad-value", "defenders"],
])("%j is a %s in %s", (change, code, field) => {
  expect(() => play({ ...manabolt, ...change })).toThrow(expect.objectContaining({ code, field }));
});

test.each([
  [{ ...manabolt, targetDr: 4, hitPoints: 10 }, ["targetDr", "hitPoints"]],
  [{ ...manabolt, targetEssenceLoss: 4 }, []],
  [{ ...manabolt, targetEssenceLoss: 5 }, []],
  [{ ...manabolt, spell: "heal", severity: "light", targetEssenceLoss: 2 }, []],
  [
    { ...powerBolt, targetWill: 12, night: true, focusOn: "drain", area: true },
    ["targetWill", "night", "focusOn", "area"],
  ],
])("%j leaves %j unused", (input, names) => {
  expect(odds("gurps", input).unused.map(({ name }) => name)).toEqual(names);
});

test.each([
  ["manabolt", "text"],
  ["fireball", "ruling"],
])("the damage level and drain code of %s are labeled %s", (spell, basis) => {
  const lines = odds("gurps", { ...manabolt, spell }).working.filter(({ text }) =>
    /^(Serious damage|Drain)/.test(text),
  );
  expect(lines.map((line) => line.basis)).toEqual([basis, basis]);
});

test.each([
  [powerBolt, true],
  [manabolt, false],
  [{ ...powerBolt, damageType: "impaling", targetHt: 10, switches: ["blow-through"] }, false],
])("%j reminds of the damage type's limit: %s", (input, reminds) => {
  expect(odds("gurps", input).working.some(({ rule }) => rule === "physical-limit")).toBe(reminds);
});

test("the result follows the points down the chain", () => {
  expect(bolt({ defenderSkill: 17 }, { defense: 13, resist: 9 })).toMatchObject({
    castPoints: 6,
    pointsPastDefense: 4,
    points: 3,
  });
});

test("the reference lists every spell under its own id", () => {
  expect(new Set(rules("gurps").spells.map(({ id }) => id)).size).toBe(48);
});
